import { expect, test } from 'vitest';
import { freshCaifeng } from './support/caifeng.ts';
import { testSite } from './support/collector.ts';
import { xSearch } from './support/services.ts';

test('an account is set up from the command line, and its cap holds from one process to the next', async () => {
  const caifeng = freshCaifeng();
  const state = { posts: 500, billed: 0 };
  const x = await testSite({ '*': xSearch('sesame-1234', state) });
  const adding = caifeng.spawn(
    'service',
    'add',
    'x',
    x.origin,
    '--monthly-cap',
    '0.1',
    '--delay-ms',
    '0',
    '--key-stdin',
  );
  adding.child.stdin.end('Bearer sesame-1234\r\n');
  expect(await adding.exited).toMatchObject({ code: 0, stdout: '1\n' });

  expect((await caifeng.run('crawl', 'social:tram')).stderr).toContain('20 stored');
  expect(await caifeng.run('crawl', 'social:tram')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('cap of $0.1'),
  });
  expect(state.billed).toBe(20);
});
