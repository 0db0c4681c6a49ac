import type { ReactNode } from 'react';
import type { Round } from '../../../../../src/domain/model.ts';
import { t } from '../../../lib/i18n.ts';
import { formatShare } from '../../../lib/units.ts';
import { Time } from '../../../ui/time.tsx';

/** What the latest attempt at learning came to. */
export function LastRound({ round: { at, outcome, scores, currentScores } }: { round: Round }): ReactNode {
  const outcomes = {
    adopted: t('the new model was better, and is in use.', '新模型更好，已启用。'),
    'too-little': t(
      'there was too little to learn from. Correct more documents in the reader.',
      '可供学习的材料太少，请在阅读页多纠正一些文档。',
    ),
    'no-better': t('the new model was no better, so nothing changed.', '新模型并不更好，未作更换。'),
    drifts: t(
      'the new model strayed too far from the present one, so nothing changed.',
      '新模型与当前模型偏离过大，未作更换。',
    ),
    superseded: t('the model was changed meanwhile, so the result was dropped.', '期间模型已被更换，结果作废。'),
  };
  const [after, before] = [scores, currentScores].map((each) => each && formatShare(each.accuracy, 1));
  return (
    <>
      {t('Last round, ', '上一轮（')}
      <Time value={at} />
      {t(': ', '）：')}
      {outcomes[outcome]}
      {after && before && t(` Accuracy: ${after} against ${before}.`, `准确率 ${after}，原模型 ${before}。`)}
    </>
  );
}
