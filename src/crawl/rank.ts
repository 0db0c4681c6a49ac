import type { PageOrigin } from '../domain/frontier.ts';
import type { SourceOptions } from '../domain/source.ts';

/** More seconds than lie between any two publications, so that depth outweighs time. */
const LEVEL = 10_000_000_000;

function offsetOf(depth: number, { order }: SourceOptions): number {
  return order === 'breadth' ? depth * LEVEL : order === 'depth' ? -depth * LEVEL : 0;
}

/** Lower is fetched first: newest first, within the source's order of levels. */
export function rankAt(time: number, depth: number, options: SourceOptions): number {
  return offsetOf(depth, options) - Math.round(time / 1000);
}

/** The time that a page's own rank stands for. */
export function timeOf({ rank, depth, source }: PageOrigin): number {
  return (offsetOf(depth, source.options) - rank) * 1000;
}
