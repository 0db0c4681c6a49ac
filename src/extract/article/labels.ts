import { commonAncestor } from '../dom/index.ts';
import type { Note } from './frame.ts';
import { isNotice } from './phrases.ts';

/** The labels of other fields, which end a value that has no gap after it. */
const NEXT_LABEL =
  /(?:责任|責任|值班|本文|文章|信息|稿件|新闻|发布|發布|发表|更新|浏览|阅读|点击|访问)?(?:[编編][辑輯]|[责責][编編]|作者|[来來]源|[时時][间間]|日期|次数|[浏瀏][览覽]量?|[阅閱][读讀][量数]?|[点點][击擊][量数率]?|字[号體体]|[选選]稿|[审審]核|校[对對]|[摄攝]影?|通[讯訊][员員]|[记記]者|分享到?|[评評][论論]|人气|标签)\s?[:：/／]|(?:19|20)\d\d[-/.年]|[|｜丨【】[\]©]/;
const CONTROL =
  /^(?:分享|打印|收藏|关闭|字[号体]|[大中小]$|我要|参与|[点點][击擊]|[浏瀏][览覽]|[阅閱][读讀]|[评評][论論]|[发發][布佈表]|[责責]任|[编編][辑輯]|\d+$)/;

function isNextCell({ line }: Note, next: Note): boolean {
  // The two must share a row, a term and its definition, or a box that holds little else.
  const shared = commonAncestor(line.holder, next.line.holder);
  const isPair = shared.tag === 'tr' || shared.tag === 'dl' || shared.textLength <= line.text.length + next.text.length;
  return next.line.index === line.index + 1 && isPair && !isNotice(next.text);
}

/** What follows a label such as 来源： in a note, or in the next cell of a table. */
function labelledValue(note: Note, next: Note | undefined, label: RegExp): string | undefined {
  const match = label.exec(note.text);
  if (!match) return undefined;
  let rest = note.text.slice(match.index + match[0].length).trim();
  if (!rest && next && isNextCell(note, next) && !/[:：]/.test(next.text)) rest = next.text;
  const end = rest.search(NEXT_LABEL);
  const value = (end < 0 ? rest : rest.slice(0, end)).trim();
  return value && !CONTROL.test(value) && !/^\S{1,5}[:：]/.test(value) ? value : undefined;
}

export function firstLabelled(
  notes: Note[],
  label: RegExp,
  clean: (value: string) => string | undefined,
): string | undefined {
  for (const [at, note] of notes.entries()) {
    // A label in a caption is about the picture.
    const value = note.line.holder.tag !== 'figcaption' && labelledValue(note, notes[at + 1], label);
    const cleaned = value && clean(value);
    if (cleaned) return cleaned;
  }
  return undefined;
}
