import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { editablePage } from '../src/extract/rules/editor.ts';
import { jsonLines, runCli } from './support/cli.ts';
import { tempFolder } from './support/folder.ts';
import { CHROMIUM_FLAGS, needChromium } from './support/programs.ts';
import { startSite } from './support/site.ts';

const executablePath = needChromium();
const fixture = (name: string) => fileURLToPath(new URL(`../src/extract/rules/fixtures/${name}.html`, import.meta.url));

function extractWith(rules: string) {
  const file = join(tempFolder(), 'rules.json');
  writeFileSync(file, rules);
  return runCli(['extract', '--rules', file, fixture('article-with-advert')]);
}

describe('extract --rules', () => {
  it('applies a file as Notepad saves it, and reports a rule that found nothing', async () => {
    const { code, stdout, stderr } = await extractWith(
      '\ufeff{"article":\r\n{"title": "h2", "author": {"pattern": "摄影：(.+)"}}}',
    );
    expect(jsonLines(stdout)).toMatchObject([{ title: '两岸等了二十年', source: '青禾日报' }]);
    expect(stderr).toContain('The rule article.author matched nothing');
    expect(code).toBe(0);
  });

  it('refuses a bad rule before it reads any page', async () => {
    const { code, stdout, stderr } = await extractWith('{"list": {"links": "a["}}');
    expect(stderr).toMatch(/^.*rules\.json: The rule list\.links\.selector is not a valid CSS selector.*\n$/);
    expect([code, stdout]).toEqual([1, '']);
  });
});

describe.skipIf(!executablePath)('an inert copy in a browser', () => {
  it('runs, fetches and follows nothing even without its policy, and a click gives a selector', async () => {
    const site = await startSite();
    onTestFinished(() => site.close());
    const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
    onTestFinished(() => browser.close());
    const original = readFileSync(fixture('restless-page'), 'utf8').replaceAll('ORIGIN', site.origin);
    const page = editablePage({ bytes: Buffer.from(original) });
    site.pages.set('/copy', page.copy().replace(/<meta http-equiv[^>]+>/, ''));

    const tab = await browser.newPage();
    await tab.goto(site.url('/copy'));
    for (const text of ['First', 'Second', 'Send']) await tab.getByText(text).click();

    expect(await tab.title()).toBe('');
    expect(site.requests.map(({ path }) => path).filter((path) => path !== '/favicon.ico')).toEqual(['/copy']);
    const clicked = Number(await tab.getByText('Second').getAttribute('data-element'));
    expect(page.suggest(clicked)).toEqual({ only: 'table.rows > tr:nth-of-type(2) > td > a', alike: 'table.rows a' });
  }, 30_000);
});
