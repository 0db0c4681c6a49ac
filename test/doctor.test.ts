import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshCaifeng } from './support/caifeng.ts';
import { tempFolder } from './support/folder.ts';
import { freePort } from './support/ports.ts';

const withProxy = (url: string) =>
  Object.fromEntries(
    ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'NO_PROXY'].flatMap((name) =>
      [name, name.toLowerCase()].map((spelt) => [spelt, name === 'NO_PROXY' ? '' : url]),
    ),
  );

test('a sound set-up passes, even without a browser', async () => {
  const { code, stdout } = await freshCaifeng({ ...withProxy(''), CAIFENG_CHROMIUM: 'absent' }).run('doctor');
  expect(stdout).toMatch(/^✓ Node: v\d+/);
  expect(stdout).toContain('– Browser: CAIFENG_CHROMIUM names absent');
  expect(code).toBe(0);
});

test('each fault is named with its remedy, and no password is shown', async () => {
  const closed = `user:secret@127.0.0.1:${await freePort()}`;
  const servers = { CAIFENG_DATABASE: `postgres://${closed}/x`, CAIFENG_BROKER: `amqp://${closed}` };
  const { code, stdout } = await freshCaifeng({ ...withProxy(`http://${closed}`), ...servers }).run('doctor');
  expect(stdout).toMatch(
    /✗ Proxy: .*\n {2}Start the proxy.*\n✗ Database: .*\n {2}Check that PostgreSQL.*\n✗ Broker: .*\n {2}Check that RabbitMQ/,
  );
  expect(stdout).not.toContain('secret');
  expect(code).toBe(1);

  const file = join(tempFolder(), 'file');
  writeFileSync(file, '');
  const misplaced = await freshCaifeng({ ...withProxy(''), CAIFENG_DATA: file, CAIFENG_DATABASE: '' }).run('doctor');
  expect(misplaced.stdout).toContain(`✗ Data folder: ${file} is a file.\n  Name a folder`);
});
