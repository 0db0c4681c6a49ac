import { expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../src/store/index.ts';
import { BAD_NEWS, BRAND, startBadNews } from './support/bad-news.ts';
import { freshCaifeng } from './support/caifeng.ts';
import { SECRET, startChannels } from './support/channels.ts';

const PATIENTLY = { timeout: 40_000, interval: 100 };

test('an article and five reprints make one alert in each channel, which outlasts an outage and a kill', async () => {
  const caifeng = freshCaifeng({ CAIFENG_PUBLIC_URL: 'https://news.example' });
  const [news, standIns, store] = await Promise.all([startBadNews(), startChannels(), openStore(caifeng.settings)]);
  onTestFinished(async () => void (await Promise.all([news.close(), standIns.close(), store.close()])));
  const { channels, replies, accepted, mails } = standIns;
  const channelIds = [];
  for (const channel of Object.values(channels)) channelIds.push((await store.channels.add(channel)).id);
  await store.monitors.add({ name: BRAND, query: BRAND, channelIds });
  const told = (title: string) =>
    [...accepted, ...mails.map(({ text = '' }) => ({ kind: 'email', body: text }))]
      .filter(({ body }) => body.includes(title))
      .map(({ kind }) => kind)
      .sort();
  const everyKind = Object.keys(channels).sort();
  const [first, second] = BAD_NEWS;

  news.publish(first);
  expect(await caifeng.run('crawl', news.feed)).toMatchObject({ code: 0 });
  expect(await caifeng.documents()).toHaveLength(6);
  expect(await store.alerts.list({}, 10)).toMatchObject([{ kind: 'negative' }]);
  expect(told(first.title)).toEqual(everyKind);
  expect(accepted.length + mails.length).toBe(everyKind.length);
  for (const part of ['刹车失灵', `${news.origin}/news/`, 'https://news.example/alerts'])
    expect(mails[0]?.text).toContain(part);

  // Slack never answers, so the process dies with that message in its hands.
  replies.slack = () => undefined;
  replies.dingtalk = '{"errcode":-1,"errmsg":"busy"}';
  replies.webhook = { status: 503 };
  news.publish(second);
  const doomed = caifeng.spawn('crawl', news.feed);
  onTestFinished(() => void doomed.child.kill('SIGKILL'));
  await vi.waitFor(async () => {
    expect(await store.deliveries.list({ state: ['sent'] }, 100)).toHaveLength(everyKind.length + 4);
    expect(await store.deliveries.list({ state: ['failing'] }, 100)).toHaveLength(2);
  }, PATIENTLY);
  doomed.child.kill('SIGKILL');
  const { stderr } = await doomed.exited;
  expect(told(second.title)).toEqual(['email', 'feishu', 'telegram', 'wecom']);

  replies.slack = replies.dingtalk = replies.webhook = undefined;
  const resumed = await caifeng.run('crawl', news.feed);
  expect(told(second.title)).toEqual(everyKind);
  expect(accepted.length + mails.length).toBe(2 * everyKind.length);
  expect(stderr + resumed.stderr).not.toContain(SECRET);
}, 120_000);

test('channels are added, tested, listed, chosen and removed on the command line', async () => {
  const caifeng = freshCaifeng();
  const { channels, accepted, replies, close } = await startChannels();
  onTestFinished(close);
  const adding = caifeng.spawn('channel', 'add', 'dingtalk', '-', '--secret-stdin', '--name', 'PR', '--language', 'zh');
  adding.child.stdin.end(`${channels.dingtalk.url}\r\n${channels.dingtalk.secret}\r\n`);
  expect(await adding.exited).toMatchObject({ code: 0, stdout: '1\n' });
  expect(await caifeng.run('channel', 'test', 'pr')).toMatchObject({ code: 0 });
  expect(accepted[0]?.body).toContain('测试消息');

  replies.dingtalk = '{"errcode":310000,"errmsg":"sign not match"}';
  expect(await caifeng.run('channel', 'test', '1')).toMatchObject({ code: 1 });
  expect((await caifeng.run('channel', 'list')).stdout).toMatch(/^1\tdingtalk\tPR\t[\d.:]+\tfailing\t0\t.*310000/);

  await caifeng.run('monitor', 'add', BRAND, '--channel', 'PR', '--quiet-hours', '22-7:30', '--digest', 'Friday@18');
  expect(JSON.parse((await caifeng.run('monitor', 'list', '--json')).stdout)).toMatchObject({
    channelIds: [1],
    delivery: { quietHours: { from: '22:00', to: '07:30' }, digest: { every: 'week', weekday: 5, at: '18:00' } },
  });
  expect(await caifeng.run('channel', 'remove', 'PR')).toMatchObject({ code: 0 });
}, 60_000);
