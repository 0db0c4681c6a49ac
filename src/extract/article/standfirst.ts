import { closest, type Element } from '../dom/index.ts';
import { isClutter } from './clutter.ts';
import type { Line } from './lines.ts';
import type { Survey } from './survey.ts';

/** A standfirst is at least a full sentence, and follows the headline closely. */
const MIN_STANDFIRST_SIZE = 65;
const STANDFIRST_REACH = 12;
const SUMMARY_NAME = /standfirst|intro|teaser|summary|(?<![a-z])lea?de?(?![a-z])|vorspann|chapo|bajada|sommario/;
/** How many of the story's first lines may repeat it. */
const OPENING_LINES = 8;

function isSummary({ text, holder }: Line, description = ''): boolean {
  if (description.startsWith(text.slice(0, 40)) || /[.!?。！？]["”’“»]?$/.test(text)) return true;
  return Boolean(closest(holder, (outer) => outer.textLength < 600 && SUMMARY_NAME.test(outer.names)));
}

/** The summary that papers set between the headline and the story, unless the story repeats it. */
export function standfirstOf(
  story: Line[],
  headline: Line | undefined,
  lines: Line[],
  survey: Survey,
): Line | undefined {
  const [first] = story;
  if (!headline || !first) return undefined;
  const description = survey.page.meta('og:description', 'description');
  const isAside = (outer: Element): boolean =>
    !outer.contains(headline.holder) && (outer.tag === 'figure' || isClutter(survey.role(outer)));
  const found = lines
    .slice(headline.index + 1, Math.min(first.index, headline.index + STANDFIRST_REACH))
    .filter(({ size, isLink }) => size >= MIN_STANDFIRST_SIZE && !isLink)
    .find((line) => isSummary(line, description) && !closest(line.holder, isAside));
  const isRepeated = ({ text }: Line): boolean => text.includes(found?.text.slice(10, 30) ?? '');
  return story.slice(0, OPENING_LINES).some(isRepeated) ? undefined : found;
}
