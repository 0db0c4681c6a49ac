import { findTimes, type TimeContext } from '../../text/dates/index.ts';
import { lineOf, type Page } from '../dom/index.ts';
import { elementsOf, type Frame, isSentence, type Note } from './frame.ts';
import { firstLabelled } from './labels.ts';

const MAX_SOURCE_LENGTH = 40;
const LABEL =
  /(?<![图圖片料据據频頻面像金入])(?:[来來]\s?源[于於]?|[来來]自|稿源|出[处處]|[转轉][载載]?自)\s?[:：|｜丨/／]|(?:^|[\s|（(])(?:本文|文章)?(?:[来來]源[于於]?|[转轉][载載]?自)(?![:：])|^\W?(?:[Ss]ource|Quelle|Fuente|Fonte)\s?:/;
const SOURCE_NAME = /source|(?<![a-z])(?:from|origin|laiyuan|ly|media[-_]?name|copyfrom)(?![a-z])/;
/** How the names of papers, agencies, stations and sites end. */
const OUTLET =
  /^[\u4e00-\u9fffA-Za-z0-9·.-]{1,14}(?:[网網报報社台刊]|新[闻聞]|客户端|在线|[财財][经經]|周刊|杂志|发布|传媒|频道|[体體]育|[娱娛][乐樂]|科技|之声|日报)$/;
const NOT_OUTLET = /^(?:举报|舉報|手机|官网|全网|本网|本报|海报|播报|语音|听|看|相关|更多|返回)/;

function cleanSource(value: string): string | undefined {
  // A space ends a Chinese name, but not a Latin one.
  const [name = ''] = value.replace(/^[\s“"「《]+/, '').split(/(?<![A-Za-z,.&])\s|\s(?![A-Za-z&])|[，。；;》”」]/);
  const bare = /[（(]/.test(name) ? name.replace(/[（(][^）)]*$/, '') : name.replace(/[）)].*/, '');
  const isName =
    bare.length > 1 && bare.length <= MAX_SOURCE_LENGTH && !/^(?:未知|不详|null|none|undefined|[\d\W]*\d)$/i.test(bare);
  return isName ? bare : undefined;
}

function namedSource(page: Page, notes: Note[]): string | undefined {
  for (const note of notes) {
    const element = elementsOf(page, note).find(({ names }) => SOURCE_NAME.test(names));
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
  const words = [dated, ...neighbours.filter(({ text }) => !text.includes(' '))].flatMap(({ text }) =>
    text.split(/[\s|｜]+|:\d\d/),
  );
  return words.find((word) => OUTLET.test(word) && !NOT_OUTLET.test(word));
}

/** The credit line (来源): who first published the article. */
export function creditOf(page: Page, { notes }: Frame, context: TimeContext): string | undefined {
  const short = notes.filter(({ line, text }) => !isSentence(line) || /[来來]源[:：]/.test(text));
  if (context.lang !== 'zh')
    return firstLabelled(
      short.filter(({ place }) => place !== 'above'),
      LABEL,
      cleanSource,
    );
  const head = short.filter(({ place }) => place !== 'after');
  const declared = page.meta('contentsource', 'source', 'og:article:source', 'article:source', 'mediaid');
  return (
    firstLabelled(head, LABEL, cleanSource) ??
    namedSource(page, head) ??
    besideDate(
      head.filter(({ place }) => place === 'below'),
      context,
    ) ??
    firstLabelled(
      short.filter(({ place }) => place === 'after'),
      LABEL,
      cleanSource,
    ) ??
    (declared && !/^https?:/.test(declared) ? cleanSource(declared) : undefined)
  );
}
