import type { Line, Section } from '../../../domain/report.ts';
import { type Draft, figure, line } from '../draft.ts';
import { tidy } from '../wording.ts';

async function ofMonitor(draft: Draft): Promise<Line[]> {
  const { t, store, selection, subject } = draft;
  if (!subject.monitor) return [[t('Tone is that of each document as a whole.', '情感倾向针对每篇信息的整体。')]];
  const query = tidy(subject.monitor.query, 400);
  const hidden = async (view: 'excluded' | 'filtered'): Promise<Line> => [
    figure(draft, await store.search.count({ ...selection, view }), { view }),
  ];
  const [excluded, filtered] = await Promise.all([hidden('excluded'), hidden('filtered')]);
  return [
    t(line`The monitor's query is: ${query}`, line`监测条件：${query}`),
    t(
      line`Left out of every figure: ${excluded} excluded by analysts, and ${filtered} filtered as irrelevant. Tone is toward the monitor's subject, as corrected by analysts.`,
      line`各项统计均不含分析员排除的 ${excluded} 篇和判为无关的 ${filtered} 篇。情感倾向针对监测对象，已计入分析员的更正。`,
    ),
  ];
}

export async function method(draft: Draft): Promise<Section> {
  const { t, selection, previous, moment, now } = draft;
  const before = previous && draft.days(previous.days);
  const lines: Line[] = [
    ...(await ofMonitor(draft)),
    [
      t(
        `Documents are articles and posts, reprints included, by their date of publication in ${selection.timezone}. `,
        `信息包括文章和帖子，含转载，按发布日期统计（时区 ${selection.timezone}）。`,
      ),
      before ? t(`The previous period is ${before}. `, `上期为${before}。`) : '',
      t('Tone, stories and reprints are judged by software, which can err.', '倾向、话题和转载由程序判断，可能有误。'),
    ],
    [
      t(
        `Made by Caifeng on ${moment(now)}. Each figure opens the documents that it counts; that list changes if more are collected, excluded or erased later. Quotations are unedited.`,
        `由采风生成于${moment(now)}。点击任一数字可查看其统计的信息；此后如有新采集、排除或清除，列表会随之变化。引文均为原文。`,
      ),
    ],
  ];
  return { title: t('About this report', '统计说明'), blocks: lines.map((each) => ({ type: 'footnote', line: each })) };
}
