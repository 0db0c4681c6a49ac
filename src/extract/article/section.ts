import { closest, lineOf, type Page } from '../dom/index.ts';
import type { Line } from './lines.ts';
import type { LinkedData } from './linked-data.ts';

const LINES_ABOVE = 12;
const MAX_SECTION_LENGTH = 30;
const MAX_TRAIL_LENGTH = 250;
const TRAIL_NAME = /crumb|(?<![a-z])(?:bread|position|location|path|dqwz)(?![a-z])/;
const TRAIL_TEXT = /^.{0,6}位置\s?[:：]|^.{2,20}[>›»→＞]/;
const NOT_SECTION =
  /^(?:.{0,6}首[页頁]|主[页頁]|正文|申请.*|登[录錄]|[注註][册冊]|.*下[载載].*|.{0,2}[详詳]情|home(?:page)?|start(?:seite)?|accueil|inicio|uncategorized|allgemein)$/i;

const isSection = (name: string | undefined): boolean =>
  name !== undefined && name.length > 1 && name.length <= MAX_SECTION_LENGTH && !NOT_SECTION.test(name);

/** The last step of the breadcrumb trail above the headline. */
function fromTrail(page: Page, lines: Line[], headline: Line): string | undefined {
  for (const line of lines.slice(Math.max(0, headline.index - LINES_ABOVE), headline.index).reverse()) {
    if (!line.linkSize) continue;
    const trail = TRAIL_TEXT.test(line.text)
      ? line.holder
      : closest(line.holder, (element) => element.textLength > MAX_TRAIL_LENGTH || TRAIL_NAME.test(element.names));
    if (!trail || trail.textLength > MAX_TRAIL_LENGTH) continue;
    const steps = page.within(trail).filter((element) => element.tag === 'a' && element.index < headline.holder.index);
    return steps.map((step) => lineOf(step)).findLast((name) => isSection(name) && name !== headline.text);
  }
  return undefined;
}

export function sectionOf(page: Page, lines: Line[], headline: Line | undefined, data: LinkedData): string | undefined {
  const declared = [page.meta('article:section', 'columnname'), data.section].find(isSection);
  return declared ?? (headline && fromTrail(page, lines, headline));
}
