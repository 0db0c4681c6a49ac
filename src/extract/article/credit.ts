import { findTimes, type TimeContext } from '../../text/dates/index.ts';
import { lineOf, type Page } from '../dom/index.ts';
import { isPersonalName } from './chinese-names.ts';
import type { Frame, Note } from './frame.ts';
import { firstLabelled } from './labels.ts';

const MAX_SOURCE_LENGTH = 40;
const LABEL =
  /(?<![图圖片料据據频頻面像金入])(?:[来來]\s?源[于於]?|[来來]自|稿源|出[处處]|[转轉][载載]?自)\s?[:：|｜丨/／]|(?:^|[\s|（(])(?:本文|文章)?(?:[来來]源[于於]?|[转轉][载載]?自)(?![:：])|本文(?:[来來]自|[转轉][载載]?自|首发于)(?:微信)?(?:公众号)?[:：]?|^\W?(?:[Ss]ource|Quelle|Fuente|Fonte)\s?:/;
/** Offices and schools credit the department that sent the text in. */
const SUPPLIER_LABEL = /供稿(?:单位|部门)?\s?[:：]/;
const SOURCE_NAME = /source|(?<![a-z])(?:from|origin|laiyuan|ly|provider|media[-_]?name|copyfrom)(?![a-z])/;
/** How the names of papers, agencies, stations and sites end. */
const OUTLET =
  /^[\u4e00-\u9fffA-Za-z0-9·.－-]{1,16}(?:[网網报報社台刊]|新[闻聞]|客[户戶]端|在[线線]|[财財][经經]|[杂雜][志誌]|发布|[传傳]媒|新媒体|[频頻]道|[体體]育|[娱娛][乐樂]|科技|之[声聲]|[中英]文站|(?:网络|海外)版)$/;
const NOT_OUTLET =
  /^(?:[举舉][报報]|手机|[官全本][网網]|[本海播][报報]|语音|[听看]|相[关關]|更多|返回|分享|[进進]入|下[载載])/;

export function isOutlet(name: string): boolean {
  return OUTLET.test(name) && !NOT_OUTLET.test(name) && !(name.length < 4 && isPersonalName(name));
}

function cleanSource(value: string): string | undefined {
  const unquoted = value
    .replace(/^[“「《]\s?([^”」》]+?)\s?[”」》](?!微信|公众号|客户端).*/, '$1')
    .replace(/\s?([-－])\s?/g, '$1');
  // A space ends a Chinese name, but not a Latin one.
  const [name = ''] = unquoted
    .replace(/“ | ”/g, (quote) => quote.trim())
    .split(/(?<![A-Za-z,.&])\s|\s(?![A-Za-z&])|[，。；;]/);
  const bare = /[（(]/.test(name) ? name.replace(/[（(][^）)]*$/, '') : name.replace(/[）)].*/, '');
  const isName =
    bare.length > 1 && bare.length <= MAX_SOURCE_LENGTH && !/^(?:未知|不详|null|none|undefined|[\d\W]*\d)$/i.test(bare);
  return isName ? bare : undefined;
}

function namedSource(notes: Note[]): string | undefined {
  for (const note of notes) {
    const element = note.elements.find(({ names }) => SOURCE_NAME.test(names));
    const text = element && lineOf(element);
    if (text && !/[:：]|\d{4}|来源|來源/.test(text) && text.length < 20) return cleanSource(text);
  }
  return undefined;
}

/** Many portals write only `2024-03-05 14:30 新华网`. */
function besideDate(notes: Note[], context: TimeContext): string | undefined {
  const at = notes.findIndex(({ text }) => findTimes(text, context).some(({ yearless, timed }) => timed || !yearless));
  const dated = notes[at];
  if (!dated) return undefined;
  const neighbours = notes.filter(({ line }) => Math.abs(line.index - dated.line.index) === 1);
  const words = [dated, ...neighbours.filter(({ text }) => text.split(' ').length < 3)].flatMap(({ text }) =>
    text.split(/[\s|｜【】╱／/]+|:\d\d/),
  );
  return words.find(isOutlet);
}

/** The credit line (来源): who first published the article. */
export function creditOf(page: Page, { notes }: Frame, context: TimeContext): string | undefined {
  const short = notes.filter(({ line, text }) => !line.isSentence || /[来來]源[:：]/.test(text));
  const at = (...places: Note['place'][]): Note[] => short.filter(({ place }) => places.includes(place));
  if (context.lang !== 'zh') return firstLabelled(at('below', 'after'), LABEL, cleanSource);
  const head = at('below', 'above');
  const isByline = ({ text, elements }: Note): boolean =>
    isOutlet(text) && elements.some(({ names }) => /author|byline/.test(names));
  const declared = page.meta('contentsource', 'source', 'og:article:source', 'article:source', 'mediaid');
  return (
    firstLabelled(head, LABEL, cleanSource) ??
    namedSource(head) ??
    besideDate(at('below'), context) ??
    firstLabelled(at('after'), LABEL, cleanSource) ??
    head.find(isByline)?.text ??
    (declared && !/^https?:/.test(declared) ? cleanSource(declared) : undefined) ??
    firstLabelled(head, SUPPLIER_LABEL, cleanSource)
  );
}
