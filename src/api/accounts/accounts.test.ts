import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startApi } from '../../../test/support/api.ts';
import { tempFolder } from '../../../test/support/folder.ts';
import { describeStores } from '../../../test/support/store.ts';
import { openStore } from '../../store/index.ts';

const password = 'correct horse 电池';
const tokenIn = (setupUrl?: string) => new URL(setupUrl!).hash.slice(1);

describeStores('accounts', (open) => {
  test('of two setup links used at once, one creates the admin', async () => {
    const store = await open();
    const servers = [await startApi({ store }), await startApi({ store })];
    const stranger = servers[0]!.client();
    expect(await stranger.call('GET /session')).toMatchObject({ needsSetup: true, timezone: 'Asia/Shanghai' });
    expect(await stranger.refusal('POST /setup', { body: { token: '', name: 'x', password } })).toMatchObject({
      status: 400,
    });

    const responses = await Promise.all(
      servers.map(({ client, setupUrl }, index) =>
        client().send('POST /setup', { body: { token: tokenIn(setupUrl), name: `admin ${index}`, password } }),
      ),
    );
    expect(responses.map((response) => response.status).sort()).toEqual([200, 409]);
    expect(await store.users.list()).toMatchObject([{ role: 'admin' }]);
    expect((await startApi({ store })).setupUrl).toBeUndefined();
  });

  test('the last admin stays, even when two are removed at once', async () => {
    const { store, as } = await startApi({ store: await open() });
    const [first, second] = [await as('admin'), await as('admin')];
    await Promise.allSettled([
      store.users.remove(first.user.id),
      store.users.update(second.user.id, { role: 'viewer' }),
    ]);
    const admins = (await store.users.list()).filter((user) => user.role === 'admin');
    expect(admins).toHaveLength(1);

    const last = admins[0]!.id === first.user.id ? first : second;
    const params = { id: last.user.id };
    expect(await last.refusal('DELETE /users/{id}', { params })).toMatchObject({ status: 409 });
    expect(await last.refusal('PATCH /users/{id}', { params, body: { role: 'analyst' } })).toMatchObject({
      status: 409,
    });
    expect((await last.call('GET /session')).user?.role).toBe('admin');
  });

  test('a token is limited by its own role and by its user, until it is revoked', async () => {
    const api = await startApi({ store: await open() });
    const [admin, analyst, other] = [await api.as('admin'), await api.as('analyst'), await api.as('analyst')];
    expect(await analyst.refusal('POST /tokens', { body: { name: 'a', role: 'admin' } })).toMatchObject({
      status: 400,
    });
    const { id, secret } = await analyst.call('POST /tokens', { body: { name: 'script', days: 30 } });
    const script = api.client({ authorization: `Bearer ${secret}` });
    for (const [role, effective] of [
      ['admin', 'analyst'],
      ['viewer', 'viewer'],
    ] as const) {
      await admin.call('PATCH /users/{id}', { params: { id: analyst.user.id }, body: { role } });
      expect((await script.call('GET /session')).user?.role).toBe(effective);
    }

    expect((await other.call('GET /tokens')).items).toEqual([]);
    expect(await other.refusal('DELETE /tokens/{id}', { params: { id } })).toMatchObject({ status: 404 });
    const { items } = await admin.call('GET /tokens');
    expect(items).toMatchObject([{ id, name: 'script', userName: analyst.user.name }]);
    expect(JSON.stringify(items)).not.toContain(secret);
    await admin.call('DELETE /tokens/{id}', { params: { id } });
    expect(await script.refusal('GET /sources')).toMatchObject({ status: 401 });
  });

  test('a session ends when it expires, or its user is removed', async () => {
    const api = await startApi({ store: await open() });
    const [admin, idle, removed] = [await api.as('admin'), await api.as('viewer'), await api.as('viewer')];
    const [session] = await api.store.credentials.list({ userId: idle.user.id });
    await api.store.credentials.touch(session!.id, Date.now() - 1);
    await admin.call('DELETE /users/{id}', { params: { id: removed.user.id } });
    for (const client of [idle, removed]) expect(await client.refusal('GET /sources')).toMatchObject({ status: 401 });
  });
});

test('from the setup link to a changed password, with no secret on disk', async () => {
  const data = tempFolder();
  const store = await openStore({ data });
  onTestFinished(() => store.close());
  const api = await startApi({ store });
  const [desk, phone] = [api.client(), api.client()];
  const token = tokenIn(api.setupUrl);
  const weak = await desk.refusal('POST /setup', { body: { token, name: 'Lin', password: 'short' } });
  expect(weak).toMatchObject({ status: 400, details: { field: 'password' } });
  await desk.call('POST /setup', { body: { token, name: ' Lin ', password } });
  expect(await desk.call('GET /session')).toMatchObject({ user: { name: 'Lin', role: 'admin' }, needsSetup: false });

  const signIn = await phone.send('POST /session', { body: { name: 'ＬＩＮ', password } });
  expect(signIn.headers.get('set-cookie')).toMatch(/; HttpOnly; SameSite=Strict$/);
  expect((await desk.call('GET /account/sessions')).items.map((session) => session.current)).toEqual([true, false]);

  const { secret } = await desk.call('POST /tokens', { body: { name: 'script' } });
  const stored = readdirSync(data)
    .filter((name) => name.startsWith('caifeng.db'))
    .map((name) => readFileSync(join(data, name), 'utf8'))
    .join('');
  expect(stored).toContain('scrypt$');
  for (const text of [password, token, secret, desk.headers.cookie!.split('=')[1]!])
    expect(stored.includes(text)).toBe(false);

  const change = { current: 'a wrong guess', password: 'another password' };
  expect(await desk.refusal('PUT /account/password', { body: change })).toMatchObject({
    details: { field: 'current' },
  });
  await desk.call('PUT /account/password', { body: { ...change, current: password } });
  expect(await phone.refusal('GET /sources')).toMatchObject({ status: 401 });
  await phone.call('POST /session', { body: { name: 'lin', password: change.password } });

  const copied = api.client({ ...desk.headers });
  await copied.call('GET /sources');
  await desk.call('DELETE /session');
  expect(await copied.refusal('GET /sources')).toMatchObject({ status: 401 });
});

test('names are unique in any case, and hold nothing invisible', async () => {
  const admin = await (await startApi()).as('admin');
  const user = await admin.call('POST /users', { body: { name: '小林', password, role: 'analyst' } });
  const rename = (name: string) => admin.refusal('PATCH /users/{id}', { params: { id: user.id }, body: { name } });
  expect(await rename(admin.user.name.toUpperCase())).toMatchObject({ status: 409, details: { field: 'name' } });
  expect(await rename('小\u200b林')).toMatchObject({ status: 400, details: { field: 'name' } });
  expect((await admin.call('GET /users')).items).toMatchObject([admin.user, user]);
});

test('wrong passwords are limited, even when sent at once, without locking out another address', async () => {
  const api = await startApi({ publicUrl: 'https://news.example' });
  await (await api.as('admin')).call('POST /users', { body: { name: 'lin', password, role: 'viewer' } });
  const signIn = (address: string, typed: string) =>
    api
      .client({ 'x-forwarded-for': address, origin: 'https://news.example' })
      .send('POST /session', { body: { name: 'lin', password: typed } });

  const guesses = await Promise.all(Array.from({ length: 7 }, (_, index) => signIn('192.0.2.1', `guess ${index}`)));
  expect(guesses.map((response) => response.status).sort()).toEqual([401, 401, 401, 401, 401, 429, 429]);
  expect(Number(guesses.find((response) => response.status === 429)?.headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await signIn('192.0.2.2', password)).headers.get('set-cookie')).toContain('; Secure');
});
