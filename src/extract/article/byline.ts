import { findTimes, type TimeContext } from '../../text/dates/index.ts';
import { type Element, lineOf, type Page, tidy } from '../dom/index.ts';
import { chineseByline, cleanChineseAuthor } from './byline-zh.ts';
import { isPersonalName } from './chinese-names.ts';
import { isOutlet } from './credit.ts';
import type { Frame, Note } from './frame.ts';
import { squash } from './headline.ts';
import type { LinkedData } from './linked-data.ts';

const MAX_BYLINE_LENGTH = 120;
const META_KEYS = [
  'citation_author',
  'author',
  'article:author',
  'og:article:author',
  'parsely-author',
  'sailthru.author',
  'dc.creator',
  'dcterms.creator',
  'byl',
];
const BY = String.raw`(?:(?:written|posted|published|story|words|text|reporting|geschrieben|verfasst|veröffentlicht|ein (?:beitrag|artikel|kommentar)|publié|écrit|escrito|publicado)\s)?(?:by|von|par|por|door|di)\b:?|(?:authors?|autor(?:in|a)?|auteur|text)\s?:`;
const LEADING_BY = new RegExp(String.raw`^\W{0,3}(?:${BY})\s?`, 'i');
const INNER_BY = new RegExp(String.raw`(?:^|\d\s|[|·•,–—-]\s|[ap]m\s|uhr\s)(?:${BY})\s?`, 'i');
const AFTER_NAMES =
  /\s[|·•–—/-]\s|[|·•(@]|\s(?:on|am|in|at|for|für|le|el)\s|\s(?:[Pp]ublished|[Uu]pdated|[Pp]osted|[Ff]ollow|[Ss]taff [Ww]riter|[Ss]enior|[Cc]ontribut|[Vv]eröffentlicht|[Aa]ktualisiert|[Ii]llustrat|[Pp]hotos?\b|[Pp]hotograph|[Ff]otos?\b)|[,\s]+$|\s\d|; [Ee]diting/;
const AUTHOR_NAME = /author|byline|autor|auteur|writer|creator|(?<![a-z])(?:fn|by|nickname|js_name)(?![a-z])/;
const NOT_AUTHOR_NAME =
  /comment|photo|credit|caption|editor|bio\b|desc|role|job|position|type|label|badge|social|twitter/;
const OTHER_LABEL = /[编編][辑輯]|[责責][编編]|[来來]源|[审審]核|[选選]稿|校[对對]|[摄攝]影|[发發][布佈][者人]/;
const NOBODY =
  /^(?:admin(?:istrator)?|unknown|anonymous|authors?|autor|by|von|none|null|user|about.*|share|follow.*|no author|.*comments?|read more|.*[?？!！]|posted|published|(?:last )?updated|https?:.*|www\..*|\S*[@/]\S*\..*)$/i;

function cleanAuthor(written: string | undefined, context: TimeContext): string | undefined {
  if (!written || written.length > 2 * MAX_BYLINE_LENGTH) return undefined;
  const text = tidy(written).replace(LEADING_BY, '');
  const undated = text.slice(0, findTimes(text, context)[0]?.start);
  const end = undated.search(AFTER_NAMES);
  const name = (end < 0 ? undated : undated.slice(0, end)).replace(/ ,/g, ',').replace(/[\s,:–-]+$/, '');
  if (/[\u4e00-\u9fff]/.test(name) && !NOBODY.test(name)) return cleanChineseAuthor(name);
  const isNobody = NOBODY.test(name) || !/\p{L}/u.test(name);
  return name.length > 1 && name.length <= MAX_BYLINE_LENGTH && !isNobody ? name : undefined;
}

function isMarkedAuthor(element: Element): boolean {
  if (element.attr('rel') === 'author' || element.attr('itemprop')?.includes('author')) return true;
  if (
    element.tag === 'a' &&
    /\/(?:authors?|autor(?:en)?|auteur|staff|reporters?|profiles?|by|u|users?|people)\/(?!login|reg|sign|find|forg)./.test(
      element.attr('href') ?? '',
    )
  )
    return true;
  const { names } = element;
  return AUTHOR_NAME.test(names) && !NOT_AUTHOR_NAME.test(names);
}

/** The names in elements that are marked as the author's. */
function markedByline(notes: Note[], context: TimeContext): string | undefined {
  for (const note of notes) {
    if (note.line.isSentence) continue;
    const marked = note.elements.filter(isMarkedAuthor);
    const innermost = marked.filter((outer) => !marked.some((inner) => inner !== outer && outer.contains(inner)));
    const texts = innermost.map((element) => (element.contains(note.line.holder) ? note.text : lineOf(element)));
    const isByline = (text: string): boolean =>
      !OTHER_LABEL.test(note.text.slice(0, note.text.indexOf(text) + text.length).slice(-text.length - 8));
    const names = texts.filter(isByline).flatMap((text) => cleanAuthor(text, context) ?? []);
    // On Chinese platforms the name of the account follows the writer's.
    if (names.length)
      return context.lang === 'zh' && !names.every(isPersonalName) ? names[0] : [...new Set(names)].join(', ');
  }
  return undefined;
}

/** “By Ann Lee”, alone or after the date. */
function writtenByline(notes: Note[], context: TimeContext): string | undefined {
  for (const [at, { text }] of notes.entries()) {
    const by = INNER_BY.exec(text) ?? LEADING_BY.exec(text);
    const name = by && cleanAuthor(text.slice(by.index + by[0].length) || notes[at + 1]?.text, context);
    const words = name ? name.split(' ') : [];
    const small = words.filter((word) => /^\p{Ll}/u.test(word) && !/^(?:and|und|et|y|e|de|von|van)$/.test(word));
    if (name && (words.length === 1 || !small.length)) return name;
  }
  return undefined;
}

/** “Ann Lee, 5 March 2024”. */
function nameBesideDate(notes: Note[], context: TimeContext): string | undefined {
  for (const { text } of notes) {
    const [time] = findTimes(text, context);
    const fields = time ? `${text.slice(0, time.start)}|${text.slice(time.end)}`.split(/\s?[|·•,/–—]\s?/) : [];
    const name = fields.find((field) => /^\p{Lu}[\p{Ll}-]+(?: \p{Lu}[\p{L}.-]+){1,2}$/u.test(field.trim()));
    if (name) return cleanAuthor(name, context);
  }
  return undefined;
}

/** Declared names in the page's own wording, if it shows them. */
function asShown(byline: string, notes: Note[]): string | undefined {
  const names = byline.toLowerCase().split(', ');
  const [first = '', last = ''] = [names[0], names.at(-1)];
  const at = notes.findIndex((note) => squash(note.text).includes(squash(first)));
  if (at < 0) return undefined;
  const text = notes
    .slice(at, at + 2 * names.length)
    .map((note) => note.text)
    .join(' ');
  const [from, to] = [text.toLowerCase().indexOf(first), text.toLowerCase().indexOf(last) + last.length];
  const isTogether = names.length > 1 && from >= 0 && to - from >= byline.length && to - from < byline.length + 8;
  return isTogether ? text.slice(from, to).replace(/ ,/g, ',') : byline;
}

function declaredBylines(page: Page, data: LinkedData, context: TimeContext): string[] {
  const cited = page.all('meta').filter((meta) => meta.attr('name') === 'citation_author');
  const lists = [data.authors, cited.map((meta) => meta.attr('content')), ...META_KEYS.map((key) => [page.meta(key)])];
  return lists
    .map((list) => [...new Set(list.flatMap((name) => cleanAuthor(name, context) ?? []))].join(', '))
    .filter(Boolean);
}

/** Who wrote an article. `sites` are the squashed names of its site, which metadata often gives for an author. */
export function bylineOf(
  page: Page,
  frame: Frame,
  data: LinkedData,
  sites: string[],
  context: TimeContext,
): string | undefined {
  const head = frame.notes.filter(({ place }) => place !== 'after');
  const isSite = (name: string): boolean => sites.includes(squash(name));
  if (context.lang === 'zh') {
    // On Chinese sites the declared author is usually the editor, so it counts only where the page shows it as a byline.
    const isShown = (name: string): boolean =>
      !isSite(name) &&
      head.some(({ text, place }) => place === 'below' && text.split(' ').includes(name) && !OTHER_LABEL.test(text));
    const byline =
      chineseByline(frame) ?? markedByline(head, context) ?? declaredBylines(page, data, context).find(isShown);
    // A paper or an agency in the author's place is the credit line.
    return byline && !isOutlet(byline) ? byline : undefined;
  }
  const declared = declaredBylines(page, data, context);
  const person = declared.find((name) => !isSite(name));
  const shown = person && asShown(person, frame.notes);
  if (shown) return shown;
  const tail = frame.notes.filter(({ place }) => place === 'after');
  return (
    writtenByline(head, context) ??
    markedByline(head, context) ??
    person ??
    markedByline(tail, context) ??
    writtenByline(tail, context) ??
    nameBesideDate(head, context) ??
    declared[0]
  );
}
