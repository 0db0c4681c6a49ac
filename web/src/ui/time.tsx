import { type ReactNode, useSyncExternalStore } from 'react';
import { formatDay, formatMoment, formatRecent, isBareDate, MINUTE_MS } from '../lib/time.ts';

const TICK_MS = MINUTE_MS / 4;
const listeners = new Set<() => void>();
let ticks = 0;

// One timer moves every "5 min ago" on the screen.
setInterval(() => {
  ticks += 1;
  for (const listener of listeners) listener();
}, TICK_MS);

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

interface Props {
  /** Milliseconds, ISO 8601, or a bare date, which is shown without an invented hour. */
  value: number | string;
  full?: boolean;
}

export function Time({ value, full }: Props): ReactNode {
  useSyncExternalStore(subscribe, () => ticks);
  const date = new Date(value);
  if (Number.isNaN(date.getTime())) return null;
  if (isBareDate(value)) return <time dateTime={value}>{formatDay(value, full ? undefined : Date.now())}</time>;
  const moment = formatMoment(date.getTime());
  return (
    <time dateTime={date.toISOString()} title={moment}>
      {full ? moment : formatRecent(date.getTime(), Date.now())}
    </time>
  );
}
