import { once } from 'node:events';
import { startServer } from '../../api/server.ts';
import { APP_URL_STATE } from '../../domain/channel.ts';
import type { Settings } from '../../domain/settings.ts';
import type { Store } from '../../store/index.ts';
import { reportFailure, say, translate } from '../terminal.ts';
import { untilInterrupted, withPipeline } from '../with-pipeline.ts';
import { withStore } from '../with-store.ts';

export interface StartOptions {
  port: number;
  host: string;
  demo?: boolean;
}

function printAddress({ url, setupUrl }: { url: string; setupUrl?: string }): void {
  const message = setupUrl
    ? { en: `Open this link to create the admin account: ${setupUrl}`, zh: `请打开此链接创建管理员账号：${setupUrl}` }
    : { en: `Caifeng is running at ${url}`, zh: `采风正在运行：${url}` };
  console.log(translate(message));
}

async function serve(store: Store, settings: Settings, options: StartOptions, interrupted: AbortSignal): Promise<void> {
  const server = await startServer({
    ...options,
    store,
    settings,
    publicUrl: settings.publicUrl,
    onError: reportFailure,
  });
  try {
    await store.state.put(APP_URL_STATE, settings.publicUrl ?? server.url);
    await withPipeline({ store, settings, scheduled: true }, async () => {
      printAddress(server);
      if (!interrupted.aborted) await once(interrupted, 'abort');
      say({ en: 'Stopping…', zh: '正在停止…' });
    });
  } finally {
    await server.close();
  }
}

export async function start(options: StartOptions, settings: Settings): Promise<void> {
  const interrupted = untilInterrupted();
  if (!options.demo) return withStore(settings, (store) => serve(store, settings, options, interrupted));
  const { withDemo } = await import('./demo.ts');
  return withDemo(settings, (store, demoSettings) => serve(store, demoSettings, options, interrupted));
}
