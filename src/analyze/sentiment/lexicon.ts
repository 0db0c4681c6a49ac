import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Trie } from './trie.ts';
import { unitsOf } from './units.ts';

/** What an entry does. docs/sentiment.md explains each. */
export const ROLES = [
  ...['event', 'feeling', 'hint', 'emoticon', 'rated', 'learnt', 'act', 'beat', 'measure', 'rise', 'fall'],
  ...['not', 'degree', 'very', 'avert', 'undo', 'if', 'frame', 'although', 'but', 'voice'],
  ...['pause', 'stop', 'question', 'plain', 'same', 'pronoun', 'passive', 'other', 'name', 'and'],
] as const;
export type Role = (typeof ROLES)[number];

/** Whether its weight was fitted to examples, with or without a rating by AFINN to start from. */
export const isFitted = (role: Role): boolean => role === 'rated' || role === 'learnt';

export interface Entry {
  role: Role;
  /** A valence, from -4 to 4; or the factor of a word that modifies others. */
  value: number;
}

/** Entries by the keys of their units. */
export type Lexicon = Trie<Entry>;

/** `any` has only punctuation and emoji, and serves every other language. */
export type Language = 'zh' | 'en' | 'any';

export function lexiconFolder(language: Language): string {
  const root = dirname(createRequire(import.meta.url).resolve('#root/package.json'));
  return join(root, 'models/sentiment', language);
}

/** `fail+` stands for its regular forms, and `_` for a space. A form that is no word does no harm. */
function formsOf(written: string): string[] {
  const [word = '', rest] = written.replaceAll('_', ' ').split(/(?<=[a-z])\+/);
  if (rest === undefined) return [word];
  const stem = word.replace(/e$/, '');
  const forms = [word, `${word}s`, `${stem}ed`, `${stem}ing`];
  if (/(?:[sxz]|[cs]h)$/.test(word)) forms[1] = `${word}es`;
  if (/[^aeiou]y$/.test(word)) forms.push(`${word.slice(0, -1)}ies`, `${word.slice(0, -1)}ied`);
  if (/^[^aeiou]*[aeiou][bdgmnpt]$/.test(word))
    forms.splice(2, 2, `${word}${word.at(-1)}ed`, `${word}${word.at(-1)}ing`);
  return forms.map((form) => form + rest);
}

/** Adds a word or phrase unless it is there already, and tells whether it did. */
export function addEntry(lexicon: Lexicon, phrase: string, entry: Entry): boolean {
  return lexicon.add(unitsOf(phrase).keys, entry);
}

/** A line `= role value` heads the entries below it, and one that starts with `# ` is a comment. */
function addFile(lexicon: Lexicon, path: string): void {
  let heading: Entry = { role: 'plain', value: 0 };
  for (const line of readFileSync(path, 'utf8').split('\n')) {
    const words = line.trim().split(/\s+/);
    if (words[0] === '=') {
      const role = ROLES.find((known) => known === words[1]);
      if (!role) throw new Error(`${path} has an unknown role: ${line}`);
      heading = { role, value: Number(words[2] ?? 0) };
    } else if (words[0] && words[0] !== '#') {
      for (const word of words) {
        const entry = { ...heading };
        for (const form of formsOf(word)) addEntry(lexicon, form, entry);
      }
    }
  }
}

/** The entries that `npm run models` derives, which give way to every written one. */
export const BUILT_FILE = 'built.txt';

export function readLexicon(language: Language, { built = true } = {}): Lexicon {
  const lexicon: Lexicon = new Trie();
  addEntry(lexicon, '\n', { role: 'stop', value: 0 });
  for (const folder of new Set([lexiconFolder('any'), lexiconFolder(language)])) {
    const files = readdirSync(folder).filter((name) => name.endsWith('.txt'));
    for (const name of files.sort()) if (name !== BUILT_FILE) addFile(lexicon, join(folder, name));
    if (built && files.includes(BUILT_FILE)) addFile(lexicon, join(folder, BUILT_FILE));
  }
  return lexicon;
}

const loaded: Partial<Record<Language, Lexicon>> = {};

export function lexiconOf(language: Language): Lexicon {
  loaded[language] ??= readLexicon(language);
  return loaded[language];
}
