import type { ArchivedPage } from '../../domain/frontier.ts';
import { Problem } from '../../domain/problem.ts';
import type { Text } from '../../domain/topic.ts';
import { extracted } from './read-pages.ts';

export function readSample(page: ArchivedPage): Text {
  const { reading } = extracted(page);
  if (reading.kind === 'article') return { title: reading.title, text: reading.text };
  if (reading.kind === 'thread')
    return { title: reading.title, text: reading.posts.map(({ text }) => text).join('\n') };
  throw new Problem('unreadable', {
    en: 'A sample must be an article or a thread, and this page is neither.',
    zh: '样本须为文章或帖子，该网页两者都不是。',
  });
}
