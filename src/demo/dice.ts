import { createHash } from 'node:crypto';

/** A whole number from `min` up to `max`, always the same for one key, so that every run shows the same sites. */
export function roll(key: string, min: number, max: number): number {
  return min + (createHash('sha256').update(key).digest().readUInt32BE() % (max - min + 1));
}

export function pick<T>(key: string, choices: readonly T[]): T {
  return choices[roll(key, 0, choices.length - 1)] as T;
}
