import type { Highlighted, Place } from '../domain/selection.ts';
import type { CompiledQuery } from './compile.ts';
import { forText } from './match.ts';
import { findAll, type Passage, placeInSource } from './passage.ts';
import type { Pattern } from './pattern.ts';
import type { Subject } from './subject.ts';

/** About two lines of a result list. Han characters are twice as wide, and say more. */
const SNIPPET_CHARACTERS = { han: 100, latin: 220 };

/** How much of a snippet may come before its first match. */
const LEAD_IN = 0.3;

/** More matches than this in one text add nothing to the choice of a snippet. */
const MAX_WEIGHED = 300;

function placesOf(passage: Passage, patterns: Pattern[]): Place[] {
  const places: Place[] = [];
  for (const found of findAll(passage, patterns)) {
    // `recall*` lights up the whole of "recalled".
    const wordEnd = passage.tokens.indexOf(' ', found.end);
    const place = placeInSource(passage, { start: found.start, end: wordEnd < 0 ? passage.tokens.length : wordEnd });
    const last = places.at(-1);
    if (last && place.start < last.end) last.end = Math.max(last.end, place.end);
    else places.push(place);
  }
  return places;
}

/** Where the wanted terms occur, in order and without overlap. A masked occurrence is left out. */
export function highlight({ wanted }: CompiledQuery, { title, text }: Subject): { title: Place[]; text: Place[] } {
  return { title: placesOf(title, wanted), text: placesOf(text, forText(wanted)) };
}

/** The match that begins the stretch with the most different matches. */
function bestStart(text: string, places: Place[], length: number): number {
  let best = { start: 0, variety: 0 };
  for (const { start } of places) {
    const inside = places.filter((place) => place.start >= start && place.start < start + length);
    const variety = new Set(inside.map((place) => text.slice(place.start, place.end).toLowerCase())).size;
    if (variety > best.variety) best = { start, variety };
  }
  return best.start;
}

/** The start of the sentence, else of a clause or word, at most `room` characters before `at`. */
function naturalStart(text: string, at: number, room: number): number {
  const from = Math.max(0, at - room);
  const before = text.slice(from, at);
  const pause = /^.*(?:[。！？\n]|[.!?] )/s.exec(before) ?? (from ? /^.*?[，；、\s]/s.exec(before) : null);
  return from + (pause?.[0].length ?? 0);
}

/** Moves a cut back, so that it falls inside neither a word nor a surrogate pair. */
function safeCut(text: string, at: number): number {
  if (at >= text.length) return text.length;
  const split = /[a-z\d]/i.test(text.charAt(at)) ? /[a-z\d]{1,20}$/i : /[\ud800-\udbff]$/;
  return at - (split.exec(text.slice(Math.max(0, at - 20), at))?.[0].length ?? 0);
}

/** One line of the text around its best matches, with an ellipsis where it was cut. */
export function snippetOf(text: string, places: Place[]): Highlighted {
  const length = SNIPPET_CHARACTERS[/\p{sc=Han}{2}/u.test(text.slice(0, 200)) ? 'han' : 'latin'];
  const room = Math.round(length * LEAD_IN);
  const first = bestStart(text, places.slice(0, MAX_WEIGHED), length - room);
  const start = safeCut(text, naturalStart(text, first, room));
  const end = safeCut(text, start + length);
  const opening = start ? '…' : '';
  const moved = (at: number): number => Math.min(Math.max(at, start), end) - start + opening.length;
  return {
    text: `${opening}${text.slice(start, end).replace(/\s/g, ' ')}${end < text.length ? '…' : ''}`,
    highlights: places
      .filter((place) => place.end > start && place.start < end)
      .map((place) => ({ start: moved(place.start), end: moved(place.end) })),
  };
}
