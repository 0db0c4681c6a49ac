import { decodeHTMLStrict } from 'entities/decode';
import { lineOf, parseHtml, tidy } from '../dom/index.ts';
import type { XmlElement } from './xml.ts';

const CDATA = /<!\[CDATA\[([\s\S]*?)(?:\]\]>|$)/i;
const TAG = /<\/?[a-z][\w:-]*[\s/>]/i;
/** A title may hold `Vec<T>` or `<<红楼梦>>`, so only a familiar end tag or empty tag shows that it is HTML. */
const MARKUP =
  /<\/(?:[abipqsu]|h\d|em|strong|span|div|font|code|cite|su[bp]|small|big|del|ins|mark|abbr|tt)>|<(?:br|img)[\s/>]/i;

/** An element's content: CDATA as it stands, and the rest unescaped, unless it is itself markup. */
export function contentOf(element: XmlElement | undefined): string {
  const inner = element?.inner ?? '';
  if (!inner.includes('<')) return decodeHTMLStrict(inner);
  const parts = inner.split(CDATA).map((part, at) => (at % 2 || TAG.test(part) ? part : decodeHTMLStrict(part)));
  return parts.join('');
}

/** One line of plain text from what may be HTML, or be escaped twice. */
export function plainLine(text: string): string | undefined {
  return (MARKUP.test(text) ? lineOf(parseHtml(text).root) : tidy(decodeHTMLStrict(text))) || undefined;
}

export function lineIn(element: XmlElement | undefined): string | undefined {
  if (!element) return undefined;
  const content = contentOf(element);
  const type = element.attributes.get('type');
  if (type?.includes('xhtml')) return lineOf(parseHtml(content).root) || undefined;
  return type === 'text' ? tidy(content) || undefined : plainLine(content);
}

/** An absolute http(s) address. It keeps its fragment, which on some blogs is all that tells entries apart. */
export function addressOf(written: string | undefined, base: string | undefined): string | undefined {
  const href = written && tidy(written).replaceAll('&amp;', '&');
  if (!href) return undefined;
  const url = URL.parse(href.startsWith('www.') ? `//${href}` : href, base);
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url.href : undefined;
}

/** For an id, which is a link only if it is a whole address. */
export function ifAddress(id: string | undefined): string | undefined {
  return id && /^\s*https?:\/\//i.test(id) ? id : undefined;
}
