import { Problem } from '../../domain/problem.ts';
import type { WrittenEntry, WrittenFeed } from './types.ts';
import { ifAddress, plainLine } from './values.ts';

type Fields = Record<string, unknown>;

/** Some leave out the version, but no other JSON has a `home_page_url`. */
const SIGN = /"version"\s*:\s*"https?:\\?\/\\?\/jsonfeed\.org|"home_page_url"\s*:/;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value ? (value as Fields) : {});

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() || undefined : undefined;
}

/** Version 1 has `author`, and 1.1 has `authors`. */
function authorOf({ author, authors }: Fields): string | undefined {
  const names = [authors ?? author].flat().flatMap((one) => textOf(fieldsOf(one).name ?? one) ?? []);
  return names.join(', ') || undefined;
}

function entryOf(item: Fields, feedAuthor: string | undefined): WrittenEntry {
  return {
    link: textOf(item.url) ?? textOf(item.external_url) ?? ifAddress(textOf(item.id)),
    title: plainLine(textOf(item.title) ?? ''),
    published: [textOf(item.date_published) ?? ''],
    updated: [textOf(item.date_modified) ?? ''],
    author: authorOf(item) ?? feedAuthor,
    html: textOf(item.content_html),
    text: textOf(item.content_text) ?? textOf(item.summary),
    image: textOf(item.image) ?? textOf(item.banner_image),
  };
}

function parse(text: string): Fields {
  try {
    // Templates print line breaks and other control characters inside strings, where JSON forbids them.
    return fieldsOf(JSON.parse(text.trim().replace(/[^ -\uffff]/g, ' ')));
  } catch (cause) {
    const en = 'This JSON Feed is not valid JSON: it may have been cut short.';
    throw new Problem('unreadable', { en, zh: '该 JSON Feed 不是有效的 JSON，可能已被截断。' }, { cause });
  }
}

export function readJsonFeed(text: string): WrittenFeed | undefined {
  if (!/^\s*\{/.test(text) || !SIGN.test(text)) return undefined;
  const feed = parse(text);
  const author = authorOf(feed);
  return {
    format: 'json',
    title: plainLine(textOf(feed.title) ?? ''),
    lang: textOf(feed.language),
    home: ifAddress(textOf(feed.feed_url) ?? textOf(feed.home_page_url)),
    entries: Array.isArray(feed.items) ? feed.items.map((item) => entryOf(fieldsOf(item), author)) : [],
  };
}
