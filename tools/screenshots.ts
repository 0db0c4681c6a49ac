// Takes the README's pictures from the demo, into docs/images. Run `npm run build`, then `node tools/screenshots.ts`.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { type APIRequestContext, type BrowserContext, chromium, request } from 'playwright-core';
import type { StoryItem } from '../src/domain/story.ts';
import { CHROMIUM_FLAGS, needChromium } from '../test/support/programs.ts';

const FOLDER = 'docs/images';
const WINDOW = { width: 1360, height: 900 };
const MAX_BYTES = 150_000;

/** By then the demo's history is collected, and its breaking story has spread and raised alerts. */
const UNFOLDING_MS = 140_000;

/** Charts are drawn a moment after their figures arrive. */
const DRAWING_MS = 4000;

/** Only ends a hung step. */
const PATIENCE_MS = 90_000;

/** The overview counts from midnight, so the pictures are taken where the day is furthest on. */
function latestZone(): string {
  const hourIn = (timeZone: string): number =>
    Number(new Date().toLocaleString('en-GB', { timeZone, hour: 'numeric', hourCycle: 'h23' }));
  return ['Asia/Shanghai', 'Europe/London', 'America/New_York'].reduce((a, b) => (hourIn(b) > hourIn(a) ? b : a));
}

const LANGUAGES = {
  en: { locale: 'en-GB', query: 'lang:en', search: 'Lanlu' },
  zh: { locale: 'zh-CN', query: 'lang:zh', search: '岚鹭' },
};

async function setupLinkIn(output: PassThrough): Promise<URL> {
  for await (const line of createInterface(output)) {
    const [link] = line.match(/http:\S+\/setup\S+/) ?? [];
    if (link) return new URL(link);
  }
  throw new Error('The demo did not start. Has the project been built?');
}

/** The largest story that has a spread to show. */
async function storyFor(api: APIRequestContext, query: string): Promise<number | undefined> {
  const reply = await api.get('/api/stories', { params: { order: 'largest', query } });
  return ((await reply.json()).items as StoryItem[]).find(({ reprints }) => reprints > 0)?.id;
}

/** Saves the sharpest WebP that is small enough. */
async function photograph(context: BrowserContext, path: string, file: string): Promise<void> {
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(path);
  await page.getByRole('article').first().waitFor();
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  await sleep(DRAWING_MS);
  const session = await context.newCDPSession(page);
  for (const quality of [90, 80, 70, 60, 50]) {
    const { data } = await session.send('Page.captureScreenshot', {
      format: 'webp',
      quality,
      clip: { x: 0, y: 0, ...WINDOW, scale: 1.5 },
    });
    const picture = Buffer.from(data, 'base64');
    if (picture.length >= MAX_BYTES) continue;
    await writeFile(file, picture);
    process.stdout.write(`${file}\t${picture.length} bytes\n`);
    return page.close();
  }
  throw new Error(`${file} does not fit in ${MAX_BYTES} bytes.`);
}

const executablePath = needChromium();
if (!executablePath) process.exit(1);

const demo = spawn(process.execPath, [
  'dist/cli/main.js',
  'start',
  '--demo',
  '--port',
  '0',
  '--timezone',
  latestZone(),
]);
try {
  const output = new PassThrough();
  for (const stream of [demo.stdout, demo.stderr]) stream.pipe(output, { end: false });
  demo.on('close', () => output.end());
  const { origin: baseURL, hash } = await setupLinkIn(output);
  output.resume();
  const api = await request.newContext({ baseURL, failOnStatusCode: true });
  await api.post('/api/setup', { data: { token: hash.slice(1), name: 'admin', password: randomUUID() } });
  await sleep(UNFOLDING_MS);

  await mkdir(FOLDER, { recursive: true });
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  const shared = {
    baseURL,
    storageState: await api.storageState(),
    viewport: WINDOW,
    reducedMotion: 'reduce',
  } as const;
  for (const [language, { locale, query, search }] of Object.entries(LANGUAGES)) {
    const context = await browser.newContext({ ...shared, locale });
    const paths = { overview: '/', story: `/stories/${await storyFor(api, query)}`, browse: `/documents?q=${search}` };
    for (const [name, path] of Object.entries(paths))
      await photograph(context, path, `${FOLDER}/${name}-${language}.webp`);
  }
  await browser.close();
} finally {
  demo.kill();
}
