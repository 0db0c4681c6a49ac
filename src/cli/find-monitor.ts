import { nameKey } from '../domain/account.ts';
import type { Monitor } from '../domain/monitor.ts';
import { notFound } from '../domain/problem.ts';
import type { Store } from '../store/index.ts';

/** The monitor that a user has named. A name such as 360 outranks an id. */
export async function findMonitor(store: Store, which: string): Promise<Monitor> {
  const all = await store.monitors.list();
  const monitor =
    all.find(({ name }) => nameKey(name) === nameKey(which)) ?? all.find(({ id }) => String(id) === which);
  if (!monitor) throw notFound({ en: `monitor: ${which}`, zh: `监测方案：${which}` });
  return monitor;
}
