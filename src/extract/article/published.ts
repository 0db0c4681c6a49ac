import type { Published } from '../../domain/reading.ts';
import type { FoundTime, TimeContext } from '../../text/dates/index.ts';
import { formatInstant, formatOffset, MINUTE_MS } from '../../text/zone.ts';
import type { Page } from '../dom/index.ts';
import type { Frame } from './frame.ts';
import type { LinkedData } from './linked-data.ts';
import { CLEAR_SCORE, labelledTime, type Shown, shownTime } from './shown-time.ts';
import { dayOf, declaredTime, hintedTime, ZONE_SLACK_MS } from './stated-time.ts';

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
  return score >= CLEAR_SCORE && !(time.ambiguous && !isChinese) ? time.published : stated;
}

/** When an article was published: what the page shows, weighed against what it declares. */
export function publishedOf(page: Page, frame: Frame, data: LinkedData, context: TimeContext): Published | undefined {
  const declared = declaredTime(page, data, context);
  const shown = shownTime(frame.notes, context);
  const isClear = shown && shown.score >= CLEAR_SCORE && !shown.time.relative && !shown.time.yearless;
  const stated = declared ?? (isClear ? undefined : (hintedTime(page, context) ?? labelledTime(frame.story, context)));
  if (shown && stated) return reconcile(shown, stated, context);
  return shown?.time.published ?? (stated && local(stated, context));
}
