import { STORY_ORDERS } from '../../../../src/domain/story.ts';
import type { Rank } from '../../figures/story-list.tsx';
import { listFrom } from '../../lib/url-state.ts';
import { type BrowseState, readBrowseState } from '../browse/state.ts';

export type StoriesState = BrowseState & { rank?: Rank };

export function readStoriesState(search: Record<string, unknown>): StoriesState {
  return {
    ...readBrowseState(search),
    rank: listFrom<Rank>(search.rank, ['attention', 'focus', ...STORY_ORDERS])?.[0],
  };
}
