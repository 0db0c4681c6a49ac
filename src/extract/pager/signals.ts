import { closest, type Element, lineOf, type Page } from '../dom/index.ts';

/** Why a link may lead to the next page. */
export type Signal =
  | 'rel' // rel="next"
  | 'next-page' // says "next page"
  | 'next' // says "next", which may be a slide or a story
  | 'arrow'
  | 'after-current' // its number follows the one that is marked as current
  | 'number'; // its number follows that of the link before it

const NEXT_PAGE =
  /^(?:[下后後]一?[页頁]|次のページへ?|다음 ?페이지|(?:go to (?:the )?)?next page|older (?:posts|entries|stories|articles|news|topics|threads)|nächste seite|ältere beiträge|page suivante|página siguiente|próxima página|pagina successiva|volgende pagina|следующая страница)(?![a-z])/i;
const NEXT =
  /^(?:next(?: \d+)?|older|(?:load|show) more|加[载載]更多|次へ|다음|weiter|nächste|vor|suivante?|siguiente|próxim[ao]|seguinte|successiv[ao]|avanti|volgende|nästa|następna|далее|след(?:ующая)?|впер[её]д)$/i;
const PREVIOUS_PAGE = /^[上前]一?[页頁]$/;
const ARROW = /^(?:[>›»→▶►〉＞❯]|>>)$/;
const ORNAMENT = /^[^\p{L}\p{N}]+|[^\p{L}\p{N}]{1,8}$/gu;
const NUMBER = /^[\s[(【第]*(?:page\s*)?(\d{1,5})[\s\])】页頁,|]*$/i;
const NEXT_NAME = /next(?![a-z])|next-?_?page|pagenext|\bnxt\b/i;
const OTHER_NEXT = /prev|slid|carousel|swiper|slick|gallery|month|thread|topic|post|article|disabled/i;
const CURRENT = /cur|active|select|this|\bon\b|\bnow\b/i;
/** No label of a pager is longer. */
const MAX_LABEL_LENGTH = 28;
/** Most short links are menu entries, which this turns away before any text is put together. */
const MAY_BE_LABEL =
  /^[\s<>«»‹›[(【]*(?:$|[第p]?[a-z ]{0,4}\d+[\s\])】页頁,|]*$|[下后後]一?[页頁]|[加次다→▶►〉＞❯]|n[eä][xcs]|old|älter|go to|load|show|weiter|vo[rl]|p[aá]g|s[uie][icg]|pr[oó]x|avanti|дале|след|впер)/i;

function wordSignal(label: string | undefined): Signal | undefined {
  if (!label || !MAY_BE_LABEL.test(label)) return undefined;
  const bare = label.slice(0, 2 * MAX_LABEL_LENGTH).replace(ORNAMENT, '');
  if (NEXT_PAGE.test(bare)) return 'next-page';
  return NEXT.test(bare) ? 'next' : undefined;
}

/** For a link drawn as a picture or an arrow: what its tooltip, its picture or its class says. */
function markupSignal(page: Page, link: Element): Signal | undefined {
  const inner = link.end > link.index + 1 ? page.elements[link.index + 1] : undefined;
  const said = wordSignal(link.attr('title') ?? link.attr('aria-label') ?? inner?.attr('alt') ?? inner?.attr('title'));
  if (said) return said;
  const names = [
    link.className,
    link.id,
    link.parent?.links === 1 ? link.parent.className : '',
    inner?.className ?? '',
  ];
  return names.some((name) => NEXT_NAME.test(name)) && !OTHER_NEXT.test(names.join(' ')) ? 'next' : undefined;
}

function numberSignal(page: Page, link: Element, number: number): Signal | undefined {
  const before = page.texts.slice(Math.max(0, link.textStart - 3), link.textStart);
  const previous = before.findLast(({ text }) => /\d/.test(text));
  if (!previous || previous.textLength > 8 || Number(previous.text.match(NUMBER)?.[1]) !== number - 1) return undefined;
  const anchor = closest(previous.parent, ({ tag }) => tag === 'a');
  const isCurrent =
    !anchor?.links || CURRENT.test(`${anchor.className} ${anchor.parent?.className}`) || anchor.attr('aria-current');
  return isCurrent ? 'after-current' : 'number';
}

/** The page number that a link shows. */
export function numberOf(link: Element): number | undefined {
  const digits = lineOf(link).match(NUMBER)?.[1];
  return digits ? Number(digits) : undefined;
}

export function signalOf(page: Page, link: Element): Signal | undefined {
  if (link.textLength > MAX_LABEL_LENGTH) return undefined;
  if (!link.textLength) return markupSignal(page, link);
  const [first, last] = [page.texts[link.textStart], page.texts[link.textEnd - 1]];
  if (link.textLength > 1 && !MAY_BE_LABEL.test(first === last ? `${first?.text}` : `${first?.text}${last?.text}`)) {
    return undefined;
  }
  const number = numberOf(link);
  if (number) return numberSignal(page, link, number);
  const label = lineOf(link);
  if (ARROW.test(label)) return markupSignal(page, link) ?? 'arrow';
  return link.textLength === 1 ? markupSignal(page, link) : wordSignal(label);
}

/** On a board that numbers its pages from the oldest ("最舊 ‹上頁 下頁› 最新"), older threads are on the previous page. */
export function backwardLink(page: Page): Element | undefined {
  const links = page.all('a');
  const oldest = links.findIndex((link) => link.textLength === 2 && /^最[舊旧]$/.test(lineOf(link)));
  const previous = oldest < 0 ? undefined : links[oldest + 1];
  return previous && PREVIOUS_PAGE.test(lineOf(previous).replace(ORNAMENT, '')) ? previous : undefined;
}
