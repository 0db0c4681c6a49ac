import { Problem } from '../../domain/problem.ts';
import type { EntryDetails, Extraction, FeedEntry, Published, RawPage } from '../../domain/reading.ts';
import { parseTime, type TimeContext } from '../../text/dates/index.ts';
import { DAY_MS } from '../../text/zone.ts';
import { parseHtml, textOf, tidy } from '../dom/index.ts';
import { languageOf } from '../language.ts';
import { readJsonFeed } from './json-feed.ts';
import { readTextSitemap } from './sitemap.ts';
import type { WrittenEntry, WrittenFeed } from './types.ts';
import { addressOf } from './values.ts';
import { readXmlFeed } from './xml-feed.ts';

export { withoutLead } from './xml-feed.ts';

/** Enough titles to show a feed's language. */
const SAMPLE_ENTRIES = 20;

/** Feeds keep their template's `en-us` whatever they hold, so the titles decide. A region still orders day and month. */
function languageOfFeed({ title, lang, entries }: WrittenFeed): string | undefined {
  const declared = lang?.toLowerCase();
  const titles = [title, ...entries.slice(0, SAMPLE_ENTRIES).map((entry) => entry.title)].join(' ');
  const found = languageOf(titles, declared?.match(/^[a-z]{2,3}/)?.[0]);
  return found && !declared?.startsWith(found) ? found : declared;
}

/** A publisher's wrong zone can put a time up to a day ahead. Anything later is no time of publication. */
function firstTime(values: string[] | undefined, context: TimeContext): Published | undefined {
  for (const value of values ?? []) {
    const time = parseTime(tidy(value), context);
    // Programs print the start of 1970 for "no date".
    if (time && time.instant > DAY_MS && time.instant <= context.now + DAY_MS) return time.published;
  }
  return undefined;
}

function detailsOf(entry: WrittenEntry, base: string | undefined, updated: Published | undefined): EntryDetails {
  const body = entry.html ? parseHtml(entry.html) : undefined;
  const lines = entry.text?.split('\n').flatMap((line) => tidy(line) || []);
  // A picture one pixel wide counts readers.
  const picture = body?.all('img').find((image) => image.attr('width') !== '1');
  return {
    author: entry.author,
    text: (body ? textOf(body.root) : lines?.join('\n')) || undefined,
    image: addressOf(entry.image ?? picture?.attr('src'), base),
    updated,
  };
}

function unknownAddress(link: string): Problem {
  return new Problem('unreadable', {
    en: `This feed has relative links, such as ${JSON.stringify(link)}, so its own address is needed: give its \`url\` (--url).`,
    zh: `该订阅源含有相对链接（如 ${JSON.stringify(link)}），需要它自身的地址：请提供 \`url\`（--url）。`,
  });
}

/** Reads RSS, RDF, Atom, JSON Feed and sitemaps. Any other text gives nothing, and costs next to nothing. */
export function readFeed(text: string, raw: Omit<RawPage, 'bytes'>, zone?: string): Extraction | undefined {
  const feed = readJsonFeed(text) ?? readXmlFeed(text) ?? readTextSitemap(text);
  if (!feed) return undefined;
  const context: TimeContext = { now: raw.fetchedAt, lang: languageOfFeed(feed), zone };
  const home = raw.url ?? addressOf(feed.home, undefined);
  const entries: FeedEntry[] = [];
  const details: EntryDetails[] = [];
  for (const entry of feed.entries) {
    const base = (entry.bases ?? []).reduce((outer, inner) => addressOf(inner, outer) ?? outer, home);
    const url = addressOf(entry.link, base);
    if (!url && !base && entry.link?.trim() && !URL.canParse(entry.link)) throw unknownAddress(tidy(entry.link));
    if (!url) continue;
    const updated = firstTime(entry.updated, context);
    entries.push({ url, title: entry.title, published: firstTime(entry.published, context) ?? updated });
    details.push(detailsOf(entry, entry.bases?.length ? base : url, updated));
  }
  return {
    reading: { kind: 'feed', url: raw.url, entries },
    hints: {
      title: feed.title,
      feedFormat: feed.format,
      entries: details,
      linkless: feed.entries.length - entries.length || undefined,
    },
  };
}
