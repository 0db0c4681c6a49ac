import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { jsonLines, runCli } from './support/cli.ts';
import { tempFolder } from './support/folder.ts';
import { needChromium } from './support/programs.ts';
import { startSite } from './support/site.ts';

const PAGE = readFileSync(new URL('../src/extract/article/fixtures/portal-header-row/page.html', import.meta.url));
const READING = { kind: 'article', author: '周小禾', source: '青川日报', published: '2024-03-05T14:30:00+08:00' };
/** 新闻 in GBK, with no declaration. */
const UNDECLARED = Buffer.concat([Buffer.from('<p>'), Buffer.from('d0c2cec5'.repeat(200), 'hex')]);

function folderWith(files: Record<string, string | Uint8Array>) {
  const folder = tempFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return (name: string) => join(folder, name);
}

test('reads files, gzipped or not, and goes on past a missing one', async () => {
  const path = folderWith({ 'a.html': PAGE, 'b.html.gz': gzipSync(PAGE) });
  const { code, stdout, stderr } = await runCli(['extract', path('a.html'), path('none.html'), path('b.html.gz')]);
  expect(jsonLines(stdout)).toMatchObject([
    { id: path('a.html'), ...READING },
    { id: path('b.html.gz'), ...READING },
  ]);
  expect(stderr).toBe(`${path('none.html')}: There is no such file.\n`);
  expect(code).toBe(1);
});

test('reads an address, but a private one only when allowed', async () => {
  const site = await startSite({ '/a.html': PAGE });
  onTestFinished(() => site.close());
  const allowed = await runCli(['extract', '--allow-network', '127.0.0.0/8', site.url('/a.html'), site.url('/none')]);
  expect(jsonLines(allowed.stdout)).toMatchObject([{ url: site.url('/a.html'), ...READING }]);
  expect(allowed.stderr).toContain('HTTP 404');
  const refused = await runCli(['extract', site.url('/a.html')]);
  expect(refused).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('--allow-network') });
});

test('obeys robots.txt', async () => {
  const site = await startSite({ '/robots.txt': 'User-agent: *\nDisallow: /a', '/a.html': PAGE });
  onTestFinished(() => site.close());
  const refused = await runCli(['extract', '--allow-network', '127.0.0.0/8', site.url('/a.html')]);
  expect(refused).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('robots.txt') });
  expect(site.requests.map(({ path }) => path)).toEqual(['/robots.txt']);
});

test('asks for robots.txt once, and keeps the delay between pages', async () => {
  const site = await startSite({ '/a.html': PAGE, '/b.html': PAGE });
  onTestFinished(() => site.close());
  await runCli(['extract', '--allow-network', '127.0.0.1', '--delay', '300', site.url('/a.html'), site.url('/b.html')]);
  expect(site.requests.map(({ path }) => path)).toEqual(['/robots.txt', '/a.html', '/b.html']);
  expect(site.requests[2]!.at - site.requests[1]!.at).toBeGreaterThan(290);
});

test.skipIf(!needChromium())('--render obeys robots.txt after a redirect', async () => {
  const moved = { status: 302, headers: { location: '/a.html' } };
  const site = await startSite({ '/robots.txt': 'User-agent: *\nDisallow: /a', '/moved': moved, '/a.html': PAGE });
  onTestFinished(() => site.close());
  const refused = await runCli(['extract', '--render', '--allow-network', '127.0.0.1', site.url('/moved')]);
  expect(refused).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('robots.txt') });
  expect(site.requests.map(({ path }) => path)).toEqual(['/robots.txt', '/moved']);
});

test('an empty variable is not set, and a wrong range is a wrong call', async () => {
  const file = folderWith({ 'a.html': PAGE })('a.html');
  expect((await runCli(['extract', file], { CAIFENG_DELAY: '', CAIFENG_TIMEZONE: '' })).code).toBe(0);
  expect((await runCli(['extract', file, '--allow-network', 'intranet'])).code).toBe(2);
});

test('a batch names each bad row and reads the rest', async () => {
  const rows = ['{"id":1,"file":"a.html"}', '', 'a.html', '{"id":2,"file":"none"}', '{"id":3,"file":"a.html"}'];
  const path = folderWith({ 'a.html': PAGE, 'list.jsonl.gz': gzipSync(`\ufeff${rows.join('\r\n')}`) });
  const { code, stdout, stderr } = await runCli(['extract', '--batch', path('list.jsonl.gz')]);
  expect(jsonLines(stdout).map(({ id }) => id)).toEqual([1, 3]);
  expect(stderr).toMatch(/:3: Each line must be a JSON object.*\n.*:4 \(none\): There is no such file/);
  expect(code).toBe(1);
});

test('a batch may be a JSON array, with keys in any case and ids too long for a number', async () => {
  const list = '[\n  {"ID": 4987654321012345679, "File": "gbk.html", "Content-Type": "text/html; charset=gbk"}\n]';
  const path = folderWith({ 'gbk.html': UNDECLARED, list });
  const { stdout } = await runCli(['extract', '--batch', path('list')]);
  expect(jsonLines(stdout)).toMatchObject([{ id: '4987654321012345679' }]);
  expect(stdout).toContain('新闻新闻');
});

test('a page in an undeclared encoding is reported, and read with --encoding', async () => {
  const list = '{"id":1,"file":"gbk.html"}\n{"id":2,"file":"a.html"}';
  const path = folderWith({ 'a.html': PAGE, 'gbk.html': UNDECLARED, list });
  const batch = await runCli(['extract', '--batch', path('list')]);
  expect(jsonLines(batch.stdout)).toMatchObject([{ kind: 'other', reason: 'unreadable' }, READING]);
  expect(batch).toMatchObject({ code: 0, stderr: expect.stringContaining('--encoding') });
  expect((await runCli(['extract', '--encoding', 'gbk', path('gbk.html')])).stdout).toContain('新闻新闻');
});

test.each([[[]], [['a.html', '--batch', 'list']], [['a.html', '--encoding', 'klingon']]])(
  'refuses the call %j',
  async (args) => {
    expect(await runCli(['extract', ...args])).toMatchObject({ code: 2, stdout: '' });
  },
);
