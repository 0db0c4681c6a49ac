import type { Selection } from '../../domain/selection.ts';
import type { Settings } from '../../domain/settings.ts';
import { jsonLine } from '../../exchange/json-lines.ts';
import type { StoryFlags } from '../commands/stories.ts';
import { formatSpread, formatStory, formatStoryItem } from '../format-story.ts';
import { say } from '../terminal.ts';
import { withStore } from '../with-store.ts';

export async function listStories(settings: Settings, selection: Selection, flags: StoryFlags): Promise<void> {
  const { sort: order, min: minDocuments, limit, json } = flags;
  const { items, total } = await withStore(settings, (store) =>
    store.stories.list(selection, { order, minDocuments, limit }),
  );
  process.stdout.write(
    items.map((item) => (json ? jsonLine(item) : `${formatStoryItem(item, settings.timezone)}\n`)).join(''),
  );
  if (!total) say({ en: 'No story matches.', zh: '没有匹配的话题。' });
  if (total > limit) {
    say({
      en: `These are ${limit} of ${total}; --limit shows more.`,
      zh: `共 ${total} 个话题，已显示 ${limit} 个，可用 --limit 查看更多。`,
    });
  }
}

export async function showStory(settings: Settings, id: number, json = false): Promise<void> {
  const { timezone } = settings;
  const story = await withStore(settings, (store) => store.stories.view(id, { timezone }));
  process.stdout.write(json ? jsonLine(story) : formatStory(story, timezone));
}

export async function showSpread(settings: Settings, id: number, json = false): Promise<void> {
  const spread = await withStore(settings, (store) => store.stories.spread(id));
  process.stdout.write(json ? jsonLine(spread) : formatSpread(spread, settings.timezone));
}

export async function mergeStories(settings: Settings, into: number, others: number[]): Promise<void> {
  const story = await withStore(settings, (store) => store.stories.merge(into, others));
  say({ en: `They are now story ${story}.`, zh: `已合并为话题 ${story}。` });
}

export async function moveDocument(settings: Settings, id: number, into?: number): Promise<void> {
  const story = await withStore(settings, (store) => store.stories.move(id, into));
  say({ en: `Document ${id} is now in story ${story}.`, zh: `文章 ${id} 已移至话题 ${story}。` });
}

export async function freeze(settings: Settings, frozen: boolean): Promise<void> {
  await withStore(settings, (store) => store.analysis.setFrozen(frozen));
  say(
    frozen
      ? { en: 'The dictionary, word frequencies and models are pinned.', zh: '词典、词频和模型已冻结。' }
      : { en: 'The dictionary, word frequencies and models will learn again.', zh: '词典、词频和模型已恢复学习。' },
  );
}
