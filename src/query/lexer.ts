import type { Place } from '../domain/selection.ts';
import { FIELD_NAMES, type FieldName, isFieldName } from './fields.ts';
import { DEFAULT_NEAR_DISTANCE, MAX_NEAR_DISTANCE } from './limits.ts';
import { mistake } from './mistake.ts';

export type Lexeme = Place &
  (
    | { kind: 'open' | 'close' | 'and' | 'or' | 'not' }
    | { kind: 'near'; distance: number }
    | { kind: 'field'; name: FieldName | 'title' }
    | { kind: 'text'; text: string; quoted: boolean; exact: boolean; prefix: boolean }
  );

/** Each opening quote, with what may close it, best first. Input methods often give the wrong one of a pair. */
const QUOTES: Record<string, string> = { '"': '"”“', '＂': '＂"', '“': '”"“', '”': '”“"', '「': '」', '『': '』' };

const SIGNS: [RegExp, 'open' | 'close' | 'and' | 'or'][] = [
  [/[(（]/y, 'open'],
  [/[)）]/y, 'close'],
  [/[|｜]{1,2}|OR(?![^\s()（）"“「])/y, 'or'],
  [/[+＋]|(?:AND|&&)(?![^\s()（）"“「])/y, 'and'],
];
const NOT = /NOT(?![^\s()（）"“「])|[-－](?=[^\s\-－)）|｜])|[-－](?=\s+[(（])/y;
const NEAR = /NEAR(?:[/／]([^\s()（）"“「]*))?(?![^\s()（）"“「])/y;
const FIELD = /([A-Za-z]+)([:：])(?!\/\/)/y;
/** A plus joins two words, except at the end of one: C++, Disney+, 互联网+. */
const WORD = /[^\s()（）|｜+＋"＂“”「『]+(?:[+＋]+(?=[\s)）|｜]|$)|\+(?=\+))?/y;

function matchAt(pattern: RegExp, source: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(source);
}

function readNear(found: RegExpExecArray, place: Place): Lexeme {
  const digits = found[1]?.normalize('NFKC') ?? String(DEFAULT_NEAR_DISTANCE);
  if (/^\d+$/.test(digits) && Number(digits) <= MAX_NEAR_DISTANCE) {
    return { kind: 'near', distance: Number(digits), ...place };
  }
  throw mistake(place, {
    en: `NEAR needs a distance from 0 to ${MAX_NEAR_DISTANCE}, as in NEAR/5`,
    zh: `NEAR 的距离应在 0 到 ${MAX_NEAR_DISTANCE} 之间，例如 NEAR/5`,
  });
}

function readField(source: string, start: number): Lexeme | undefined {
  const [whole, typed = '', colon] = matchAt(FIELD, source, start) ?? [];
  if (!whole) return undefined;
  const place = { start, end: start + whole.length };
  const name = typed.toLowerCase();
  if (name === 'title' || isFieldName(name)) return { kind: 'field', name, ...place };
  // `titel:x` is a slip, where `CEO：我们` and `Update: recall` are text.
  if (colon !== ':' || typed !== name || name.length < 3 || !source.charAt(place.end).trim()) return undefined;
  const names = ['title', ...FIELD_NAMES].join(', ');
  throw mistake(place, {
    en: `${whole} is not a field: put the text in quotes, or use one of ${names}`,
    zh: `没有 ${whole} 这个字段，请给文字加上引号，或改用 ${names}`,
  });
}

function readText(source: string, start: number): Lexeme {
  const exact = /^[=＝][^\s()（）|｜+＋]/.test(source.slice(start, start + 2));
  const from = exact ? start + 1 : start;
  const closers = QUOTES[source.charAt(from)];
  if (closers) {
    const close = [...closers].map((closer) => source.indexOf(closer, from + 1)).find((at) => at >= 0);
    if (close === undefined) {
      throw mistake({ start: from, end: from + 1 }, { en: 'this quote is never closed', zh: '这个引号没有闭合' });
    }
    const prefix = /[*＊]/.test(source.charAt(close + 1));
    const end = close + (prefix ? 2 : 1);
    return { kind: 'text', text: source.slice(from + 1, close), quoted: true, exact, prefix, start, end };
  }
  const word = matchAt(WORD, source, from)?.[0] ?? source.charAt(from);
  const text = word.replace(/[*＊]+$/, '');
  return { kind: 'text', text, quoted: false, exact, prefix: text !== word, start, end: from + word.length };
}

function read(source: string, start: number): Lexeme {
  const placeOf = (found: RegExpExecArray): Place => ({ start, end: start + found[0].length });
  for (const [pattern, kind] of SIGNS) {
    const sign = matchAt(pattern, source, start);
    if (sign) return { kind, ...placeOf(sign) };
  }
  const negation = matchAt(NOT, source, start);
  if (negation) return { kind: 'not', ...placeOf(negation) };
  const near = matchAt(NEAR, source, start);
  return near ? readNear(near, placeOf(near)) : (readField(source, start) ?? readText(source, start));
}

export function lex(source: string): Lexeme[] {
  const lexemes: Lexeme[] = [];
  for (let at = 0; at < source.length;) {
    if (/\s/.test(source.charAt(at))) {
      at++;
      continue;
    }
    const previous = lexemes.at(-1);
    // A value is never an operator or another field: site:localhost:8080, tag:OR.
    const isValue =
      previous?.kind === 'field' && previous.name !== 'title' && !/[()（）|｜+＋]/.test(source.charAt(at));
    const lexeme = isValue ? readText(source, at) : read(source, at);
    lexemes.push(lexeme);
    at = lexeme.end;
  }
  return lexemes;
}
