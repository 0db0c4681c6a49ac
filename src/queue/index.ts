import type { Warn } from '../domain/async.ts';
import { Problem } from '../domain/problem.ts';
import type { Settings } from '../domain/settings.ts';
import type { Store } from '../store/index.ts';
import { createEmbeddedQueue } from './embedded.ts';
import type { Queue } from './queue.ts';

export async function openQueue(
  store: Store,
  worker: string,
  { database, broker }: Pick<Settings, 'database' | 'broker'>,
  warn: Warn,
): Promise<Queue> {
  if (!broker) return createEmbeddedQueue(store, worker);
  if (database) return (await import('./rabbit/rabbit.ts')).openRabbitQueue(store, worker, broker, warn);
  throw new Problem('invalid', {
    en: '--broker needs --database too: the embedded store cannot be shared between machines.',
    zh: '使用 --broker 时必须同时指定 --database：内置数据库无法在多台机器之间共享。',
  });
}
