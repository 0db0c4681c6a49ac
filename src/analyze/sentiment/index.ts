import type { Place } from '../../domain/selection.ts';
import type { Tone } from '../../domain/tone.ts';
import { isMainlyHan } from '../../text/segment.ts';
import { evidenceOf, rounded } from './evidence.ts';
import { heatOf } from './heat.ts';
import { type Language, type Lexicon, lexiconOf } from './lexicon.ts';
import {
  createApportioner,
  dilution,
  eachCue,
  isPersonal,
  isRemark,
  type Reading,
  read,
  registerOf,
  scoreOf,
} from './reading.ts';
import { sentencesAbout } from './toward.ts';

export interface Toned {
  title?: string | undefined;
  text?: string | undefined;
  lang?: string | undefined;
}

/** Where a party is named, as `highlight` gives it for a query. */
export interface Mentions {
  title: Place[];
  text: Place[];
}

const TITLE_WEIGHT = 1.25;
/** A text has shown its tone by here. */
const READ_CHARACTERS = { zh: 2000, en: 5000, any: 2000 };
/** How far past a party's last mention the text may still be about it. */
const AFTER_MENTION_CHARACTERS = 400;
const MAX_MENTIONS = 200;
/** One plain statement about a party settles its tone, even far down a long text. */
const TOWARD_WEIGHT = 1.3;
/** However heated a remark, words that all but cancel out do not give it a side. */
const MAX_HEAT_FACTOR = 5;
const SAMPLE_CHARACTERS = 300;

/** The script outranks `lang`, which for a post is often that of its page. */
function languageOf({ title = '', text = '', lang }: Toned): Language {
  const sample = title.slice(0, SAMPLE_CHARACTERS) + text.slice(0, SAMPLE_CHARACTERS);
  if (isMainlyHan(sample)) return lang === 'ja' ? 'any' : 'zh';
  return !lang || /^(?:en|zh)\b/i.test(lang) ? 'en' : 'any';
}

function readBoth({ title = '', text = '' }: Toned, characters: number, lexicon: Lexicon): [Reading, Reading] {
  return [read('title', title.slice(0, characters), lexicon), read('text', text.slice(0, characters), lexicon)];
}

/** The title and the text, where each cue's score is its share of the document's. */
export function appraise(document: Toned, lexicon?: Lexicon): [Reading, Reading] {
  const language = languageOf(document);
  const readings = readBoth(document, READ_CHARACTERS[language], lexicon ?? lexiconOf(language));
  const [title, text] = readings;
  const register = registerOf(isPersonal(readings));
  const apportion = createApportioner(register, true);
  apportion(title.sentences, TITLE_WEIGHT * dilution(title.words));
  apportion(text.sentences, dilution(text.words));
  return readings;
}

/** Heat moves a remark's score toward or away from neutral, and never changes its sign. */
function appraiseWithHeat(document: Toned): Reading[] {
  const readings = appraise(document);
  const { sentences, text } = readings[1];
  if (!isRemark(readings) || languageOf(document) !== 'en') return readings;
  const strength = Math.abs(scoreOf(sentences));
  const factor = strength && Math.min(MAX_HEAT_FACTOR, Math.max(0, 1 + heatOf(text) / strength));
  eachCue(sentences, (cue) => {
    cue.score *= factor;
  });
  return readings;
}

function verdict(readings: Reading[]): Omit<Tone, 'evidence'> {
  const score = rounded(readings.reduce((sum, { sentences }) => sum + scoreOf(sentences), 0));
  if (Math.abs(score) < 1) return { sentiment: 'neutral', score };
  return { sentiment: score < 0 ? 'negative' : 'positive', score };
}

/** A tone without its evidence, for less work. */
export function verdictOf(document: Toned): Omit<Tone, 'evidence'> {
  return verdict(appraiseWithHeat(document));
}

/** A document's tone as a whole, with the sentences that decided it. */
export function toneOf(document: Toned): Tone {
  const readings = appraiseWithHeat(document);
  return { ...verdict(readings), evidence: evidenceOf(readings) };
}

/** The tone toward whoever is named at these places. With no mention, it is the tone of the whole. */
export function toneToward(document: Toned, mentions: Mentions): Tone {
  const inText = mentions.text.slice(0, MAX_MENTIONS);
  if (!mentions.title.length && !mentions.text.length) return toneOf(document);
  const characters = (inText.at(-1)?.end ?? 0) + AFTER_MENTION_CHARACTERS;
  const whole = readBoth(document, characters, lexiconOf(languageOf(document)));
  const personal = isPersonal(whole);
  const apportion = createApportioner({ ...registerOf(personal), learnt: 0 }, false);
  const readings = whole.map((reading): Reading => {
    const inTitle = reading.field === 'title';
    const places = inTitle ? mentions.title : inText;
    // A text that never names the party of its title is still about it.
    const implied = !inTitle && !places.length && mentions.title.length > 0;
    const sentences = sentencesAbout(reading.sentences, reading.text, places, { personal, implied });
    const weight = inTitle ? TITLE_WEIGHT : 1 / Math.sqrt(Math.max(1, sentences.length / 2));
    apportion(sentences, TOWARD_WEIGHT * weight);
    return { ...reading, sentences };
  });
  return { ...verdict(readings), evidence: evidenceOf(readings) };
}
