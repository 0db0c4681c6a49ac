import type { Element, Page } from '../dom/index.ts';
import type { LinkedData } from './linked-data.ts';

/** Smaller pictures are icons, portraits and counters. */
const MIN_PIXELS = 150;
const DECORATION =
  /logo|icon|avatar|default|placeholder|blank|spacer|loading|qr_?code|erweima|emoji|share|\.(?:svg|gif|ico)(?:\?|$)/i;
/** Where lazy loaders keep the real address. */
const SOURCE_ATTRIBUTES = ['data-src', 'data-original', 'data-lazy-src', 'data-actualsrc', 'src'];

function pictureUrl(page: Page, href: string | undefined): string | undefined {
  const url = href ? page.resolve(href) : undefined;
  return url && !DECORATION.test(url.slice(url.lastIndexOf('/'))) ? url : undefined;
}

function shownPicture(page: Page, image: Element): string | undefined {
  if (
    image.hidden ||
    ['width', 'height'].some(
      (side) => /^\d+(?:px)?$/.test(image.attr(side) ?? '') && Number.parseInt(image.attr(side) ?? '', 10) < MIN_PIXELS,
    )
  )
    return undefined;
  return pictureUrl(page, SOURCE_ATTRIBUTES.map((name) => image.attr(name)).find(Boolean));
}

/** The picture that the page declares, unless that is its logo, else the first one in the body. */
export function imageOf(page: Page, container: Element, data: LinkedData): string | undefined {
  const declared = pictureUrl(page, page.meta('og:image', 'twitter:image')) ?? pictureUrl(page, data.image);
  if (declared) return declared;
  for (const image of page.all('img')) {
    const url = container.contains(image) && shownPicture(page, image);
    if (url) return url;
  }
  return undefined;
}
