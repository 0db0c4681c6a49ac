import { RULES, type RuleName } from '../../domain/alert.ts';
import { DEFAULT_DELIVERY, type Monitor, type MonitorChanges } from '../../domain/monitor.ts';
import type { Settings } from '../../domain/settings.ts';
import type { Store } from '../../store/index.ts';
import { type DeliveryFlags, deliveryOf } from '../delivery-flags.ts';
import { findChannelIds, findMonitor } from '../find.ts';
import { findSources } from '../find-sources.ts';
import { printJson, printRow } from '../rows.ts';
import { runJob } from '../run-job.ts';
import { say } from '../terminal.ts';

interface Options extends DeliveryFlags, Pick<MonitorChanges, 'name' | 'query' | 'discover' | 'crisis' | 'muted'> {
  mask?: string[];
  rival?: string[];
  source?: string[];
  topic?: number;
  channel?: string[];
  rules?: RuleName[];
}

/** `=WHO` after a space or a bracket is part of a query. */
function rivalOf(text: string): { name: string; query: string } {
  const [, name = text, query = text] = /^([^=]*[^=\s(:-])\s?=(.+)$/s.exec(text.replace(/ = /, '=')) ?? [];
  return { name: name.trim(), query };
}

async function changesOf(
  store: Store,
  { mask, rival, source, channel, rules, topic, minSeverity, quietHours, digest, holdCritical, ...plain }: Options,
  delivery = DEFAULT_DELIVERY,
): Promise<MonitorChanges> {
  return {
    ...plain,
    masks: mask,
    rivals: rival?.map(rivalOf),
    topic: topic === 0 ? null : topic,
    sourceIds: source && (await findSources(store, source)).map(({ id }) => id),
    channelIds: channel && (await findChannelIds(store, channel)),
    delivery: deliveryOf(delivery, { minSeverity, quietHours, digest, holdCritical }),
    rules: rules && Object.fromEntries(RULES.map((rule) => [rule, { on: rules.includes(rule) }])),
  };
}

async function fill(store: Store, settings: Settings, { id, name, fillJob }: Monitor): Promise<void> {
  if (fillJob) await runJob(store, settings, fillJob, { en: 'Filling from history', zh: '正在回溯历史文章' });
  const count = await store.search.count({ monitor: id, timezone: settings.timezone });
  say({ en: `${name} has ${count} ${count === 1 ? 'match' : 'matches'}.`, zh: `“${name}”现有 ${count} 篇文章。` });
}

export async function addMonitor(
  store: Store,
  settings: Settings,
  options: Options & { name: string; query: string },
): Promise<void> {
  const { name, query } = options;
  const monitor = await store.monitors.add({ ...(await changesOf(store, options)), name, query });
  printRow(monitor.id);
  await fill(store, settings, monitor);
}

export async function editMonitor(store: Store, settings: Settings, which: string, options: Options): Promise<void> {
  const { id, delivery } = await findMonitor(store, which);
  await fill(store, settings, await store.monitors.update(id, await changesOf(store, options, delivery)));
}

export async function removeMonitor(store: Store, which: string): Promise<void> {
  const { id, name } = await findMonitor(store, which);
  await store.monitors.remove(id);
  say({ en: `Removed ${name}.`, zh: `已删除“${name}”。` });
}

export async function listMonitors(store: Store, { timezone }: Settings, { json }: { json?: boolean }): Promise<void> {
  const monitors = await store.monitors.list();
  if (!monitors.length)
    say({
      en: 'There is no monitor yet: try `caifeng monitor add NAME`.',
      zh: '还没有监测方案，可用 `caifeng monitor add 名称` 添加。',
    });
  for (const monitor of monitors) {
    const { id, name, query } = monitor;
    const matches = await store.search.count({ monitor: id, timezone });
    if (json) printJson({ ...monitor, matches });
    else printRow(id, name, matches, query);
  }
}
