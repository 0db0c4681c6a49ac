import hongKongVariants from 'opencc-js/dict/HKVariantsRev';
import traditionalToSimplified from 'opencc-js/dict/TSCharacters';
import taiwanVariants from 'opencc-js/dict/TWVariantsRev';

type Range = readonly [first: number, last: number];

/** Latin, Greek and Cyrillic blocks whose case pairs are complete, so that every Node version folds them alike. */
const CASED: Range[] = [
  [0x41, 0x5a],
  [0xc0, 0x17f],
  [0x1a0, 0x1b0],
  [0x1cd, 0x21f],
  [0x386, 0x3ce],
  [0x400, 0x52f],
  [0x1e00, 0x1eff],
];

/** Fixed-width spaces, compatibility ideographs, small and vertical punctuation, full-width and half-width forms. */
const COMPATIBLE: Range[] = [
  [0xa0, 0xa0],
  [0x2000, 0x200a],
  [0x2f00, 0x2fd5],
  [0x3000, 0x3000],
  [0xf900, 0xfad9],
  [0xfe10, 0xfe6b],
  [0xff01, 0xff9d],
  [0xffe0, 0xffe6],
];

/** What Unicode keeps apart and readers do not: each string folds to its first character. */
const ALIKE = ['"“”„「」『』', "'‘’ʼ", '-‐‑‒–−', '·•‧・', 'σς'];

function* charactersOf(ranges: Range[]): Generator<string> {
  for (const [first, last] of ranges) {
    for (let code = first; code <= last; code++) yield String.fromCharCode(code);
  }
}

function pairsOf(dictionary: string): [string, string][] {
  return dictionary.split('|').map((entry) => entry.split(' ') as [string, string]);
}

function withoutAccent(letter: string): string {
  const base = letter.normalize('NFD').charAt(0);
  return base <= 'z' ? base : letter;
}

/** The folded form of each UTF-16 code unit. */
export function buildFoldTable(): Uint16Array {
  const table = new Uint16Array(0x10000);
  for (let code = 0; code < table.length; code++) table[code] = code;
  const changed: number[] = [];
  const set = (from: string, to: string): void => {
    // A pair that reaches beyond the Basic Multilingual Plane would shift offsets.
    if (from.length !== 1 || to.length !== 1) return;
    table[from.charCodeAt(0)] = to.charCodeAt(0);
    changed.push(from.charCodeAt(0));
  };

  for (const letter of charactersOf(CASED)) set(letter, withoutAccent(letter.toLowerCase()));
  for (const form of charactersOf(COMPATIBLE)) set(form, form.normalize('NFKC'));
  for (const group of ALIKE) for (const form of group.slice(1)) set(form, group.charAt(0));

  const simplified = new Map(pairsOf(traditionalToSimplified));
  for (const [from, to] of simplified) set(from, to);
  for (const [regional, standard] of pairsOf(`${hongKongVariants}|${taiwanVariants}`)) {
    if (!simplified.has(regional)) set(regional, simplified.get(standard) ?? regional);
  }

  // Ａ became A, which became a: following each chain to its end makes folding twice the same as folding once.
  for (const code of changed) {
    let to = table[code] as number;
    while (table[to] !== to) to = table[to] as number;
    table[code] = to;
  }
  return table;
}
