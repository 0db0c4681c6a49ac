import { FORUM_LAYOUTS } from '../../test/support/forum-layouts.ts';
import { startForum } from '../../test/support/forum-site.ts';
import { type Benchmark, CLI, measure, withFolder } from './harness.ts';

const THREADS = 50;

/** What a crawl of each of the tests' forums wastes and misses, and what one late reply then costs. */
export const forums: Benchmark = async () => {
  const figures: Awaited<ReturnType<Benchmark>> = [];
  for (const layout of FORUM_LAYOUTS) {
    const forum = await startForum(layout, THREADS);
    await withFolder(async (folder) => {
      const settings = ['--data', folder, '--delay', '0', '--allow-network', '127.0.0.1'];
      await measure(CLI, ['crawl', ...settings, forum.index]);
      const [precision, first] = [forum.precision(), forum.requests.length];
      for (const oldest of forum.threads.slice(0, 1)) forum.reply(oldest);
      await measure(CLI, ['crawl', ...settings, forum.index]);
      const late = forum.requests.length - first;
      const { stdout } = await measure(CLI, ['export', ...settings, '--format', 'jsonl']);
      const stored = stdout
        .trim()
        .split('\n')
        .map((line) => (JSON.parse(line) as { text: string }).text);
      const posts = forum.texts();
      figures.push(
        {
          name: `${layout.name}: fetches that are new board or thread pages`,
          measured: `${(100 * precision).toFixed(1)}%`,
          target: '95%',
          met: precision >= 0.95,
        },
        {
          name: `${layout.name}: posts stored`,
          measured: `${stored.length} of ${posts.length}`,
          met: stored.sort().join() === posts.join(),
        },
        {
          name: `${layout.name}: requests after one late reply`,
          measured: String(late),
          target: '10',
          met: late <= 10,
        },
      );
    }).finally(forum.close);
  }
  return figures;
};
