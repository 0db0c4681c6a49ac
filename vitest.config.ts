import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,test,web,tools}/**/*.test.ts'],
    globalSetup: ['test/support/build.ts'],
    setupFiles: ['test/support/seed.ts'],
    // These only end a hung test: speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
