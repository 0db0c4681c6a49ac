import { execFileSync } from 'node:child_process';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { CHROMIUM_FLAGS, needChromium } from '../../support/programs.ts';

export const DESKTOP = { width: 1360, height: 860 };
export const PHONE = { width: 390, height: 844 };

/** Only ends a hung step. */
const STEP_TIMEOUT_MS = 20_000;

export const executablePath = needChromium();

let launched: Promise<Browser> | undefined;
afterAll(async () => (await launched)?.close());

function launch() {
  execFileSync(process.execPath, ['scripts/build.mjs', 'web', '--if-stale'], { stdio: 'inherit' });
  return chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
}

/** Builds the app if it is stale. Call it before starting a server, which serves what was built. */
export function startBrowser() {
  launched ??= launch();
  return launched;
}

const tolerated = new WeakMap<Page, RegExp[]>();

/** Chromium logs every refused request as an error. A test that provokes one says so first. */
export function tolerate(page: Page, pattern: RegExp) {
  tolerated.get(page)?.push(pattern);
}

/** A tab in a fresh profile. The test fails if it logs an error, breaks the security policy or asks another host. */
export async function openPage(origin: string, options: BrowserContextOptions = {}) {
  const context = await (await startBrowser()).newContext({
    baseURL: origin,
    viewport: DESKTOP,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(STEP_TIMEOUT_MS);
  const page = await context.newPage();
  const faults: string[] = [];
  const patterns: RegExp[] = [];
  tolerated.set(page, patterns);
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') faults.push(`${message.text()} (${message.location().url})`);
  });
  await context.route(
    (url) => url.origin !== origin,
    (route) => {
      faults.push(`Asked another host for ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    const unexpected = faults.filter((fault) => !patterns.some((pattern) => pattern.test(fault)));
    await context.close();
    expect(unexpected).toEqual([]);
  });
  return page;
}
