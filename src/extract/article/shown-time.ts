import { type FoundTime, findTimes, type TimeContext } from '../../text/dates/index.ts';
import type { Note } from './frame.ts';
import type { Line } from './lines.ts';
import { dayOf, firstTime, isPlausible } from './stated-time.ts';

const PLACE_SCORES: Record<Note['place'], number> = { below: 4, above: 2, after: 1 };
/** A full date under the headline, or a labelled one elsewhere. */
export const CLEAR_SCORE = 4;
/** Nothing further from the headline beats this. */
const SURE_SCORE = 6;

const PUBLISHED =
  /(?:[发發][布佈表稿]|出版|刊登|上[稿线線]|创建|[时時][间間]|日期|publi|posted|erstellt|veröffentlicht|erschienen|datum|date\b)[^\d]{0,14}$/i;
const UPDATED =
  /(?:更新|修改|修[订訂]|[编編][辑輯]于|推荐|成文|updated?|modified|edited|aktualisiert|geändert|mis à jour|modifié|actualizad|atualizad)[^\d]{0,14}$/i;
const TODAY = /今天是|今日是|[农農][历曆]|today is/i;
const PUBLISHED_ON = /^\W{0,2}(?:published|posted|veröffentlicht|erschienen|publié|publicado|pubblicato)\b/i;
const CLOCK = /^\d\d?:\d\d(?::\d\d)?$/;

/** A time that the page shows near the article's start or end. */
export interface Shown {
  time: FoundTime;
  /** How sure it is that this is when the article was published. */
  score: number;
  /** Whether the page calls it the time of a change. */
  updated: boolean;
}

/** `<time datetime>` and microformats state exactly what the text beside them only hints at. */
function markedTime(note: Note, context: TimeContext): FoundTime | undefined {
  const values = note.elements.map((element) => {
    if (element.tag === 'time') return element.attr('datetime');
    return element.tag === 'abbr' || element.attr('itemprop') === 'datePublished'
      ? (element.attr('content') ?? element.attr('title'))
      : undefined;
  });
  return firstTime(values, context);
}

/** The marked time, where it agrees with the written one and says more. */
function fullest(written: FoundTime, marked: FoundTime | undefined): FoundTime {
  if (!marked) return written;
  if (written.relative || written.yearless) return marked;
  if (!written.ambiguous && dayOf(marked) !== dayOf(written)) return written;
  return !written.timed || (marked.zoned && !marked.published.endsWith('Z')) ? marked : written;
}

/** A note's text as it best shows a time, which tags may split or a box of its own may complete. */
function timedText(note: Note, next: Note | undefined, context: TimeContext): [string, FoundTime[]] {
  const isClockNext = next?.line.index === note.line.index + 1 && CLOCK.test(next.text);
  const spaced = isClockNext ? `${note.text} ${next.text}` : note.text;
  const times = findTimes(spaced, context);
  const { text } = note.line;
  return times.length || text === note.text ? [spaced, times] : [text, findTimes(text, context)];
}

function shownIn(note: Note, next: Note | undefined, context: TimeContext): Shown[] {
  const isProse = note.line.isSentence;
  if (isProse && note.line.size > 120) return [];
  const [text, times] = timedText(note, next, context);
  if (!times.length || TODAY.test(text)) return [];
  const marked = times.length === 1 ? markedTime(note, context) : undefined;
  const names = note.elements.map((element) => `${element.tag} ${element.names}`).join(' ');
  const isNamedUpdate = times.length === 1 && /updated|modified/.test(names) && !names.includes('publish');
  return times.flatMap((written) => {
    const time = fullest(written, marked);
    const before = text.slice(0, written.start);
    const updated = isNamedUpdate || UPDATED.test(before);
    const labelled = PUBLISHED.test(before) || /来源|來源|作者/.test(text);
    const rest = text.length - (written.end - written.start);
    let score = PLACE_SCORES[note.place] + Number(time.timed) + Number(/date|time|publish|meta|info/.test(names));
    score += (labelled ? 2 : 0) - (updated ? 3 : 0);
    if (isProse || (!labelled && !time.timed && rest > 60)) score -= 4;
    if (time.yearless || time.relative) score -= time.timed ? 1 : rest > 12 ? 5 : 2;
    return score > 0 && isPlausible(time, context) ? { time, score, updated } : [];
  });
}

export function shownTime(notes: Note[], context: TimeContext): Shown | undefined {
  let best: Shown | undefined;
  for (const [at, note] of notes.entries()) {
    if (best && best.score >= SURE_SCORE) break;
    for (const shown of shownIn(note, notes[at + 1], context)) {
      if (!best || shown.score > best.score + (best.updated ? 0 : 1)) best = shown;
    }
  }
  return best;
}

/** Some posts say when they were published only in their own text. */
export function labelledTime(story: Line[], context: TimeContext): FoundTime | undefined {
  const line = story.find(({ size, text }) => size < 60 && PUBLISHED_ON.test(text));
  return line && firstTime([line.text], context);
}

export function showsDate(notes: Note[], context: TimeContext): boolean {
  return (shownTime(notes, context)?.score ?? 0) >= CLEAR_SCORE - 1;
}
