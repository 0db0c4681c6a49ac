import { closest, type Element, type Page } from '../dom/index.ts';
import { trailOf } from '../records/layout.ts';

/** Classes and ids, in lower case, that templates give to a post's own text. */
export const BODY_NAME = /content|body|text(?![-\w])|txt|message|msg|detail|markdown|prose|\bmd\b|copy\b|\bcon\b|desc/;

const QUOTE_NAME = /(?:^|[\s_-])quote(?:$|\s|box|header|title|container)|ipsquote|bbcodequote/;
const SIGNATURE_NAME = /signature|(?:^|[\s_-])sig(?:n|line)?(?:$|\s)|signatur/;
/** Notices, buttons and advertisements that engines put inside a post's body. */
const TRIMMING_NAME =
  /pstatus|last-?_?edit|post-?_?edit|edit(?:ed|_?note|-?reason|-?info)|revision-log|attach_nopermission|attach_tips|aimg_tip|jammer|adsbygoogle|(?:^|[\s_-])(?:ads?|advert\w*|toolbar|actions|share|(?:show|hide|copy)-?btn|sr-only)(?:$|\s)|expandlink|shrinklink|quoteexpand|lightbox-meta/;

export const isQuote = (element: Element): boolean =>
  (element.tag === 'blockquote' && !/messagetext|postcontent/.test(element.names)) || QUOTE_NAME.test(element.names);

/** Stack Exchange calls the author's card a signature, so only a body or the search for one leaves these out. */
export const isSignature = (element: Element): boolean => SIGNATURE_NAME.test(element.names);

export function isTrimming(element: Element): boolean {
  const { tag, names } = element;
  if (tag === 'button' || tag === 'form' || element.attr('data-role') === 'memberSignature') return true;
  return names !== '' && (SIGNATURE_NAME.test(names) || TRIMMING_NAME.test(names));
}

const ADVERTISEMENT = /^\s*(?:[广廣]告|推广|advertisement|sponsored|promoted)\s*$/i;

export function isAdvertisement(page: Page, { textStart, textEnd }: Element): boolean {
  return page.texts
    .slice(textStart, textEnd)
    .some(({ text, textLength }) => textLength < 14 && ADVERTISEMENT.test(text));
}

/** Engines wrap a recent time in one more plain element than an old one, so a slot is told by what has a class. */
export function holderOf(element: Element): Element {
  return (
    closest(element, ({ className, type, depth }) => !!className || type.block || depth <= element.depth - 2) ?? element
  );
}

/** The same for what one template writes in one place. */
export function slotOf(element: Element): string {
  return trailOf(holderOf(element), 3);
}
