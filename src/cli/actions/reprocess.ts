import type { Settings } from '../../domain/settings.ts';
import type { Store } from '../../store/index.ts';
import { findSources } from '../find-sources.ts';
import { runJob } from '../run-job.ts';
import { say } from '../terminal.ts';

export async function reprocess(store: Store, settings: Settings, names: string[]): Promise<void> {
  const sourceIds = names.length ? (await findSources(store, names)).map(({ id }) => id) : undefined;
  const id = await store.jobs.start('reprocess', { sourceIds });
  const { done } = await runJob(store, settings, id, { en: 'Reading pages again', zh: '正在重新解析网页' });
  say({ en: `Read ${done} pages again.`, zh: `已重新解析 ${done} 个网页。` });
}
