import type { Cell, Line, Section, Table } from '../../../domain/report.ts';
import { shareOfVoice } from '../../voice.ts';
import { cell, countCells, type Draft, documents, line, link, toneBar } from '../draft.ts';
import { chiefOf, titleOf } from '../items.ts';
import { tidy } from '../wording.ts';

const ROWS = 10;

/** A story is named from this many of its documents in the report. */
const CANDIDATES = 30;

function ranking({ t }: Draft, name: string, percent: number, rows: Cell[][]): Table {
  const columns = [
    { title: name, percent },
    { title: '', percent: 76 - percent },
    { title: t('Documents', '篇数'), percent: 13, numeric: true },
    { title: t('Negative', '负面'), percent: 11, numeric: true },
  ];
  return { type: 'table', columns, rows };
}

/** Each is named by one of its documents in the report, so that an excluded one lends no headline. */
export async function topStories(draft: Draft): Promise<(Section & { sentence: Line }) | undefined> {
  const { t, store, selection, stories, subject } = draft;
  const [largest] = stories;
  if (subject.story || !largest) return undefined;
  const rows: Cell[][] = [];
  let sentence: Line = [];
  for (const [id, counts] of stories.slice(0, ROWS)) {
    const { items } = await store.search.list({ ...selection, story: [id] }, { order: 'oldest', limit: CANDIDATES });
    const chief = chiefOf(items);
    if (!chief) continue;
    const title = titleOf(draft, chief.document);
    rows.push([cell(title), toneBar(counts, largest[1].all), ...countCells(draft, counts, { story: [id] })]);
    if (id !== largest[0] || counts.all === stories[1]?.[1].all) continue;
    const size = documents(draft, counts.all, { story: [id] });
    sentence = t(line` The largest story is “${title}”, with ${size}.`, line`最大的话题是“${title}”，共 ${size}。`);
  }
  const blocks = [ranking(draft, t('Story', '话题'), 58, rows)];
  return { title: t('Top stories', '主要话题'), blocks, sentence };
}

export function topSites(draft: Draft): Section | undefined {
  const { t, sites } = draft;
  const [largest] = sites;
  if (!largest) return undefined;
  const rows = sites
    .slice(0, ROWS)
    .map(([site, counts]) => [
      cell(tidy(site)),
      toneBar(counts, largest[1].all),
      ...countCells(draft, counts, { site: [site] }),
    ]);
  return { title: t('Top sites', '主要站点'), blocks: [ranking(draft, t('Site', '站点'), 38, rows)] };
}

export async function voice(draft: Draft): Promise<Section | undefined> {
  const { t, store, selection, subject, percent } = draft;
  if (!subject.monitor?.rivals.length) return undefined;
  const voices = await shareOfVoice(store, { ...selection, monitor: subject.monitor.id });
  const counts = voices.map(({ count }) => count);
  const total = counts.reduce((sum, count) => sum + count);
  if (!total) return undefined;
  const rows = voices.map(({ rival, name, count, tones }) => [
    cell(tidy(name)),
    toneBar(tones, Math.max(...counts)),
    cell(link(draft, percent(count, total), { rival })),
    ...countCells(draft, { ...tones, all: count }, { rival }),
  ]);
  const table = ranking(draft, t('Name', '对象'), 28, rows);
  table.columns.splice(1, 1, { title: '', percent: 37 }, { title: t('Share', '份额'), percent: 11, numeric: true });
  const method = t(
    'A document that names several counts for each, with its tone toward that one.',
    '同时提及多方的信息分别计入各方，倾向针对各方分别判断。',
  );
  return { title: t('Share of voice', '声量份额'), blocks: [table, { type: 'footnote', line: [method] }] };
}
