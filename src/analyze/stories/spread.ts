import type { Citation, Evidence, Spread } from '../../domain/story.ts';
import { type Fingerprint, overlap } from '../../text/fingerprint.ts';
import { fold } from '../../text/fold.ts';
import { DAY_MS } from '../../text/zone.ts';
import { citationOf } from './brief.ts';

/** A reprint's text must be this much nearer another's than the original's, since fingerprints only estimate. */
const NEARER = 0.1;

interface Timed {
  id: number;
  time: number;
  dayOnly: boolean;
}

export interface Copy extends Citation, Timed {
  credit?: string;
  /** The name of the source that found it. */
  outlet?: string;
  print?: Fingerprint;
}

/** Sorts by when each is known to have been out: a bare date by its end, and one with no date by its fetch. */
export function byPrecedence(a: Timed, b: Timed): number {
  const outBy = ({ time, dayOnly }: Timed): number => time + (dayOnly ? DAY_MS - 1 : 0);
  return outBy(a) - outBy(b) || a.id - b.id;
}

const bare = (name = ''): string => fold(name).replace(/^the |[^\p{L}\p{N}]/gu, '');

/** Whether a credit line names a copy's outlet, its host, or the name in its host. */
function names(credit: string, { outlet, site = '' }: Copy): boolean {
  const own = bare(outlet);
  const labels = site.split('.').slice(0, -1).map(bare);
  if (own.length > 1 && (credit.includes(own) || own.startsWith(credit))) return true;
  return (site !== '' && credit.includes(bare(site))) || labels.includes(credit);
}

function shares(a: Copy, b: Copy): [number, number] {
  return a.print && b.print ? overlap(a.print, b.print) : [0, 0];
}

function parentOf(copy: Copy, original: Copy, earlier: Copy[]): [Copy, Evidence['basis']] {
  const credit = bare(copy.credit);
  const named = credit.length > 1 && earlier.find((other) => other.site !== copy.site && names(credit, other));
  if (named) return [named, 'credit'];
  const title = bare(copy.title);
  const namesake = title && title !== bare(original.title) && earlier.find((other) => bare(other.title) === title);
  if (namesake) return [namesake, 'headline'];
  const likeness = earlier.map((other) => shares(copy, other)).map(([a, b]) => a * b);
  const best = Math.max(...likeness);
  if (best > (likeness[0] as number) + NEARER) return [earlier[likeness.indexOf(best)] as Copy, 'text'];
  return [original, 'time'];
}

/** Gives each reprint the earlier copy that it most likely came from. The original comes first. */
export function spreadOf([original, ...reprints]: Copy[]): Spread['copies'] {
  if (!original) return [];
  const copies = [original, ...reprints.sort(byPrecedence)];
  return copies.map((copy, at) => {
    if (!at) return citationOf(copy);
    const [parent, basis] = parentOf(copy, original, copies.slice(0, at));
    const timed = [copy, parent].every(({ published, dayOnly }) => published && !dayOnly);
    const lagMs = timed ? copy.time - parent.time : undefined;
    const evidence = { basis, credit: copy.credit, lagMs, overlap: Number(shares(copy, parent)[0].toFixed(2)) };
    return { ...citationOf(copy), parent: parent.id, evidence };
  });
}
