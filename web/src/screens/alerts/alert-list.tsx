import { type ReactNode, useEffect, useState } from 'react';
import type { Alert } from '../../../../src/domain/alert.ts';
import { t } from '../../lib/i18n.ts';
import { AlertRow } from './alert-row.tsx';
import type { InboxState } from './state.ts';

/** Arrivals wait this long after the pointer moved in the list, so that a click acknowledges the alert it aimed at. */
const HOLD_MS = 3000;

export function AlertList({ alerts, state }: { alerts: Alert[]; state: InboxState }): ReactNode {
  const [hold, setHold] = useState<{ newest: number; at: number }>();
  useEffect(() => {
    if (!hold) return;
    const timer = setTimeout(() => setHold(undefined), HOLD_MS);
    return () => clearTimeout(timer);
  }, [hold]);

  const shown = alerts.filter(({ id }) => !hold || id <= hold.newest);
  function touch(): void {
    const at = Date.now();
    if (shown[0] && (!hold || at - hold.at > HOLD_MS / 3)) setHold({ newest: shown[0].id, at });
  }

  return (
    <ul className="plain-list" aria-label={t('Alerts', '预警')} onPointerMove={touch}>
      {shown.map((alert) => (
        <AlertRow key={alert.id} alert={alert} state={state} />
      ))}
    </ul>
  );
}
