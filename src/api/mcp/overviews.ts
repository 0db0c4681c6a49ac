import { z } from 'zod';
import type { Tally } from '../../domain/selection.ts';
import { STORY_ORDERS } from '../../domain/story.ts';
import { composeReport } from '../../monitor/report/compose.ts';
import { countsBy, countsOf } from '../../monitor/report/draft.ts';
import { writeMarkdown } from '../../monitor/report/formats/markdown.ts';
import { appLink } from '../../monitor/report/links.ts';
import { id } from '../schemas/common.ts';
import { reportRequest } from '../schemas/report.ts';
import { selectionOf } from '../schemas/selection.ts';
import { choosing, cite, describeStory, short } from './shapes.ts';
import { tool } from './tool.ts';

const MAX_PERIODS = 100;
const TOP = 10;
const MAX_MONITORS = 100;
const REPORT_CHARACTERS = 24_000;

export const stories = tool({
  title: 'List or read stories',
  description:
    'A story is all the documents about one event. Without `id`, ranks the stories among the chosen documents, whose ' +
    'figures count only those. With `id`, gives that whole story, with a summary of quoted sentences and its turns.',
  input: z.strictObject({
    id: id.optional().describe('One story to read; the other arguments are then ignored'),
    ...choosing,
    order: z.enum(STORY_ORDERS).default('hot').describe('`hot` favours recent documents'),
    limit: z.int().min(1).max(30).default(10),
    cursor: z.string().max(500).optional().describe('From the page before'),
  }),
  async run(library, { id, order, limit, cursor, ...chosen }) {
    const { store, settings } = library;
    if (id === undefined) {
      const selection = selectionOf(chosen, settings);
      await store.search.check(selection);
      const { items, ...page } = await store.stories.list(selection, { order, limit, cursor });
      return { ...page, stories: items.map((item) => describeStory(library, item)) };
    }
    const story = await store.stories.view(id, { timezone: settings.timezone });
    return {
      ...describeStory(library, story),
      summary: story.summary.map(({ text, document }) => ({ text, document: document.id })),
      earliest: cite(library, story.earliest),
      turns: story.milestones.map((turn) => cite(library, turn)),
      topSites: story.bySite.slice(0, TOP),
    };
  },
});

export const trends = tool({
  title: 'Volume and tone over time',
  description:
    'Counts the chosen documents, by default those of the last 7 days: by tone, by period and by site, with the ' +
    `stories that are hot or rising at the end of that time. \`series\` has the latest ${MAX_PERIODS} periods that ` +
    'have a document; `notInSeries` counts the documents that are earlier, or whose date is too vague.',
  input: z.strictObject({ ...choosing, by: z.enum(['hour', 'day', 'week', 'month']).default('day') }),
  async run({ store, settings }, { by, ...chosen }) {
    const selection = selectionOf(chosen.to === undefined ? { from: '7d', ...chosen } : chosen, settings);
    const [periods, sites] = (await store.search.tally(selection, [
      [by, 'sentiment'],
      ['site', 'sentiment'],
    ])) as [Tally, Tally];
    const series = countsBy<string>(periods)
      .sort((a, b) => a[0].localeCompare(b[0]))
      .slice(-MAX_PERIODS)
      .map(([period, counts]) => ({ period, ...counts }));
    const moving = await store.trends.stories(selection, TOP, Math.min((selection.to ?? Infinity) - 1, Date.now()));
    const [hot, rising] = [moving.hot, moving.rising].map((list) =>
      list.map(({ story, headline, attention, growth }) => ({ story, headline: short(headline), attention, growth })),
    );
    const { attentionHours, focusHours } = await store.trends.thresholds();
    return {
      total: countsOf(sites.rows),
      series,
      notInSeries: series.reduce((left, { all }) => left - all, periods.total),
      topSites: countsBy<string>(sites)
        .slice(0, TOP)
        .map(([site, counts]) => ({ site, ...counts })),
      hot,
      rising,
      units: `Attention is documents in ${attentionHours} hours, and growth is its change in ${focusHours} hours.`,
    };
  },
});

export const report = tool({
  title: 'Write a report',
  description:
    'A report in Markdown on one monitor or one story: volume against the previous period, tone, top stories and ' +
    'sites, share of voice, spread and key negative items. Pass on any warning of a gap in collection.',
  input: z.strictObject(reportRequest.shape),
  async run({ store, settings, appUrl }, request) {
    const written = await composeReport(store, request, { timezone: settings.timezone, appUrl });
    const text = writeMarkdown(written, false);
    const shown =
      text.length > REPORT_CHARACTERS
        ? `${text.slice(0, text.lastIndexOf('\n', REPORT_CHARACTERS))}\n\n[Cut short]\n`
        : text;
    return `${shown}\nIn full, with a link on every figure: ${appLink(appUrl, '/reports', request)}\n`;
  },
});

export const monitors = tool({
  title: 'List monitors',
  description: "The user's standing interests, such as a brand and its rivals, with the ids that the other tools take.",
  input: z.strictObject({ name: z.string().default('').describe('Only those whose name holds this') }),
  async run({ store }, { name: part }) {
    const all = (await store.monitors.list()).filter(({ name }) => name.toLowerCase().includes(part.toLowerCase()));
    const shown = all.slice(0, MAX_MONITORS);
    return {
      total: all.length,
      monitors: shown.map(({ id, name, query, rivals }) => ({
        id,
        name,
        query: short(query),
        rivals: rivals.map((rival) => rival.name),
      })),
    };
  },
});
