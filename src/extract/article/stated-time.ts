import { type FoundTime, parseTime, type TimeContext } from '../../text/dates/index.ts';
import { HOUR_MS } from '../../text/zone.ts';
import type { Page } from '../dom/index.ts';
import type { LinkedData } from './linked-data.ts';

/** A time that names no zone may be this far from where it is taken to be. */
export const ZONE_SLACK_MS = 14 * HOUR_MS;
/** Earlier dates are the defaults of empty fields. */
const EARLIEST = Date.UTC(1990, 0);

const META_KEYS = `article:published_time datepublished pubdate publishdate publish_date publish-date publishtime
  og:published_time og:article:published_time article:published article.published og:pubdate og:release_date
  bytedance:published_time parsely-pub-date sailthru.date citation_publication_date citation_online_date citation_date
  dc.date.issued dcterms.issued dcterms.created dc.date.created dc.date dcterms.date date firstpublishedtime
  published_time published_at publication_date cxenseparse:recs:publishtime weibo:article:create_at apub:time og:time
  datecreated created`.split(/\s+/);
const IN_SCRIPT =
  /\b(?:ct|create_time|ori_create_time|publish_?(?:time|date)|pub_?(?:time|date)|datePublished|published_?at)["']?\s{0,2}[=:]\s{0,2}["']?(\d[\d\-/:.TZ+ ]{7,30})/i;
const IN_URL = /(?<!\d)((?:19|20)\d\d)[-/_]?(0[1-9]|1[0-2])[-/_]?(0[1-9]|[12]\d|3[01])(?!\d)/;

export const dayOf = (time: FoundTime): string => time.published.slice(0, 10);

export function isPlausible(time: FoundTime | undefined, { now }: TimeContext): time is FoundTime {
  if (!time || time.instant < EARLIEST) return false;
  return time.instant <= now + (time.zoned ? HOUR_MS : ZONE_SLACK_MS);
}

/** The first full time among the values. A later one may supply the clock for a bare date. */
export function firstTime(values: (string | undefined)[], context: TimeContext): FoundTime | undefined {
  let bareDate: FoundTime | undefined;
  for (const value of values) {
    const time = value ? parseTime(value, context) : undefined;
    if (!isPlausible(time, context) || time.yearless || time.relative) continue;
    if (time.timed && (!bareDate || dayOf(bareDate) === dayOf(time))) return time;
    bareDate ??= time;
  }
  return bareDate;
}

export function declaredTime(page: Page, data: LinkedData, context: TimeContext): FoundTime | undefined {
  return firstTime([data.published, ...META_KEYS.map((key) => page.metas.get(key))], context);
}

/** For a page that neither declares nor clearly shows its time: what its markup, address or scripts let slip. */
export function hintedTime(page: Page, context: TimeContext): FoundTime | undefined {
  const marked = page.elements.find((element) => element.attr('itemprop') === 'datePublished');
  const inUrl = page.url?.match(IN_URL)?.slice(1).join('-');
  const inScript = page
    .all('script')
    .map(({ raw }) => IN_SCRIPT.exec(raw)?.[1])
    .find(Boolean);
  const changed = page.meta('article:modified_time', 'datemodified', 'dateupdate', 'og:updated_time');
  return firstTime([marked?.attr('datetime') ?? marked?.attr('content'), inUrl, inScript, changed], context);
}
