import { expect, onTestFinished, test } from 'vitest';
import { freshCaifeng } from './support/caifeng.ts';
import { startNewsSite } from './support/news-site.ts';

test('other commands work beside a running server, and a taken port gets one sentence', async () => {
  const site = await startNewsSite(8);
  const caifeng = freshCaifeng();
  const server = caifeng.spawn('start', '--port', '0');
  onTestFinished(() => void server.child.kill());
  await expect.poll(() => server.output.stdout).toContain('/setup#');
  const { port } = new URL(/http\S+/.exec(server.output.stdout)![0]);

  expect((await caifeng.run('crawl', site.list)).code).toBe(0);
  expect((await caifeng.run('search', '--count', '正式启用')).stdout).toBe('8\n');
  expect(await caifeng.run('start', '--port', port)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(new RegExp(`^.*${port}.*\n$`)),
  });

  server.child.kill();
  expect((await server.exited).code).toBe(0);
});

test.each(['https://news.example.com/caifeng', 'news.example.com', 'ftp://news.example.com'])(
  'the public address %s is a wrong call',
  async (address) => {
    expect(await freshCaifeng().run('start', '--port', '0', '--public-url', address)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Give an address with no path'),
    });
  },
);
