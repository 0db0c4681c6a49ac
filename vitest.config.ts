import { availableParallelism } from 'node:os';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { needPostgres } from './test/support/postgres.ts';
import { needRabbit } from './test/support/rabbit.ts';

const BROWSER = 'test/browser/*.test.ts';

const shared = {
  setupFiles: ['test/support/seed.ts'],
  // These only end a hung test: speed is measured by the benchmarks.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000 } },
};

/** The end-to-end tests again, on PostgreSQL and RabbitMQ. */
const cluster: TestProjectInlineConfiguration = {
  test: {
    ...shared,
    name: 'cluster',
    include: ['test/{alerts,crawl,reprocess,start}.test.ts'],
    globalSetup: ['test/support/cluster.ts'],
  },
};

export default defineConfig({
  test: {
    globalSetup: ['test/support/build.ts'],
    // Many tests wait for a server or a retry, which leaves room for more workers than cores.
    maxWorkers: availableParallelism() + 1,
    projects: [
      // Projects start in the order of their names, and the browser's takes longest.
      { test: { ...shared, name: 'browser', include: [BROWSER] } },
      { test: { ...shared, name: 'main', include: ['{src,test,web,tools}/**/*.test.ts'], exclude: [BROWSER] } },
      ...(needPostgres() && needRabbit() ? [cluster] : []),
    ],
  },
});
