import { ALERT_NAMES, type Alert, SEVERITIES, SEVERITY_NAMES, type Severity } from '../../domain/alert.ts';
import type { Settings } from '../../domain/settings.ts';
import { jsonLine } from '../../exchange/json-lines.ts';
import { formatInstant } from '../../text/zone.ts';
import { findMonitor } from '../find-monitor.ts';
import { printable, say, translate } from '../terminal.ts';
import { withStore } from '../with-store.ts';

interface Options {
  monitor?: string;
  severity?: Severity;
  open?: boolean;
  acknowledge?: boolean;
  limit: number;
  json?: boolean;
}

function formatAlert(alert: Alert, timezone: string): string {
  const { id, raisedAt, severity, kind, monitorName, reason, document, sources = [], acknowledged } = alert;
  const when = formatInstant(timezone, raisedAt).slice(0, 16).replace('T', ' ');
  const heading = [`#${id}`, when, translate(SEVERITY_NAMES[severity]), monitorName, translate(ALERT_NAMES[kind])];
  const lines = [
    [...heading, ...(acknowledged ? [`✓ ${acknowledged.by}`] : [])].join('  '),
    translate(reason),
    document?.title,
    document?.excerpt.text,
    document?.url,
    ...sources.map(({ name, error }) => (error ? `${name}: ${translate(error)}` : name)),
  ];
  return `${lines.flatMap((line) => (line ? printable(line).replace(/\s/g, ' ') : [])).join('\n')}\n\n`;
}

export function printAlerts(
  { monitor, severity, open, acknowledge, limit, json }: Options,
  settings: Settings,
): Promise<void> {
  return withStore(settings, async (store) => {
    const filter = {
      monitor: monitor === undefined ? undefined : [(await findMonitor(store, monitor)).id],
      severity: severity && SEVERITIES.slice(SEVERITIES.indexOf(severity)),
      acknowledged: open ? false : undefined,
    };
    const alerts = await store.alerts.list(filter, limit);
    if (!alerts.length) say({ en: 'There is no such alert.', zh: '没有符合条件的预警。' });
    process.stdout.write(
      alerts.map((alert) => (json ? jsonLine(alert) : formatAlert(alert, settings.timezone))).join(''),
    );
    if (acknowledge)
      await store.alerts.handle(
        alerts.map(({ id }) => id),
        { acknowledged: true },
        'command line',
      );
  });
}
