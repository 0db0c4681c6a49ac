import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { withStore } from '../src/cli/with-store.ts';
import { freshCaifeng } from './support/caifeng.ts';
import { startNewsSite } from './support/news-site.ts';

test('a full disk pauses collection with a clear message, and it resumes by itself', async ({ skip }) => {
  const site = await startNewsSite(400);
  const caifeng = freshCaifeng();
  const folder = caifeng.env.CAIFENG_DATA;
  const mount = (options: string) => spawnSync('mount', ['-t', 'tmpfs', '-o', options, 'tmpfs', folder]).status === 0;
  if (!mount('size=4m')) skip('It needs the right to mount a small disk.');
  onTestFinished(() => void spawnSync('umount', ['-l', folder]));

  const { child, output, exited } = caifeng.spawn('crawl', site.list);
  onTestFinished(() => void child.kill('SIGKILL'));
  await expect.poll(() => output.stderr).toContain('The disk is full');
  // Longer than all of a task's retries, which must not be used up meanwhile.
  await sleep(7000);
  expect(site.requests.length).toBeLessThan(400);

  mount('remount,size=200m');
  expect(await exited).toMatchObject({ code: 0, stderr: expect.stringContaining('400 stored') });
  expect((await caifeng.documents()).filter(({ analyzedAt }) => analyzedAt)).toHaveLength(400);
  expect(await withStore(caifeng.settings, (store) => store.tasks.deadLetters(1))).toEqual([]);
});
