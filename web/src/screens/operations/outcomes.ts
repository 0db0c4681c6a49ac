import type { Outcome } from '../../../../src/domain/activity.ts';
import { TALLY_NAMES } from '../../../../src/domain/source.ts';
import { say, t } from '../../lib/i18n.ts';
import type { Hue } from '../../ui/badge.tsx';

type Kind = Outcome['outcome'];

export function outcomeName(outcome: Kind): string {
  if (outcome === 'retry') return t('Will retry', '稍后重试');
  const name = say(TALLY_NAMES[outcome]);
  return t(name.charAt(0).toUpperCase() + name.slice(1), name);
}

export const OUTCOME_HUES: Partial<Record<Kind, Hue>> = {
  stored: 'positive',
  revised: 'accent',
  retry: 'warning',
  'too-large': 'warning',
  unreadable: 'warning',
  failed: 'negative',
};
