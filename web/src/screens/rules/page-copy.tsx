import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { t } from '../../lib/i18n.ts';
import styles from './page-copy.module.css';

/** Every element becomes a span with its tag's name and its number. So whatever the copy holds, only text is shown. */
function inert(node: Node, key: number): ReactNode {
  if (!(node instanceof Element)) return node.nodeValue;
  return (
    <span
      key={key}
      data-tag={node.localName}
      data-element={node.getAttribute('data-element')}
      data-dim={node.className || undefined}
    >
      {node.getAttribute('alt')}
      {[...node.childNodes].map(inert)}
    </span>
  );
}

const numberOf = (element?: Element | null): number | undefined => {
  const found = element?.closest('[data-element]')?.getAttribute('data-element');
  return found ? Number(found) : undefined;
};

/** Whether it has words of its own, or is a picture. */
function isLeaf(element: Element): boolean {
  return [...element.childNodes].some((node) => node.nodeValue?.trim()) || element.matches('[data-tag=img]');
}

/** The number of the element that holds this one. */
export function aroundOf(element: number): number | undefined {
  return numberOf(document.querySelector(`[data-element="${element}"]`)?.parentElement);
}

interface Props {
  html: string;
  /** The numbers of the elements to mark. */
  marked?: number[];
  onPick: (element: number) => void;
}

/** An archived page, in which a click, or the arrow keys and Enter, pick an element. */
export function PageCopy({ html, marked, onPick }: Props): ReactNode {
  const pane = useRef<HTMLDivElement>(null);
  // The copy's own style element would breach the security policy, even unattached.
  const content = useMemo(() => {
    const { body } = new DOMParser().parseFromString(html.slice(html.indexOf('<body>')), 'text/html');
    return [...body.childNodes].map(inert);
  }, [html]);

  useEffect(() => {
    const wanted = new Set(marked);
    const box = pane.current;
    for (const element of box?.querySelectorAll<HTMLElement>('[data-element]') ?? [])
      element.toggleAttribute('data-marked', wanted.has(Number(element.dataset.element)));
    const top = box?.querySelector<HTMLElement>('[data-marked]')?.offsetTop;
    if (box && top !== undefined && marked?.length === 1 && top > box.scrollTop + box.clientHeight)
      box.scrollTop = top - box.clientHeight / 2;
  }, [marked]);

  function walk(event: KeyboardEvent<HTMLDivElement>): void {
    const cursor = event.currentTarget.querySelector('[data-cursor]');
    const element = numberOf(cursor);
    if (event.key === 'Enter' && element !== undefined) onPick(element);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const leaves = [...event.currentTarget.querySelectorAll('[data-element]')].filter(isLeaf);
    const next = leaves[cursor ? leaves.indexOf(cursor) + step : 0] ?? cursor;
    cursor?.removeAttribute('data-cursor');
    next?.setAttribute('data-cursor', '');
    next?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div
      ref={pane}
      className={styles.copy}
      role="application"
      aria-label={t('The page. Arrow keys move through it, and Enter picks.', '网页内容：方向键移动，回车选取。')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it has its own keys
      tabIndex={0}
      onKeyDown={walk}
      onClick={({ target }) => {
        const element = numberOf(target as Element);
        if (element !== undefined) onPick(element);
      }}
    >
      {content}
    </div>
  );
}
