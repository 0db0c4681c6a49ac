import type { Selection } from '../../domain/selection.ts';
import type { Settings } from '../../domain/settings.ts';
import { jsonLine } from '../../exchange/json-lines.ts';
import type { Store } from '../../store/index.ts';
import type { StoryFlags } from '../commands/stories.ts';
import { formatSpread, formatStory, formatStoryItem } from '../format-story.ts';
import { say } from '../terminal.ts';

export async function listStories(store: Store, selection: Selection, flags: StoryFlags): Promise<void> {
  const { sort: order, min: minDocuments, limit, json } = flags;
  const { items, total } = await store.stories.list(selection, { order, minDocuments, limit });
  process.stdout.write(
    items.map((item) => (json ? jsonLine(item) : `${formatStoryItem(item, selection.timezone)}\n`)).join(''),
  );
  if (!total) say({ en: 'No story matches.', zh: '没有匹配的话题。' });
  if (total > limit) {
    say({
      en: `These are ${limit} of ${total}; --limit shows more.`,
      zh: `共 ${total} 个话题，已显示 ${limit} 个，可用 --limit 查看更多。`,
    });
  }
}

export async function showStory(store: Store, { timezone }: Settings, id: number, json = false): Promise<void> {
  const story = await store.stories.view(id, { timezone });
  process.stdout.write(json ? jsonLine(story) : formatStory(story, timezone));
}

export async function showSpread(store: Store, { timezone }: Settings, id: number, json = false): Promise<void> {
  const spread = await store.stories.spread(id);
  process.stdout.write(json ? jsonLine(spread) : formatSpread(spread, timezone));
}

export async function mergeStories(store: Store, into: number, others: number[]): Promise<void> {
  const story = await store.stories.merge(into, others);
  say({ en: `They are now story ${story}.`, zh: `已合并为话题 ${story}。` });
}

export async function moveDocument(store: Store, id: number, into?: number): Promise<void> {
  const story = await store.stories.move(id, into);
  say({ en: `Document ${id} is now in story ${story}.`, zh: `文章 ${id} 已移至话题 ${story}。` });
}

export async function freeze(store: Store, frozen: boolean): Promise<void> {
  await store.analysis.setFrozen(frozen);
  say(
    frozen
      ? { en: 'The dictionary, word frequencies and models are pinned.', zh: '词典、词频和模型已冻结。' }
      : { en: 'The dictionary, word frequencies and models will learn again.', zh: '词典、词频和模型已恢复学习。' },
  );
}
