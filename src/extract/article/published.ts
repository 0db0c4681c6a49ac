import type { Published } from '../../domain/reading.ts';
import { type FoundTime, findTimes, parseTime, type TimeContext } from '../../text/dates/index.ts';
import { formatInstant, formatOffset, HOUR_MS, MINUTE_MS } from '../../text/zone.ts';
import type { Page } from '../dom/index.ts';
import { type Frame, isSentence, type Note } from './frame.ts';
import type { LinkedData } from './linked-data.ts';

/** A time that names no zone may be this far from where it is taken to be. */
const ZONE_SLACK_MS = 14 * HOUR_MS;
/** Earlier dates are the defaults of empty fields. */
const EARLIEST = Date.UTC(1990, 0);

const META_KEYS = `article:published_time datepublished pubdate publishdate publish_date publish-date publishtime
  og:published_time og:article:published_time article:published article.published og:pubdate og:release_date
  bytedance:published_time parsely-pub-date sailthru.date citation_publication_date citation_online_date citation_date
  dc.date.issued dcterms.issued dcterms.created dc.date.created dc.date dcterms.date date firstpublishedtime
  published_time published_at publication_date cxenseparse:recs:publishtime weibo:article:create_at apub:time og:time
  datecreated created`.split(/\s+/);
const PUBLISHED =
  /(?:[发發][布佈表稿]|出版|刊登|上[稿线線]|创建|[时時][间間]|日期|publi|posted|erstellt|veröffentlicht|erschienen|datum|date\b)[^\d]{0,14}$/i;
const UPDATED =
  /(?:更新|修改|修[订訂]|[编編][辑輯]于|推荐|成文|updated?|modified|edited|aktualisiert|geändert|mis à jour|modifié|actualizad|atualizad)[^\d]{0,14}$/i;
const TODAY = /今天是|今日是|[农農][历曆]|today is/i;
const IN_SCRIPT =
  /\b(?:ct|create_time|ori_create_time|publish_?(?:time|date)|pub_?(?:time|date)|datePublished|published_?at)["']?\s{0,2}[=:]\s{0,2}["']?(\d[\d\-/:.TZ+ ]{7,30})/i;
const IN_URL = /(?<!\d)((?:19|20)\d\d)[-/_]?(0[1-9]|1[0-2])[-/_]?(0[1-9]|[12]\d|3[01])(?!\d)/;

interface Shown {
  time: FoundTime;
  score: number;
  updated: boolean;
}

const dayOf = (time: FoundTime): string => time.published.slice(0, 10);

function isPlausible(time: FoundTime | undefined, { now }: TimeContext): time is FoundTime {
  if (!time || time.instant < EARLIEST) return false;
  return time.instant <= now + (time.zoned ? HOUR_MS : ZONE_SLACK_MS);
}

function firstTime(values: (string | undefined)[], context: TimeContext): FoundTime | undefined {
  let bareDate: FoundTime | undefined;
  for (const value of values) {
    const time = value ? parseTime(value, context) : undefined;
    if (!isPlausible(time, context) || time.yearless || time.relative) continue;
    if (time.timed && (!bareDate || dayOf(bareDate) === dayOf(time))) return time;
    bareDate ??= time;
  }
  return bareDate;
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

function shownIn(note: Note, next: Note | undefined, context: TimeContext): Shown[] {
  if (isSentence(note.line) && note.line.size > 120) return [];
  // The time of day is often set in a box of its own.
  const clock = next?.line.index === note.line.index + 1 && /^\d\d?:\d\d(?::\d\d)?$/.test(next.text) ? next.text : '';
  let text = `${note.text} ${clock}`;
  let times = findTimes(text, context);
  if (!times.length && note.text !== note.line.text)
    [text, times] = [note.line.text, findTimes(note.line.text, context)];
  if (!times.length || TODAY.test(text)) return [];
  const marked = times.length === 1 ? markedTime(note, context) : undefined;
  const names = note.elements.map((element) => `${element.tag} ${element.names}`).join(' ');
  return times.flatMap((written) => {
    const agrees =
      marked && (written.relative || written.yearless || written.ambiguous || dayOf(marked) === dayOf(written));
    const time =
      agrees &&
      (written.relative || written.yearless || !written.timed || (marked.zoned && !marked.published.endsWith('Z')))
        ? marked
        : written;
    if (!isPlausible(time, context)) return [];
    const before = text.slice(0, written.start);
    const updated =
      UPDATED.test(before) || (/updated|modified/.test(names) && !/publish/.test(names) && times.length === 1);
    const labelled = PUBLISHED.test(before) || /来源|來源|作者/.test(text);
    const rest = text.length - (written.end - written.start);
    let score = { below: 4, above: 2, after: 1 }[note.place] + Number(time.timed);
    score += (labelled ? 2 : 0) + Number(/date|time|publish|meta|info/.test(names)) - (updated ? 3 : 0);
    if (isSentence(note.line) || (!labelled && !time.timed && rest > 60)) score -= 4;
    if (time.yearless || time.relative) score -= time.timed ? 1 : rest > 12 ? 5 : 2;
    return score > 0 ? { time, score, updated } : [];
  });
}

function bestShown(notes: Note[], context: TimeContext): Shown | undefined {
  let best: Shown | undefined;
  for (const [at, note] of notes.entries()) {
    // Nothing further from the headline beats a full date under it.
    if (best && best.score >= 6) break;
    for (const shown of shownIn(note, notes[at + 1], context)) {
      if (!best || shown.score > best.score + (best.updated ? 0 : 1)) best = shown;
    }
  }
  return best;
}

function unshownTime(page: Page, context: TimeContext): FoundTime | undefined {
  const marked = page.elements.find((element) => element.attr('itemprop') === 'datePublished');
  const inUrl = page.url?.match(IN_URL)?.slice(1).join('-');
  const inScript = page
    .all('script')
    .map(({ raw }) => IN_SCRIPT.exec(raw)?.[1])
    .find(Boolean);
  const changed = page.meta('article:modified_time', 'datemodified', 'dateupdate', 'og:updated_time');
  return firstTime([marked?.attr('datetime') ?? marked?.attr('content'), inUrl, inScript, changed], context);
}

/** A time given in UTC, as the clocks of the page's readers show it. */
function local(time: FoundTime, { zone }: TimeContext): Published {
  return zone && time.timed && /(?:Z|\+00:00)$/.test(time.published)
    ? formatInstant(zone, time.instant)
    : time.published;
}

/** A clock on the page that is whole or half hours from the declared instant shows the page's own offset. */
function inRevealedZone(shown: FoundTime, declared: FoundTime): Published | undefined {
  if (!shown.timed || shown.zoned || !declared.timed || !declared.zoned) return undefined;
  const minutes = Date.parse(`${shown.published.slice(0, 16)}Z`) / MINUTE_MS - Math.floor(declared.instant / MINUTE_MS);
  const isOffset = minutes % 30 === 0 && Math.abs(minutes * MINUTE_MS) <= ZONE_SLACK_MS;
  return isOffset ? formatInstant(formatOffset(minutes), declared.instant) : undefined;
}

function reconcile({ time, score, updated }: Shown, declared: FoundTime, context: TimeContext): Published {
  if (time.relative) return local(declared, context);
  if (time.yearless) {
    const sameDay = time.published.slice(4, 10) === declared.published.slice(4, 10);
    return sameDay && time.timed ? declared.published.slice(0, 4) + time.published.slice(4) : local(declared, context);
  }
  // Sites in a known zone often label their local time as UTC.
  const revealed = context.zone ? undefined : inRevealedZone(time, declared);
  if (revealed) return revealed;
  const stated = local(declared, context);
  const isChinese = context.lang === 'zh';
  if (stated.startsWith(dayOf(time))) {
    if (!time.timed || !declared.timed) return time.timed ? time.published : stated;
    const sameMinute = stated.slice(0, 16) === time.published.slice(0, 16);
    return sameMinute || updated || (!isChinese && !time.zoned) ? stated : time.published;
  }
  if (updated && declared.instant < time.instant) return stated;
  // Declared times are often those of a draft, the last change or the crawl, so a clear date on the page outweighs them.
  return score >= 4 && !(time.ambiguous && !isChinese) ? time.published : stated;
}

/** When an article was published: what the page shows, weighed against what it declares. */
export function publishedOf(page: Page, frame: Frame, data: LinkedData, context: TimeContext): Published | undefined {
  const declared = firstTime([data.published, ...META_KEYS.map((key) => page.metas.get(key))], context);
  const shown = bestShown(frame.notes, context);
  const isClear = shown && shown.score >= 4 && !shown.time.relative && !shown.time.yearless;
  const stated = declared ?? (isClear ? undefined : unshownTime(page, context));
  if (shown && stated) return reconcile(shown, stated, context);
  return shown?.time.published ?? (stated && local(stated, context));
}

export function showsDate(notes: Note[], context: TimeContext): boolean {
  return (bestShown(notes, context)?.score ?? 0) >= 3;
}
