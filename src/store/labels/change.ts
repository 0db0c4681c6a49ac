import { LABELS_STATE } from '../../domain/model.ts';
import { Problem } from '../../domain/problem.ts';
import { isFrozen } from '../analysis/frozen.ts';
import type { Session } from '../engine/session.ts';
import { putState } from '../state/state.ts';

export async function refuseIfFrozen(session: Session): Promise<void> {
  if (!(await isFrozen(session))) return;
  throw new Problem('conflict', {
    en: 'Analysis is frozen, so models and seed words cannot change until it is unfrozen.',
    zh: '分析已冻结，解除冻结前不能更改模型或种子词。',
  });
}

/** Call it before reading what is to change: it also makes changes from different processes take turns. */
export function beginChange(session: Session): Promise<void> {
  return putState(session, LABELS_STATE);
}
