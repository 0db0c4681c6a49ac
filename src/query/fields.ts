import { DOCUMENT_KINDS, SENTIMENTS } from '../domain/document.ts';
import type { Message } from '../domain/problem.ts';
import type { Place } from '../domain/selection.ts';
import { mistake } from './mistake.ts';
import { readMoment } from './moment.ts';

interface FieldSyntax {
  /** The standard spelling, or nothing if the text is not a value of this field. */
  read(text: string): string | undefined;
  expects: Message;
}

/** The one kind of lower case that SQLite, PostgreSQL and JavaScript agree on. */
export function lowerAscii(text: string): string {
  return text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

const plain = (text: string): string => text.normalize('NFKC').toLowerCase();

/** `zh` names the values in Chinese, in the same order. */
function oneOf(values: readonly string[], zh: string[]): FieldSyntax {
  return {
    read: (text) => values.find((value, index) => value === plain(text) || zh[index] === text),
    expects: { en: `one of ${values.join(', ')}`, zh: `${zh.join('、')}之一` },
  };
}

function hostOf(text: string): string | undefined {
  const address = text.includes('://') ? text : `http://${text.replace(/^\*?\./, '')}`;
  return URL.parse(address)?.hostname.replace(/^www\./, '');
}

const name: FieldSyntax = { read: lowerAscii, expects: { en: 'a name', zh: '一个名称' } };
const number: FieldSyntax = {
  read: (text) => /^0*(\d{1,15})$/.exec(plain(text))?.[1],
  expects: { en: 'a whole number', zh: '一个整数' },
};
const moment: FieldSyntax = {
  read: (text) => readMoment(plain(text)),
  expects: { en: 'a date such as 2024-03-05, or an age such as 7d', zh: '日期（如 2024-03-05）或时长（如 7d）' },
};

/** The names are English only, because 来源：新华社 copied from an article is text to find. */
const FIELDS = {
  site: { read: hostOf, expects: { en: 'a host name such as example.com', zh: '域名，如 example.com' } },
  group: name,
  tier: number,
  tag: name,
  lang: {
    read: (text) => /^([a-z]{2,3})(?:[-_][a-z]+)*$/.exec(plain(text))?.[1],
    expects: { en: 'a language code such as zh or en', zh: '语言代码，如 zh 或 en' },
  },
  kind: oneOf(DOCUMENT_KINDS, ['文章', '帖子']),
  category: name,
  subcategory: name,
  sentiment: oneOf(SENTIMENTS, ['负面', '中性', '正面']),
  after: moment,
  before: moment,
  author: name,
  source: name,
  sourceid: number,
  story: number,
  is: oneOf(['original', 'reprint'], ['原创', '转载']),
} satisfies Record<string, FieldSyntax>;

export type FieldName = keyof typeof FIELDS;
export const FIELD_NAMES = Object.keys(FIELDS) as FieldName[];

export function isFieldName(text: string): text is FieldName {
  return Object.hasOwn(FIELDS, text);
}

export function fieldValue(field: FieldName, text: string, place: Place): string {
  const { read, expects } = FIELDS[field];
  const value = /\p{Cc}/u.test(text) ? undefined : read(text.trim().toWellFormed());
  if (value) return value;
  throw mistake(place, { en: `${field}: needs ${expects.en}`, zh: `${field}: 后面应是${expects.zh}` });
}
