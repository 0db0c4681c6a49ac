import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer, text as readText } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { DomUtils, parseDocument } from 'htmlparser2';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import yauzl from 'yauzl';
import { textOf } from '../src/domain/report.ts';
import { composeReport } from '../src/monitor/report/compose.ts';
import { writeReport } from '../src/monitor/report/formats/file.ts';
import { periodBefore } from '../src/monitor/report/period.ts';
import { type Press, sendDue } from '../src/monitor/report/send.ts';
import { openStore, type Store } from '../src/store/index.ts';
import { DAY_MS, formatDay, HOUR_MS, MINUTE_MS } from '../src/text/zone.ts';
import { startApi } from './support/api.ts';
import { freshCaifeng } from './support/caifeng.ts';
import { addCoverage, MARKUP, WEEK } from './support/coverage.ts';
import { startNewsSite } from './support/news-site.ts';
import { describeStores, testStore } from './support/store.ts';

const WEB = new URL('../web/src/', import.meta.url);
const SETTING = { timezone: 'Asia/Shanghai', appUrl: 'http://127.0.0.1:8710' };

// The browser's own reading of an address. It is not imported by name, since its types need the DOM's.
const web = (path: string) => import(fileURLToPath(new URL(`${path}.ts`, WEB)));

const elements = (markup: string, name: string, xmlMode = false) =>
  DomUtils.getElementsByTagName(name, parseDocument(markup, { xmlMode }));

async function unzip(bytes: Buffer) {
  const zip = await promisify<Buffer, yauzl.ZipFile>(yauzl.fromBuffer)(bytes);
  const parts: Record<string, Promise<string>> = {};
  zip.on('entry', (entry) => {
    parts[entry.fileName] = promisify<yauzl.Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip))(entry).then(
      readText,
    );
  });
  await new Promise((resolve) => zip.on('end', resolve));
  return parts;
}

describeStores('reports', (open) => {
  test('each figure equals the list that it links to, and says only what is stored', async () => {
    const store = await open();
    const { monitor, story } = await addCoverage(store);
    const viewer = await (await startApi({ store })).as('viewer');
    const [{ chosenBy, readBrowseState }, { parseSearch }] = await Promise.all([
      web('screens/browse/state'),
      web('lib/url-state'),
    ]);
    const file = (query: Record<string, unknown>) => viewer.send('GET /reports/file', { query });
    const requests = [
      { monitor, ...WEEK },
      { monitor, from: '2024/3/5', until: '2024年3月5日', language: 'zh' },
      { monitor, from: '2023-12-15', until: '2024-03-05' },
      { story },
    ];
    const pages = await Promise.all(requests.map(async (query) => (await file(query)).text()));
    const listed = new Map<string, number>();
    for (const page of pages) {
      const figures = elements(page, 'a').filter(({ attribs }) => attribs['data-count']);
      expect(figures.length).toBeGreaterThan(15);
      for (const figure of figures) {
        const { href = '', 'data-count': count } = figure.attribs;
        const query = { ...chosenBy(readBrowseState(parseSearch(new URL(href).search))), limit: 200 };
        if (!listed.has(href)) listed.set(href, (await viewer.call('GET /documents', { query })).items.length);
        expect(listed.get(href), href).toBe(Number(count));
        expect(DomUtils.textContent(figure)).toMatch(new RegExp(`(^| )${count}( |$)`));
      }
      expect(page).not.toMatch(/<script|<img|<link|url\(|javascript:/);
    }

    const [week = '', day, , whole] = pages;
    const words = DomUtils.textContent(elements(week, 'main'));
    for (const said of [
      `Lanlu ${MARKUP}`,
      `Note (lin): See ${MARKUP}`,
      '"board" level',
      'Tuoxi',
      '1 excluded by analysts',
    ])
      expect(words).toContain(said);
    expect(words).not.toContain('racehorse');
    expect(words).toContain('1 document with no date');
    expect(words).toMatch(/Key negative items\s+Lanlu recalls cars/);
    expect(day).toContain('舆情日报');
    expect(whole).toContain('How it unfolded');

    const parts = await unzip(Buffer.from(await (await file({ monitor, ...WEEK, format: 'docx' })).arrayBuffer()));
    const body = DomUtils.textContent(elements(await parts['word/document.xml']!, 'w:body', true));
    for (const tag of ['h1', 'h2', 'h3', 'td', 'dd', 'blockquote'])
      for (const element of elements(week, tag)) expect(body).toContain(DomUtils.textContent(element));
    expect(await parts['word/charts/chart1.xml']).toContain('5 Mar');
    expect(await parts['word/_rels/document.xml.rels']).toContain(`monitor=${monitor}&amp;`);
    expect(await (await file({ monitor, ...WEEK, format: 'md' })).text()).toContain(String.raw`\<script\>alert(1)`);
  });

  test('a schedule sends each period once, however many processes try, and makes up for an outage', async () => {
    const store = await open();
    const { id: monitor } = await store.monitors.add({ name: 'Lanlu', query: 'Lanlu' });
    const channel = await store.channels.add({ kind: 'slack', name: 'PR', url: 'http://127.0.0.1:9/hook' });
    const analyst = await (await startApi({ store })).as('analyst');
    const body = { monitor, period: 'day', time: '8：00', channelIds: [channel.id] } as const;
    const { id, nextAt } = await analyst.call('POST /reports/schedules', {
      body: { ...body, channelIds: [channel.id] },
    });
    const waitingAfter = async (now: number) => {
      const press: Press = { ...SETTING, store, now, write: writeReport };
      await Promise.all([1, 2, 3].map(() => sendDue(press, (error) => expect.fail(String(error)))));
      return (await store.channels.get(channel.id)).health.waiting;
    };
    expect(await waitingAfter(nextAt - 1)).toBe(0);
    expect(await waitingAfter(nextAt)).toBe(1);
    expect(await waitingAfter(nextAt + HOUR_MS)).toBe(1);

    // A source that has not caught up holds missed reports back, but not for ever.
    await addSource(store);
    const woken = nextAt + 10 * DAY_MS + HOUR_MS;
    expect(await waitingAfter(woken)).toBe(1);
    expect(await waitingAfter(woken + 10 * MINUTE_MS)).toBe(5);
    expect((await analyst.call('POST /reports/schedules/{id}/send', { params: { id } })).deliveryIds).toHaveLength(1);

    await store.channels.remove(channel.id);
    await sendDue({ ...SETTING, store, now: nextAt + 11 * DAY_MS, write: writeReport }, () => {});
    const [failed] = (await analyst.call('GET /reports/schedules')).items;
    expect(failed).toMatchObject({
      nextAt: nextAt + 12 * DAY_MS,
      last: { error: { en: expect.stringContaining('channels') } },
    });
    await store.monitors.remove(monitor);
    expect(await store.schedules.list()).toEqual([]);
  });
});

async function addSource(store: Store) {
  await store.sources.add([{ key: 'wire', url: 'http://127.0.0.1:9/feed?key=secret', kind: 'feed' }]);
}

test('an empty period, an unfinished one and an unwatched source say so, and a wrong request is refused', async () => {
  const store = await testStore();
  const { id: monitor } = await store.monitors.add({ name: 'Lanlu', query: 'Lanlu' });
  await addSource(store);
  const from = formatDay(SETTING.timezone, Date.now());
  const { lines, sections } = await composeReport(store, { monitor, from, language: 'en' }, SETTING);
  const said = lines.map(textOf).join('\n');
  expect(said).toMatch(/^Nothing was found.*has not ended.*1 source had not begun.*not collected in full/s);
  expect(said).not.toContain('secret');
  expect(sections.map(({ title }) => title)).toEqual(['Summary', 'About this report']);

  const viewer = await (await startApi({ store })).as('viewer');
  const refusals: [object, RegExp][] = [
    [{}, /one monitor or one story/],
    [{ monitor: 99 }, /no such monitor/],
    [{ story: 99 }, /no such story/],
    [{ monitor, from: '2024-02-30' }, /must be a date/],
    [{ monitor, from: '2024-03-05', until: '2024-03-04' }, /before the first/],
    [{ monitor, from: '2999-01-01' }, /not begun/],
    [{ monitor, from: '1001-01-01' }, /fifty years/],
    [{ monitor, from, period: 'week' }, /not both/],
  ];
  for (const [query, message] of refusals)
    expect((await viewer.refusal('GET /reports/file', { query: { ...query } })).message.en).toMatch(message);
});

test('a source that has stopped is a gap, from its last collection on', async () => {
  const caifeng = freshCaifeng();
  const site = await startNewsSite(1);
  await caifeng.run('crawl', site.list);
  const store = await openStore(caifeng.settings);
  onTestFinished(() => store.close());
  const { id: monitor } = await store.monitors.add({ name: 'Lanlu', query: 'Lanlu' });
  const now = Date.now() + 30 * DAY_MS;
  const { lines } = await composeReport(store, { monitor, period: 'day', language: 'en' }, { ...SETTING, now });
  expect(lines.map(textOf).join()).toMatch(/Between .* there was a gap in collection from 1 source/);
});

test('a report that was missed while Caifeng was off arrives by email when it starts', async () => {
  const mails: Email[] = [];
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    async onData(stream, _, done) {
      mails.push(await PostalMime.parse(await buffer(stream)));
      done();
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void smtp.close());
  const { port } = smtp.server.address() as AddressInfo;
  const caifeng = freshCaifeng({ CAIFENG_TIMEZONE: 'UTC' });
  const store = await openStore(caifeng.settings);
  onTestFinished(() => store.close());
  await store.monitors.add({ name: '岚鹭', query: '岚鹭' });
  const mail = { host: '127.0.0.1', port, security: 'none' as const, from: 'caifeng@a.test', to: ['pr@a.test'] };
  await store.channels.add({ kind: 'email', name: 'PR team', mail });

  const timing = ['--period', 'month', '--time', '0:00', '--language', 'zh'];
  const { id } = JSON.parse(
    (await caifeng.run('report', 'schedule', '岚鹭', ...timing, '--channel', 'pr team')).stdout,
  );
  const { turn, nextFrom, ...settings } = await store.schedules.get(id);
  await store.schedules.update(id, settings, periodBefore(nextFrom, 'month').from);
  const server = caifeng.spawn('start', '--port', '0');
  onTestFinished(async () => void (server.child.kill() && (await server.exited)));
  await expect.poll(() => mails, { timeout: 40_000 }).toHaveLength(1);
  expect(mails[0]?.subject).toContain('舆情月报 · 岚鹭');
  expect(mails[0]?.text).toMatch(/本期没有相关信息.*\/reports\?monitor=1&from=/s);
  expect(mails[0]?.attachments.map(({ filename }) => filename?.split('.')[1])).toEqual(['html', 'docx']);
});
