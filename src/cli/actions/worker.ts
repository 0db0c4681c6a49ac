import { once } from 'node:events';
import type { Settings } from '../../domain/settings.ts';
import type { Role } from '../../domain/task.ts';
import { say, WrongCall } from '../terminal.ts';
import { untilInterrupted, withPipeline } from '../with-pipeline.ts';
import { withStore } from '../with-store.ts';

export async function worker(roles: Role[], settings: Settings): Promise<void> {
  if (!settings.database) {
    throw new WrongCall({
      en: 'A worker joins a cluster: give it the same --database and --broker as `start`.',
      zh: '工作进程用于加入集群：请指定与 `start` 相同的 --database 和 --broker。',
    });
  }
  const interrupted = untilInterrupted();
  await withStore(settings, (store) =>
    withPipeline({ store, settings, roles, scheduled: true }, async () => {
      say({ en: `Working on: ${roles.join(', ')}.`, zh: `已加入集群，负责：${roles.join('、')}。` });
      if (!interrupted.aborted) await once(interrupted, 'abort');
      say({ en: 'Finishing the work in hand…', zh: '正在完成手头的任务…' });
    }),
  );
}
