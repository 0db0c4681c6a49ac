import { childElements, type Element, type Page } from '../dom/index.ts';
import { select } from './select.ts';

export interface Suggestion {
  /** Matches the element alone: for a title, a time or a list's block. */
  only: string;
  /** Matches it and those in the same place of the same template: for posts and links. */
  alike: string;
}

/** Ids of records, builds' hashes and states differ from page to page. */
const PASSING_NAME =
  /\d{3}|\d.*[a-z].*\d|[-_]\d+$|(?:^|[-_])(?:odd|even|first|last|active|current|selected|hover|on|clearfix)$/i;
const PLAIN_NAME = /^[a-z_][\w-]{0,60}$/i;
const MAX_CLASSES = 2;

const isLasting = (name: string): boolean => PLAIN_NAME.test(name) && !PASSING_NAME.test(name);
const classesOf = (element: Element): string[] => element.className.split(/\s+/);
const lastingClasses = (element: Element): string[] => classesOf(element).filter(isLasting).slice(0, MAX_CLASSES);

function stepOf(element: Element): string {
  const tag = element.tag.replace(/[^\w\u0080-\uffff-]/g, '\\$&');
  if (isLasting(element.id)) return `${tag}#${element.id}`;
  return [tag, ...lastingClasses(element)].join('.');
}

/** Adds its position, if a sibling would match the step too. */
function exactStepOf(element: Element): string {
  const sameTag = element.parent ? childElements(element.parent).filter(({ tag }) => tag === element.tag) : [];
  const twins = sameTag.filter((sibling) =>
    isLasting(element.id)
      ? sibling.id === element.id
      : lastingClasses(element).every((name) => classesOf(sibling).includes(name)),
  );
  const position = twins.length > 1 ? `:nth-of-type(${sameTag.indexOf(element) + 1})` : '';
  return `${stepOf(element)}${position}${element.depth === 1 ? ':root' : ''}`;
}

/** From the nearest element that its id or class tells from all others, down to this one. */
function pathTo(page: Page, element: Element): Element[] {
  const step = stepOf(element);
  const named = /[#.]|^(?:h1|main|article|body)$/.test(step);
  const anchored = named && select(page, step).length === 1;
  return anchored || !element.parent?.parent ? [element] : [...pathTo(page, element.parent), element];
}

/** The fewer steps a selector has, the more changes of a site's template it outlives. */
function shortest(page: Page, steps: string[]): string {
  const full = steps.join(' > ');
  const count = select(page, full).length;
  const [anchor, last = ''] = [steps[0], steps.at(-1)];
  const shorter = [...(/[#.]/.test(last) ? [last] : []), ...(steps.length > 2 ? [`${anchor} ${last}`] : [])];
  return shorter.find((selector) => select(page, selector).length === count) ?? full;
}

/** Selectors for an element that a user has clicked. */
export function suggestSelectors(page: Page, element: Element): Suggestion {
  const path = pathTo(page, element);
  const alike = shortest(page, path.map(stepOf));
  return { only: select(page, alike).length === 1 ? alike : shortest(page, path.map(exactStepOf)), alike };
}
