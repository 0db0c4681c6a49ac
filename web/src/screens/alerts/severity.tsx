import type { ReactNode } from 'react';
import { SEVERITIES, SEVERITY_NAMES, type Severity } from '../../../../src/domain/alert.ts';
import { say } from '../../lib/i18n.ts';
import { Badge } from '../../ui/badge.tsx';

export const SEVERITY_HUES = { info: 'accent', warning: 'warning', critical: 'negative' } as const;

export function severityOptions(): { value: Severity; label: string }[] {
  return SEVERITIES.map((value) => ({ value, label: say(SEVERITY_NAMES[value]) }));
}

export function SeverityBadge({ severity }: { severity: Severity }): ReactNode {
  return <Badge hue={SEVERITY_HUES[severity]}>{say(SEVERITY_NAMES[severity])}</Badge>;
}
