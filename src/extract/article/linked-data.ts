import { decodeHTML } from 'entities/decode';
import { type Page, tidy } from '../dom/index.ts';

/** What a page's JSON-LD (schema.org) says about its article. */
export interface LinkedData {
  /** Whether it calls the page an article, and not just a page. */
  isArticle: boolean;
  headline?: string;
  published?: string;
  authors: string[];
  publisher?: string;
  image?: string;
  section?: string;
}

export type Item = Record<string, unknown>;

const ARTICLE_TYPE = /Article|(?<!Job|Forum)Posting|Report|Review$|Recipe/;
const PAGE_TYPE = /WebPage|ItemPage|VideoObject|Episode/;
const MAX_NESTING = 4;

export const isItem = (value: unknown): value is Item => typeof value === 'object' && value !== null;
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

function textOf(value: unknown): string | undefined {
  const [first] = listOf(value);
  return typeof first === 'string' ? tidy(decodeHTML(first)) || undefined : undefined;
}

function itemsIn(value: unknown, depth = 0): Item[] {
  if (!isItem(value) || depth > MAX_NESTING) return [];
  if (Array.isArray(value)) return value.flatMap((member) => itemsIn(member, depth + 1));
  return [value, ...itemsIn(value['@graph'], depth + 1), ...itemsIn(value.mainEntity, depth + 1)];
}

function parse(json: string): unknown {
  try {
    // Templates leave raw line breaks in strings, and wrap the whole in CDATA or comments.
    const start = json.replace('<![CDATA[', '         ').search(/[{[]/);
    const end = json.replace(']]>', '   ').search(/[}\]][^}\]]*$/);
    return JSON.parse(json.slice(start, end + 1).replace(/[\t\n\r]/g, ' '));
  } catch {
    return undefined;
  }
}

/** The top-level things that a page describes in JSON-LD. */
export function linkedItemsOf(page: Page): Item[] {
  const scripts = page.all('script').filter((script) => script.attr('type')?.includes('ld+json'));
  return scripts.flatMap((script) => itemsIn(parse(script.raw)));
}

export function linkedDataOf(page: Page): LinkedData {
  const items = linkedItemsOf(page);
  const ofType = (type: RegExp): Item | undefined =>
    items.find((item) => listOf(item['@type']).some((name) => typeof name === 'string' && type.test(name)));
  const article = ofType(ARTICLE_TYPE);
  const item = article ?? ofType(PAGE_TYPE) ?? {};
  const byId = new Map(items.map((each) => [each['@id'], each]));
  const field = (value: unknown, key: string): string | undefined => {
    if (!isItem(value)) return textOf(value);
    return textOf(value[key] ?? (value['@id'] && byId.get(value['@id'])?.[key]));
  };
  return {
    isArticle: Boolean(article),
    headline: textOf(item.headline ?? article?.name),
    published: textOf(item.datePublished ?? item.dateCreated ?? item.uploadDate),
    authors: listOf(item.author ?? item.creator).flatMap((author) => field(author, 'name') ?? []),
    publisher: field(listOf(item.publisher)[0], 'name') ?? textOf(ofType(/^WebSite$/)?.name),
    image: field(listOf(item.image)[0], 'url'),
    section: textOf(item.articleSection),
  };
}
