import type { Gap } from '../../../domain/activity.ts';
import type { Line } from '../../../domain/report.ts';
import type { Draft } from '../draft.ts';
import { appLink } from '../links.ts';
import { tidy } from '../wording.ts';

/** The longest are listed, and the others counted. */
const LISTED_OUTAGES = 3;
const NAMED_SOURCES = 3;

interface Outage {
  since: number;
  until: number;
  sourceIds: Set<number>;
}

/** Gaps that overlap become one, cut to the period. */
function outagesOf(gaps: Gap[], from: number, to: number): Outage[] {
  const outages: Outage[] = [];
  for (const gap of gaps.toSorted((a, b) => a.since - b.since)) {
    const [since, until] = [Math.max(from, gap.since), Math.min(to, gap.until)];
    const last = outages.at(-1);
    if (since >= until) continue;
    if (!last || since > last.until) outages.push({ since, until, sourceIds: new Set([gap.sourceId]) });
    else Object.assign(last, { until: Math.max(last.until, until), sourceIds: last.sourceIds.add(gap.sourceId) });
  }
  return outages;
}

async function collection(draft: Draft): Promise<Line[]> {
  const { t, store, subject, selection, previous, now, moment, counted, appUrl } = draft;
  const { from = 0, to = 0 } = selection;
  const { sourceIds = [], ownSourceIds = [] } = subject.monitor ?? {};
  const { names, gaps } = await store.reports.coverage(
    sourceIds.length ? [...sourceIds, ...ownSourceIds] : undefined,
    now,
  );
  if (!names.size) {
    const en = 'No source is being collected, so only documents that were imported or stored earlier are counted.';
    return [[t(en, '当前没有采集来源，仅统计导入或此前入库的信息。')]];
  }
  const notice = (ids: Set<number>, say: (sources: string) => string): Line => {
    const named = [...ids].slice(0, NAMED_SOURCES).map((id) => tidy(names.get(id) ?? '', 40));
    const text = named.join(t(', ', '、')) + (ids.size > NAMED_SOURCES ? t(' and others', '等') : '');
    const sources = say(counted(ids.size, 'source', '个来源'));
    return [sources, t(' (', '（'), { text, href: appLink(appUrl, '/sources') }, t(').', '）。')];
  };

  const lines: Line[] = [];
  const firsts = gaps.filter(({ since }) => !since);
  const [late] = outagesOf(firsts, from, to);
  if (late) {
    lines.push(
      notice(late.sourceIds, (sources) =>
        t(
          `Collection from ${sources} had not begun at the start of this period, so earlier items may be missing`,
          `${sources}在本期开始时尚未采集，较早的信息可能缺失`,
        ),
      ),
    );
  }
  const breaks = gaps.filter(({ since }) => since);
  const outages = outagesOf(breaks, from, to).sort((a, b) => b.until - b.since - (a.until - a.since));
  for (const { since, until, sourceIds } of outages.slice(0, LISTED_OUTAGES).sort((a, b) => a.since - b.since)) {
    lines.push(
      notice(sourceIds, (sources) =>
        t(
          `Between ${moment(since)} and ${moment(until)} there was a gap in collection from ${sources}, so items may be missing`,
          `${moment(since)}至${moment(until)}，${sources}的采集有中断，信息可能缺失`,
        ),
      ),
    );
  }
  const more = outages.length - LISTED_OUTAGES;
  if (more > 0) lines.push([t(`Shorter gaps: ${more}.`, `另有 ${more} 次较短的中断。`)]);
  if (previous && outagesOf(gaps, previous.within.from ?? 0, from).length) {
    const en =
      'The previous period was not collected in full, so a change may reflect collection rather than coverage.';
    lines.push([t(en, '上期采集不完整，环比变化可能源于采集而非报道量。')]);
  }
  return lines;
}

/** All that makes the figures less than the whole truth. */
export async function notices(draft: Draft): Promise<Line[]> {
  const { t, now, moment, selection, subject, previous, counts } = draft;
  const lines: Line[] = [];
  if (previous && now < (selection.to ?? 0)) {
    const en = `The period has not ended: its figures run to ${moment(now)}, and no change is worked out.`;
    lines.push([t(en, `本期尚未结束：数据截至${moment(now)}，不计算环比。`)]);
  }
  if (subject.monitor?.fillJob) {
    lines.push([t('The monitor is still being filled from history.', '监测方案仍在回溯历史数据，统计尚不完整。')]);
  }
  if (counts.negative + counts.neutral + counts.positive < counts.all) {
    lines.push([t('Some documents have not been analysed yet, and have no tone.', '部分信息尚未分析，暂无情感倾向。')]);
  }
  return [...lines, ...(await collection(draft))];
}
