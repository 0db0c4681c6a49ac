import {
  ALERT_KINDS,
  type AlertFilter,
  type AlertKind,
  SEVERITIES,
  type Severity,
} from '../../../../src/domain/alert.ts';
import { idsFrom, listFrom } from '../../lib/url-state.ts';

export const TRAYS = ['open', 'mine', 'acknowledged', 'all'] as const;
export type Tray = (typeof TRAYS)[number];

export interface InboxState {
  /** By default the open ones. */
  tray?: Tray;
  monitor?: number;
  severity?: Severity;
  kind?: AlertKind;
  /** The one that is being read. A channel's message links to it. */
  alert?: number;
}

export function readInboxState(search: Record<string, unknown>): InboxState {
  return {
    tray: listFrom(search.tray, TRAYS)?.[0],
    monitor: idsFrom(search.monitor)?.[0],
    severity: listFrom(search.severity, SEVERITIES)?.[0],
    kind: listFrom(search.kind, ALERT_KINDS)?.[0],
    alert: idsFrom(search.alert)?.[0],
  };
}

export function filterOf({ tray = 'open', monitor, severity, kind }: InboxState, userId?: number): AlertFilter {
  return {
    ...{ open: { acknowledged: false }, mine: { assignee: userId }, acknowledged: { acknowledged: true }, all: {} }[
      tray
    ],
    monitor: monitor ? [monitor] : undefined,
    severity: severity && [severity],
    kind: kind && [kind],
  };
}
