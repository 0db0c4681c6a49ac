import { type Page, words } from './dom/index.ts';

/** Enough to tell languages apart, and little enough to cost nothing. */
const SAMPLE_CHARACTERS = 600;
/** A Han, kana or Hangul character says about as much as this many letters. */
const LETTERS_PER_SYLLABLE = 3;
/** Fewer common words than this do not outweigh what the page declares. */
const MIN_COMMON_WORDS = 4;

/** Scripts with the languages that are written in them, the likeliest first. */
const SCRIPTS: [first: number, last: number, weight: number, languages: string[]][] = [
  [0x3400, 0x9fff, LETTERS_PER_SYLLABLE, ['zh']],
  [0x3040, 0x30ff, LETTERS_PER_SYLLABLE * 4, ['ja']],
  [0xac00, 0xd7af, LETTERS_PER_SYLLABLE, ['ko']],
  [0x0370, 0x03ff, 1, ['el']],
  [0x0400, 0x04ff, 1, ['ru', 'uk', 'bg', 'sr', 'be', 'mk', 'kk', 'mn']],
  [0x0590, 0x05ff, 1, ['he']],
  [0x0600, 0x06ff, 1, ['ar', 'fa', 'ur', 'ug']],
  [0x0900, 0x097f, 1, ['hi', 'mr', 'ne']],
  [0x0e00, 0x0e7f, 1, ['th']],
];

const COMMON_WORDS = Object.entries({
  en: words('the and of to that with for was are this have from it said'),
  de: words('der die und das ist nicht mit den von sich auch für ein eine zu auf'),
  fr: words('le les et des est une dans pour qui pas sur du au'),
  es: words('el los las y del por con una es su al más'),
  pt: words('o os não uma com do da em é ao dos mais'),
  it: words('il di che è per della non gli sono nel più'),
  nl: words('het een van niet op zijn voor met dat ook'),
  pl: words('się nie na jest że w z oraz przez'),
  id: words('yang dan dengan untuk ini itu dari tidak'),
});

function byCommonWords(sample: string, declared: string | undefined): string | undefined {
  const seen = sample.toLowerCase().split(/[\s,.]+/);
  let best = declared;
  let most = declared ? MIN_COMMON_WORDS - 1 : 0;
  // Templates often declare English whatever they hold. A language that is not listed here is taken at its word.
  const unlisted = declared && !/^(?:zh|ja|ko)$/.test(declared) && !COMMON_WORDS.some(([lang]) => lang === declared);
  if (unlisted) most = seen.length / 6;
  for (const [lang, common] of COMMON_WORDS) {
    const count = seen.reduce((sum, word) => sum + Number(common.has(word)), 0);
    if (count > most) [best, most] = [lang, count];
  }
  return best;
}

/** The language of a text, as a primary tag such as `zh`. What was `declared` settles only what the text leaves open. */
export function languageOf(text: string, declared?: string): string | undefined {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const weights = SCRIPTS.map(() => 0);
  let latin = 0;
  for (let at = 0; at < sample.length; at++) {
    const code = sample.charCodeAt(at);
    if (code < 0x370) latin += Number(code > 0x40);
    else {
      const script = SCRIPTS.findIndex((range) => code >= range[0] && code <= range[1]);
      if (script >= 0) weights[script] = (weights[script] ?? 0) + (SCRIPTS[script]?.[2] ?? 0);
    }
  }
  const most = Math.max(...weights);
  if (most <= latin) return byCommonWords(sample, declared);
  const languages = SCRIPTS[weights.indexOf(most)]?.[3] ?? [];
  return declared && languages.includes(declared) ? declared : languages[0];
}

/** Judged from the page's title and its longest runs of text, which are prose rather than menus. */
export function pageLanguage(page: Page): string | undefined {
  const html = page.all('html')[0];
  const tag = html?.attr('lang') ?? html?.attr('xml:lang') ?? page.meta('content-language', 'og:locale');
  let [longest, syllables] = [0, 0];
  for (const text of page.texts) {
    longest = Math.max(longest, text.textLength);
    syllables += text.syllables;
  }
  // Notices and tickers in English are longer, in characters, than Chinese prose.
  const isSyllabic = syllables * LETTERS_PER_SYLLABLE > page.root.textLength - syllables;
  const enough = Math.min(longest / 4, isSyllabic ? 10 : 40);
  let sample = page.title;
  for (const run of page.texts) {
    if (sample.length >= SAMPLE_CHARACTERS) break;
    const length = isSyllabic ? run.syllables : run.textLength;
    if (length >= enough && !run.parent.hidden) sample += ` ${run.text.trim().slice(0, SAMPLE_CHARACTERS / 4)}`;
  }
  return languageOf(sample, tag?.match(/^[a-z]{2,3}\b|^[a-z]{2}(?=_)/i)?.[0].toLowerCase());
}
