import { expect, test } from 'vitest';
import { startApi } from '../../../test/support/api.ts';

test("a service's settings are checked, and a refusal never repeats a key", async () => {
  const admin = await (await startApi()).as('admin');
  const cases = [
    [{ kind: 'searxng' }, 'url'],
    [{ kind: 'searxng', url: 'https://me:sesame-1234@engine.test' }, 'url'],
    [{ kind: 'template', url: 'https://engine.test/?q=tram' }, 'url'],
    [{ kind: 'template', url: 'https://{query}.engine.test/' }, 'url'],
    [{ kind: 'template', url: 'https://engine.test/?q={query}&apikey=sesame-1234' }, 'url'],
    [{ kind: 'template', url: 'https://engine.test/?q={query}&apikey={key}' }, 'key'],
    [{ kind: 'rsshub', url: 'https://bridge.test', key: 'sesame\n1234' }, 'key'],
  ] as const;
  for (const [body, field] of cases) {
    const refusal = await admin.refusal('POST /services', { body });
    expect(refusal).toMatchObject({ status: 400, details: { field } });
    expect(JSON.stringify(refusal)).not.toContain('sesame');
  }
  const added = await admin.call('POST /services', {
    body: { kind: 'searxng', url: ' engine.test/find/search?q=x ', key: 'me:sesame' },
  });
  expect(added).toMatchObject({ url: 'https://engine.test/find/', hasKey: true });
  expect(await admin.call('PATCH /services/{id}', { params: added, body: { key: null } })).toMatchObject({
    hasKey: false,
  });
});
