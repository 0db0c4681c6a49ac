import { ALERT_NAMES, type Alert, SEVERITIES, SEVERITY_NAMES, type Severity } from '../../domain/alert.ts';
import type { Settings } from '../../domain/settings.ts';
import { jsonLine } from '../../exchange/json-lines.ts';
import type { Store } from '../../store/index.ts';
import { formatMinute } from '../../text/zone.ts';
import { findMonitor } from '../find.ts';
import { oneLine, say, translate } from '../terminal.ts';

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
  const when = formatMinute(timezone, raisedAt);
  const heading = [`#${id}`, when, translate(SEVERITY_NAMES[severity]), monitorName, translate(ALERT_NAMES[kind])];
  const lines = [
    [...heading, ...(acknowledged ? [`✓ ${acknowledged.by}`] : [])].join('  '),
    translate(reason),
    document?.title,
    document?.excerpt.text,
    document?.url,
    ...sources.map(({ name, error }) => (error ? `${name}: ${translate(error)}` : name)),
  ];
  return `${lines.flatMap((line) => (line ? oneLine(line) : [])).join('\n')}\n\n`;
}

export async function list(store: Store, { timezone }: Settings, options: Options): Promise<void> {
  const { monitor, severity, open, acknowledge, limit, json } = options;
  const filter = {
    monitor: monitor === undefined ? undefined : [(await findMonitor(store, monitor)).id],
    severity: severity && SEVERITIES.slice(SEVERITIES.indexOf(severity)),
    acknowledged: open ? false : undefined,
  };
  const alerts = await store.alerts.list(filter, limit);
  if (!alerts.length) say({ en: 'No alert matches.', zh: '没有符合条件的预警。' });
  process.stdout.write(alerts.map((alert) => (json ? jsonLine(alert) : formatAlert(alert, timezone))).join(''));
  const ids = alerts.map(({ id }) => id);
  if (acknowledge) await store.alerts.handle(ids, { acknowledged: true }, 'command line');
}
