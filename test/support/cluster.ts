import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import type { TestProject } from 'vitest/node';
import { needPostgres, startPostgres } from './postgres.ts';
import { needRabbit, startRabbit } from './rabbit.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Set where the end-to-end tests run against a cluster. */
    cluster?: { postgres: string; bin: string; broker: string };
  }
}

/** Starts the servers that the `cluster` project's tests share. */
export default async function setup(project: TestProject) {
  const initdb = needPostgres()!;
  const [postgres, rabbit] = await Promise.all([startPostgres(initdb), startRabbit(needRabbit()!)]);
  project.provide('cluster', {
    postgres: await postgres.createDatabase(),
    bin: dirname(realpathSync(initdb)),
    broker: rabbit.url,
  });
  return () => Promise.all([postgres.close(), rabbit.close()]);
}
