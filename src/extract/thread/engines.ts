import { closest, type Element, type Page, words } from '../dom/index.ts';
import type { Layout } from '../records/layout.ts';

/** Classes that mark a post's text and nothing else. */
const BODY_CLASSES = words(
  [
    't_f t_msgfont', // Discuz!
    'tpc_content', // phpwind
    'messageText', // XenForo 1, WoltLab
    'js-post__content-text', // vBulletin 5
    'postcolor', // Invision 2
    'cooked', // Discourse, rendered
    'Post-body', // Flarum
    'bbp-topic-content bbp-reply-content', // bbPress
    'wpforo-post-content', // wpForo
    'lia-message-body-content', // Khoros
    'jive-rendered-content', // Jive
    'postmsg', // FluxBB
    'kmsgtext kmsg', // Kunena
    'qa-q-view-content qa-a-item-content qa-c-item-content', // Question2Answer
    'js-post-body comment-copy', // Stack Exchange
  ].join(' '),
);

/** Common classes that mark a post's text when they stand just inside another. */
const BODY_WITHIN = new Map([
  ['content', /\bpostbody\b/], // phpBB 3
  ['message-body', /message-(?:user)?content/], // XenForo 2
  ['Message', /item-body/], // Vanilla
  ['post', /crawler-post/], // Discourse, for crawlers

  ['entry-content', /post-entry|post_body/], // PunBB, Invision 3
  ['inner', /^post$/], // SMF
]);

/** Discuz!, vBulletin 3 and 4, and MyBB. */
const BODY_ID = /^(?:post_?message|pid)_\d+$/;

function isWithin(element: Element, container: RegExp | undefined): boolean {
  if (!container) return false;
  const above = closest(element.parent, ({ depth, names }) => depth < element.depth - 3 || container.test(names));
  return !!above && above.depth >= element.depth - 3;
}

function isBody(element: Element): boolean {
  if (BODY_ID.test(element.id)) return true;
  // Invision 4 and 5; NodeBB.
  if (element.attr('data-role') === 'commentContent' || element.attr('component') === 'post/content') return true;
  return element.className
    .split(/\s+/)
    .some((name) => BODY_CLASSES.has(name) || isWithin(element, BODY_WITHIN.get(name)));
}

/** The posts' texts on a page that a widespread engine made, in document order. */
export function engineBodies(page: Page, layout: Layout): Element[] {
  const bodies: Element[] = [];
  for (const element of page.elements) {
    // An engine may mark a post's text at two levels, and bbPress also marks its column's heading.
    if (!element.attributes.length || bodies.at(-1)?.contains(element) || !isBody(element)) continue;
    if (!layout.isHidden(element) && !isWithin(element, /^bbp-(?:header|footer)$/)) bodies.push(element);
  }
  // A page that was saved after its scripts ran has each post twice.
  const drawn = bodies.filter((body) => !closest(body, ({ tag }) => tag === 'noscript'));
  const shown = drawn.length ? drawn : bodies;
  const central = shown.filter((body) => !layout.isAside(body));
  return central.length ? central : shown;
}
