import type { Context } from './context.ts';

export async function sendReports({ store, settings, pool, warn }: Context): Promise<void> {
  if (!(await store.schedules.list()).length) return;
  const [{ sendDue }, { appUrlFor }] = await Promise.all([
    import('../monitor/report/send.ts'),
    import('../monitor/report/app-url.ts'),
  ]);
  const setting = { timezone: settings.timezone, appUrl: await appUrlFor(store, settings) };
  await sendDue({ ...setting, store, write: (report, format) => pool.run('writeReport', report, format) }, warn);
}
