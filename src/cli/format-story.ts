import type { Message } from '../domain/problem.ts';
import type { Citation, Evidence, Spread, Story, StoryItem } from '../domain/story.ts';
import { formatDay } from '../text/zone.ts';
import { style, whenOf } from './format-hit.ts';
import { oneLine, translate } from './terminal.ts';

const BASES: Record<Evidence['basis'], Message> = {
  credit: { en: 'its credit line', zh: '来源标注' },
  headline: { en: 'the same new headline', zh: '改写的标题相同' },
  text: { en: 'the same changes to the text', zh: '正文改动相同' },
  time: { en: 'time alone', zh: '时间先后' },
};

function cite(document: Citation, timezone: string): string {
  const { id, site, title } = document;
  return oneLine([whenOf(document, timezone), `[${id}]`, site, title].filter(Boolean).join('  '));
}

export function formatStoryItem(story: StoryItem, timezone: string): string {
  const { id, headline, keywords, documents, reprints, sites, tone, first, last } = story;
  const days = [...new Set([first, last].map((time) => formatDay(timezone, time)))].join(' – ');
  const figures = translate({
    en: `documents ${documents}, reprints ${reprints}, sites ${sites}, negative ${tone.negative}, positive ${tone.positive}`,
    zh: `文章 ${documents}，转载 ${reprints}，站点 ${sites}，负面 ${tone.negative}，正面 ${tone.positive}`,
  });
  return `${style('bold', oneLine(`${id}  ${headline}`))}\n${style('dim', `${days}  ${figures}`)}\n${oneLine(keywords.join(' '))}\n`;
}

export function formatStory(story: Story, timezone: string): string {
  const sections: [Message, string[]][] = [
    [{ en: 'Summary', zh: '摘要' }, story.summary.map(({ text, document }) => `${oneLine(text)} [${document.id}]`)],
    [{ en: 'First seen', zh: '首发' }, [cite(story.earliest, timezone)]],
    [{ en: 'Timeline', zh: '脉络' }, story.milestones.map((each) => cite(each, timezone))],
    [{ en: 'Sites', zh: '站点' }, story.bySite.map(({ site, count }) => oneLine(`${count}  ${site}`))],
  ];
  const parts = sections
    .filter(([, lines]) => lines.length)
    .map(([name, lines]) => `\n${style('bold', translate(name))}\n${lines.map((line) => `  ${line}\n`).join('')}`);
  return formatStoryItem(story, timezone) + parts.join('');
}

function reasonOf({ basis, overlap }: Evidence): string {
  const percent = Math.round(overlap * 100);
  return translate({
    en: `by ${BASES[basis].en}; ${percent}% overlap`,
    zh: `依据${BASES[basis].zh}，重合 ${percent}%`,
  });
}

/** A tree, with each reprint under the copy that it came from. */
export function formatSpread({ copies }: Spread, timezone: string): string {
  const branch = (parent: number | undefined, indent: string): string[] =>
    copies
      .filter((copy) => copy.parent === parent)
      .flatMap((copy) => [
        `${indent}${cite(copy, timezone)}${copy.evidence ? style('dim', `  (${reasonOf(copy.evidence)})`) : ''}\n`,
        ...branch(copy.id, `${indent}  `),
      ]);
  return branch(undefined, '').join('');
}
