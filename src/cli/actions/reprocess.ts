import type { Settings } from '../../domain/settings.ts';
import { findSources } from '../find-sources.ts';
import { runJob } from '../run-job.ts';
import { say } from '../terminal.ts';
import { withStore } from '../with-store.ts';

export function reprocess(names: string[], settings: Settings): Promise<void> {
  return withStore(settings, async (store) => {
    const sourceIds = names.length ? (await findSources(store, names)).map(({ id }) => id) : undefined;
    const id = await store.jobs.start('reprocess', { sourceIds });
    const { done } = await runJob(store, settings, id, { en: 'Reading pages again', zh: '正在重新解析网页' });
    say({ en: `Read ${done} pages again.`, zh: `已重新解析 ${done} 个网页。` });
  });
}
