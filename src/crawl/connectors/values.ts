import type { PreparedDocument } from '../../domain/frontier.ts';
import type { Published } from '../../domain/reading.ts';
import { parseHtml, textOf } from '../../extract/dom/index.ts';
import { languageOf } from '../../extract/language.ts';
import { prepareDocument } from '../prepare.ts';
import { parseUrl, siteOf, urlKey } from '../url.ts';
import type { Post } from './connector.ts';

/** An API's ISO time. One without a zone is in UTC. */
export function isoTime(written: string | null | undefined): Published | undefined {
  const [, clock, zone = 'Z'] =
    written?.match(/^(\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d)(?:\.\d+)?(Z|[+-]\d\d:\d\d)?$/) ?? [];
  const time = `${clock?.replace(' ', 'T')}${zone.replace('Z', '+00:00')}`;
  return clock && !Number.isNaN(Date.parse(time)) ? time : undefined;
}

export function plainText(html: string): string {
  return textOf(parseHtml(html).root);
}

/** A post with no words, or no address on the web, gives no document. */
export function postDocuments(posts: Post[], timezone: string): PreparedDocument[] {
  return posts.flatMap(({ key, ...post }) => {
    const url = parseUrl(post.url);
    if (!url || !post.text) return [];
    const found = {
      site: siteOf(url),
      lang: languageOf(post.text, post.lang),
      image: parseUrl(post.image ?? '')?.href,
    };
    return prepareDocument(key ?? urlKey(url), { ...post, ...found, kind: 'post' }, timezone);
  });
}
