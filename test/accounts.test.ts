import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../src/store/index.ts';
import { startApi } from './support/api.ts';
import { runCli, spawnCli } from './support/cli.ts';
import { tempFolder } from './support/folder.ts';

test('the command line manages accounts while a server runs on the same folder', async () => {
  const data = tempFolder();
  const store = await openStore({ data });
  onTestFinished(() => store.close());
  const api = await startApi({ store });
  const caifeng = (...args: string[]) => runCli([...args, '--data', data]);

  const added = await caifeng('user', 'add', 'Lin', '--role', 'Admin');
  const browser = api.client();
  const state = await browser.call('POST /session', { body: { name: 'lin', password: added.stdout.trim() } });
  expect(state).toMatchObject({ user: { role: 'admin' }, needsSetup: false });

  const reset = spawnCli(['user', 'reset-password', 'lin', '--password-stdin', '--data', data]);
  reset.child.stdin.end('a new password\r\n');
  expect(await reset.exited).toMatchObject({ code: 0, stdout: '' });
  expect(await browser.refusal('GET /sources')).toMatchObject({ status: 401 });
  await browser.call('POST /session', { body: { name: 'lin', password: 'a new password' } });

  const created = await caifeng('token', 'create', 'lin', '--role', 'viewer', '--name', 'Prometheus');
  const scrape = () => fetch(`${api.url}/metrics`, { headers: { authorization: `Bearer ${created.stdout.trim()}` } });
  expect(await (await scrape()).text()).toContain('\ncaifeng_tasks{queue="extract",state="waiting"} 0\n');
  const [id, ...rest] = (await caifeng('token', 'list')).stdout.trim().split('\t');
  expect(rest).toEqual(['Lin', 'viewer', 'Prometheus']);
  await caifeng('token', 'revoke', id!);
  expect((await scrape()).status).toBe(401);

  expect(await caifeng('user', 'reset-password', 'nobody')).toEqual({
    code: 1,
    stdout: '',
    stderr: 'There is no user named nobody: `caifeng user list` shows who there is.\n',
  });
});
