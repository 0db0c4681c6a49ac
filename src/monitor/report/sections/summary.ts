import type { Block, Line, Link } from '../../../domain/report.ts';
import type { Selection } from '../../../domain/selection.ts';
import { type Counts, type Draft, documents, figure, line, link } from '../draft.ts';

const NEGATIVE: Partial<Selection> = { sentiment: ['negative'] };

/** Such as "+25%". There is none against nothing, or while the period is still filling. */
export function changeOf(draft: Draft, which: keyof Counts): Link | undefined {
  const { counts, previous, selection, now, percent } = draft;
  const before = previous?.counts[which];
  if (!before || now < (selection.to ?? 0)) return undefined;
  const change = counts[which] - before;
  const text = `${change > 0 ? '+' : change < 0 ? '−' : ''}${percent(Math.abs(change), before)}`;
  return link(draft, text, which === 'all' ? {} : { sentiment: [which] });
}

export function previousFigure(draft: Draft, which: keyof Counts): Link | undefined {
  const { previous } = draft;
  const sentiment = which === 'all' ? undefined : [which];
  return previous && figure(draft, previous.counts[which], { ...previous.within, sentiment });
}

function against(draft: Draft, which: keyof Counts): Line {
  const [before, change] = [previousFigure(draft, which), changeOf(draft, which)];
  if (!before) return [];
  return [...draft.t(line`Previous ${before}`, line`上期 ${before}`), ...(change ? [' · ', change] : [])];
}

export function keyFigures(draft: Draft): Block {
  const { t, number, counts, sites, stories, subject } = draft;
  const figures = [
    { label: t('Documents', '信息总量'), value: figure(draft, counts.all), detail: against(draft, 'all') },
    {
      label: t('Negative', '负面信息'),
      value: figure(draft, counts.negative, NEGATIVE),
      detail: against(draft, 'negative'),
    },
    { label: t('Sites', '站点'), value: link(draft, number(sites.length)), detail: [] },
    { label: t('Stories', '话题'), value: link(draft, number(stories.length)), detail: [] },
  ];
  return { type: 'figures', figures: subject.story ? figures.slice(0, -1) : figures };
}

export function volumeSentence(draft: Draft): Line {
  const { t, counts, percent } = draft;
  const all = documents(draft, counts.all);
  const [before, change] = [previousFigure(draft, 'all'), changeOf(draft, 'all')];
  const by = change ? t(line` (${change})`, line`（环比 ${change}）`) : [];
  const compared = before
    ? t(line`, against ${before} in the previous period${by}`, line`，上期 ${before} 篇${by}`)
    : [];
  if (!counts.all) {
    return t(
      line`Nothing was found for this period: ${all}${compared}.`,
      line`本期没有相关信息：共 ${all}${compared}。`,
    );
  }
  const negative = figure(draft, counts.negative, NEGATIVE);
  const share = link(draft, percent(counts.negative, counts.all), NEGATIVE);
  return t(
    line`This period has ${all}${compared}. ${negative} ${counts.negative === 1 ? 'is' : 'are'} negative (${share}).`,
    line`本期共有相关信息 ${all}${compared}。其中负面 ${negative} 篇，占 ${share}。`,
  );
}
