import type { Options } from 'css-select';
import { type Element, isElement, lineOf, type Node, type Page } from '../dom/index.ts';
import { compiledOnce, cssSelect } from './libraries.ts';

/**
 * A selector such as `x div div div div` backtracks through every choice of ancestors. One that takes more steps than
 * this matches nothing, so the time stays linear in the page. Ordinary ones take under ten for each element.
 */
const STEPS_PER_ELEMENT = 200;
const MIN_STEPS = 3_000_000;

class OutOfSteps extends Error {}
let stepsLeft = 0;

function spend<T>(steps: number, value: T): T {
  stepsLeft -= steps;
  if (stepsLeft < 0) throw new OutOfSteps();
  return value;
}

const adapter: Options<Node, Element>['adapter'] = {
  isTag: (node): node is Element => spend(1, isElement(node)),
  getName: (element) => element.tag,
  getAttributeValue: (element, name) => element.attr(name),
  hasAttrib: (element, name) => element.attr(name) !== undefined,
  getChildren: (node) => (isElement(node) ? (node.children as Node[]) : []),
  // The page's root is no element of its markup.
  getParent: ({ parent }) => (parent?.parent ? parent : null),
  getSiblings: (node) => (node.parent?.children ?? [node]) as Node[],
  getText: (node) => {
    if (!isElement(node)) return node.text;
    return node.raw || spend(node.end - node.index + node.textLength / 16, lineOf(node));
  },
  removeSubsets: (nodes) => nodes,
};

/** Throws if the selector is malformed. */
export const compileSelector = compiledOnce((selector) =>
  cssSelect().compile<Node, Element>(selector, { adapter, relativeSelector: false }),
);

/** Every element that matches, in document order. */
export function select(page: Page, selector: string): Element[] {
  const matches = compileSelector(selector);
  stepsLeft = Math.max(MIN_STEPS, page.elements.length * STEPS_PER_ELEMENT);
  try {
    return page.within(page.root).filter(matches);
  } catch (error) {
    if (error instanceof OutOfSteps) return [];
    throw error;
  }
}

/** Without those that lie inside another. */
export function outermost(elements: Element[]): Element[] {
  const kept: Element[] = [];
  for (const element of elements) if (!kept.at(-1)?.contains(element)) kept.push(element);
  return kept;
}
