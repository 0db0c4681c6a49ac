import type { Centroid, Newcomer } from '../../domain/grouping.ts';
import { DAY_MS } from '../../text/zone.ts';
import { blend } from './vector.ts';

/** However large a story is, a new document moves it as it would one of this size. */
const INERTIA = 200;

/** A document that is fetched later than this after its publication is backlog. */
const LIVE_MS = 3 * DAY_MS;

/** A document as a story of its own, which has no id yet. */
export function centroidOf({ profile, published, fetchedAt, fresh }: Omit<Newcomer, 'id'>): Centroid {
  return {
    id: 0,
    vector: profile.vector,
    size: 1,
    dated: published === undefined ? 0 : 1,
    time: published ?? 0,
    logLength: Math.log(profile.length + 1),
    fetchedAt,
    live: fresh && fetchedAt - (published ?? fetchedAt) < LIVE_MS,
    touched: 0,
  };
}

function shareOf(added: number, present: number): number {
  return added && added / (added + Math.min(present, INERTIA * added));
}

/** Makes `other` part of `story`. */
export function absorb(story: Centroid, other: Centroid): void {
  const share = shareOf(other.size, story.size);
  story.vector = blend(story.vector, other.vector, share);
  story.logLength += (other.logLength - story.logLength) * share;
  story.time += (other.time - story.time) * shareOf(other.dated, story.dated);
  story.size += other.size;
  story.dated += other.dated;
  story.fetchedAt = Math.max(story.fetchedAt, other.fetchedAt);
  story.live ||= other.live;
}
