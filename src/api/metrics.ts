import { VERSION } from '../domain/version.ts';
import type { Store } from '../store/index.ts';

export const METRICS_TYPE = 'text/plain; version=0.0.4; charset=utf-8';

type Sample = [value: number, labels?: Record<string, string>];

/** Prometheus's text format, in which a name that ends in `_total` is a counter. */
function metric(name: string, help: string, samples: Sample[]): string {
  const lines = samples.map(([value, labels = {}]) => {
    const pairs = Object.entries(labels).map(([key, text]) => `${key}=${JSON.stringify(text)}`);
    return `${name}${pairs.length ? `{${pairs.join(',')}}` : ''} ${value}\n`;
  });
  return `# HELP ${name} ${help}\n# TYPE ${name} ${name.endsWith('_total') ? 'counter' : 'gauge'}\n${lines.join('')}`;
}

export async function renderMetrics(store: Store): Promise<string> {
  const [queues, workers, sources] = await Promise.all([
    store.tasks.depths(),
    store.workers.list(),
    store.sources.list(),
  ]);
  const tasks = queues.flatMap(({ queue, ...states }) =>
    Object.entries(states).map(([state, count]): Sample => [count, { queue, state }]),
  );
  const done = workers.flatMap(({ id, done }) =>
    Object.entries(done).map(([role, count]): Sample => [count, { worker: id, role }]),
  );
  const states = sources.map(({ paused, failures }) => (paused ? 'paused' : failures ? 'failing' : 'healthy'));
  const bySourceState = ['healthy', 'failing', 'paused'].map(
    (state): Sample => [states.filter((each) => each === state).length, { state }],
  );
  const collected = sources.reduce((sum, source) => sum + source.documents, 0);
  const { user, system } = process.cpuUsage();
  return [
    metric('caifeng_build_info', 'The running version.', [[1, { version: VERSION }]]),
    metric('caifeng_tasks', 'Tasks in each queue.', tasks),
    metric('caifeng_workers', 'Live processes.', [[workers.length]]),
    metric('caifeng_worker_done_total', 'Pages and tasks that each live process has finished.', done),
    metric('caifeng_sources', 'Sources, by how their latest run went.', bySourceState),
    metric('caifeng_source_documents', 'Documents that the present sources have brought.', [[collected]]),
    metric('process_cpu_seconds_total', 'CPU time of this process.', [[(user + system) / 1e6]]),
    metric('process_resident_memory_bytes', 'Memory of this process.', [[process.memoryUsage.rss()]]),
    metric('process_start_time_seconds', 'When this process started.', [[Math.round(performance.timeOrigin / 1000)]]),
  ].join('');
}
