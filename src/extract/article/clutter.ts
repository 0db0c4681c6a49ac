import { memoize } from '../../text/memo.ts';
import { type Element, words } from '../dom/index.ts';

/** What an element's tag, role and class names say that it is for. `foreign` is comments and other articles. */
export type Role = 'body' | 'content' | 'plain' | 'aside' | 'foreign';

const ASIDE_TAGS = words('aside figcaption footer label menu nav');
const ASIDE_ROLES = words('alert alertdialog banner complementary contentinfo dialog menu navigation search');

const token = (list: string): string => `(?<![a-z])(?:${[...words(list)].join('|')})(?![a-z])`;
const anywhere = (list: string): string => [...words(list)].join('|');

const FOREIGN = new RegExp(
  `comment(?!ary|ator|ed)|${anywhere(`disqus kommentar comentario pinglun replies livefyre related recommend recirc
    outbrain taboola more-?stories more-?news read-?next most-?read xiangguan tuijian`)}|${token('respond reply cmt')}`,
);
const ASIDE = new RegExp(
  `${anywhere(`sidebar side-bar footer copyright breadcrumb newsletter subscri signup sign-up
    advert sponsor cookie consent popup sharing sharedaddy share(?!d|holder) social caption byline
    author(?!it|iz) pagination trending popular read-?more read-?also
    also-?read see-?also toolbar disclaimer disclosure paywall navbar navigation dropdown tooltip rollover qr-?code
    no-?print no-?content donat werbung anzeige fenxiang mianze banquan shengming erweima`)}|${token(
    `ad ads adv dfp nav menu foot side aside promo promos banner modal overlay tags taglist meta credit credits bio cta
    login pager prev next rank ranking hot toc rating ratings gallery slideshow carousel statement timestamp dateline
    hidden btn button follow teasers`,
  )}`,
);
const BODY =
  /(?:article|post|entry|story|news|blog|art|rich_media|detail|main)[-_]{0,2}(?:body|content|te?xt|cont?\b)|trs_editor|artibody|endtext|(?:body|content)[-_]?(?:text|copy|body)|\b(?:font)?zoom\b|zhengwen|vsb_content/;
const CONTENT = /article|content|entry|story|detail|\bpost\b|\bmain\b|\btext\b|\bprose\b/;
/** Classes that state something about an element, as `has-sidebar` and WordPress's `tag-social` do, and do not name it. */
const STATES =
  /(?<!\S)(?:tag|category|topic|format|type|status|author(?=-\S* (?:\S* ){0,3}(?:tag|category)-))-\S*|(?<![a-z])(?:has|with|without|no(?![-_]?(?:print|content))|is|non|not|show|enable|overflow|and)[-_]\S*|(?<!\S)\S{1,12}:\S*|hidden-\w+/g;
/** Utility-class frameworks write hundreds of characters, and the telling names come first. */
const MAX_NAMES_LENGTH = 200;

/** The records of a page repeat their names, as do the pages of a site. */
const MAX_REMEMBERED_NAMES = 10_000;

const roleOfNames = memoize(MAX_REMEMBERED_NAMES, (written): Role => {
  const names = written
    .replace(/(?<=[a-z])(?=[A-Z])/g, '-')
    .toLowerCase()
    .replace(STATES, '');
  const clutter = FOREIGN.test(names) ? 'foreign' : ASIDE.test(names) ? 'aside' : undefined;
  if (!BODY.test(names)) return clutter ?? (CONTENT.test(names) ? 'content' : 'plain');
  // In `entry-content share-enabled`, the name for a body is the telling one.
  const isBody = (name: string): boolean => BODY.test(name) && !ASIDE.test(name) && !FOREIGN.test(name);
  return clutter && (/comment(?![a-z])/.test(names) || !names.split(/\s+/).some(isBody)) ? clutter : 'body';
});

export function roleOf(element: Element): Role {
  const { tag, className, id, attributes } = element;
  if (tag === 'body' || tag === 'html') return 'plain';
  if (ASIDE_TAGS.has(tag)) return 'aside';
  const byTag = tag === 'article' || tag === 'main' ? 'content' : 'plain';
  if (!attributes.length) return byTag;
  if (element.attr('itemprop')?.includes('articleBody')) return 'body';
  if (ASIDE_ROLES.has(element.attr('role') ?? '')) return 'aside';
  // A heading's id is made from its words.
  const names = id && !element.type.heading ? `${className} ${id}` : className;
  const role = names ? roleOfNames(names.slice(0, MAX_NAMES_LENGTH)) : 'plain';
  // Embedded posts are quotations, whatever their wrappers are called.
  if (role === 'aside' && /embed|tweet|instagram/.test(className)) return 'plain';
  return role === 'plain' ? byTag : role;
}

export function isClutter(role: Role): boolean {
  return role === 'aside' || role === 'foreign';
}
