import { chromium, type Page } from 'playwright-core';
import { CHROMIUM_FLAGS, needChromium } from '../../test/support/programs.ts';
import { withApi } from './features/doors.ts';
import { type Benchmark, withFolder } from './harness.ts';
import { writeHistory } from './search/history.ts';

const DOCUMENTS = 5000;
const LOADS = 3;

const SCREENS = [
  '/',
  '/documents',
  '/documents?q=记者',
  '/documents/1',
  '/statistics',
  '/stories',
  '/monitors/1',
  '/sources',
  '/operations',
];

/** Runs in the page, on every frame. A locator looks too seldom to time by. */
const LOADED = `new Promise(function look(done) {
  if (document.querySelector('main h1') && !document.querySelector('[aria-busy=true]')) done();
  else requestAnimationFrame(() => look(done));
})`;

/** From asking for a screen's address until its last data has come and nothing on it is loading. */
async function timeLoad(page: Page, path: string): Promise<number> {
  await page.goto('about:blank');
  const startedAt = performance.now();
  await page.goto(path);
  await page.evaluate(LOADED);
  return performance.now() - startedAt;
}

/** The median for each screen, on a store of so many documents. */
function timeScreens(documents: number): Promise<number[]> {
  return withFolder(async (data) => {
    await writeHistory(data, documents);
    return withApi(data, async ({ origin, token }) => {
      const browser = await chromium.launch({ executablePath: needChromium(), args: CHROMIUM_FLAGS });
      try {
        const page = await browser.newPage({ baseURL: origin, extraHTTPHeaders: { authorization: `Bearer ${token}` } });
        const medians: number[] = [];
        for (const path of SCREENS) {
          const times: number[] = [];
          while (times.length < LOADS) times.push(await timeLoad(page, path));
          medians.push(Math.round(times.sort((a, b) => a - b)[LOADS >> 1] as number));
        }
        return medians;
      } finally {
        await browser.close();
      }
    });
  });
}

/** Opens the app's main screens in Chromium, on a small store and on one ten times as large. */
export const screens: Benchmark = async ({ scale }) => {
  const count = DOCUMENTS * scale;
  const [small, large] = [await timeScreens(count), await timeScreens(10 * count)];
  return SCREENS.map((path, at) => ({
    name: `${path}, ${count}; ${10 * count} documents`,
    measured: `${small[at]}; ${large[at]} ms`,
  }));
};
