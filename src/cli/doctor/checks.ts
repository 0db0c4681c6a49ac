import { once } from 'node:events';
import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { asIs, type Message, Problem } from '../../domain/problem.ts';
import type { Settings } from '../../domain/settings.ts';
import { findChromium } from '../../net/browser/chromium.ts';
import { proxyChooser } from '../../net/proxy.ts';
import { STORE_FILE } from '../../store/engine/embedded.ts';
import { withStore } from '../with-store.ts';

/** About 10,000 pages, with room for the write-ahead log. */
const LEAST_FREE_BYTES = 2 ** 30;
const CONNECT_TIMEOUT_MS = 5000;

export interface Check {
  name: Message;
  /** What to do about a fault whose own message does not say. */
  remedy?: Message;
  /** Whether Caifeng works without it. */
  optional?: boolean;
  /** Says what it found, or nothing if it does not apply. Throws a fault. */
  run(settings: Settings): Promise<Message | undefined>;
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

async function node(): Promise<Message> {
  if (Number.parseInt(process.versions.node, 10) < 26) throw new Problem('invalid', asIs(`${process.version} < v26`));
  return asIs(process.version);
}

async function describeStore(settings: Settings, place: string): Promise<Message> {
  const count = await withStore(settings, (store) => store.search.count({ timezone: settings.timezone }));
  return { en: `${place}, with ${count} documents`, zh: `${place}，共 ${count} 篇文章` };
}

async function dataFolder(settings: Settings): Promise<Message | undefined> {
  const { data, database } = settings;
  if (database) return undefined;
  const existing = nearestExisting(data);
  if (!statSync(existing).isDirectory())
    throw new Problem('invalid', { en: `${existing} is a file.`, zh: `${existing} 是一个文件。` });
  accessSync(existing, constants.W_OK);
  if (existsSync(join(data, STORE_FILE))) return describeStore(settings, data);
  return { en: `${data}, with no store yet`, zh: `${data}，尚无数据` };
}

async function disk({ data, database }: Settings): Promise<Message | undefined> {
  if (database) return undefined;
  const { bavail, bsize } = statfsSync(nearestExisting(data));
  const gigabytes = ((bavail * bsize) / 2 ** 30).toFixed(1);
  const free = { en: `${gigabytes} GB free`, zh: `剩余 ${gigabytes} GB` };
  if (bavail * bsize < LEAST_FREE_BYTES) throw new Problem('unavailable', free);
  return free;
}

async function proxy(): Promise<Message> {
  const choose = proxyChooser(process.env);
  const proxies = ['http', 'https'].flatMap((scheme) => choose(new URL(`${scheme}://example.com`)) ?? []);
  for (const { hostname, port, protocol } of proxies) {
    const usual = { 'http:': 80, 'https:': 443 }[protocol] ?? 1080;
    const socket = connect(Number(port || usual), hostname.replace(/[[\]]/g, ''));
    await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_TIMEOUT_MS) }).finally(() => socket.destroy());
  }
  return proxies.length ? asIs([...new Set(proxies.map(({ host }) => host))].join(', ')) : { en: 'none', zh: '未使用' };
}

async function broker({ broker: url }: Settings): Promise<Message | undefined> {
  if (!url) return undefined;
  const { connect: connectBroker } = await import('amqplib');
  const connection = await connectBroker(url, { timeout: CONNECT_TIMEOUT_MS });
  const { product, version } = connection.connection.serverProperties;
  await connection.close();
  return asIs(`${product} ${version}, ${new URL(url).host}`);
}

export const CHECKS: Check[] = [
  {
    name: asIs('Node'),
    remedy: {
      en: 'Install Node 26 or later, then install Caifeng again.',
      zh: '请安装 Node 26 或更高版本，然后重新安装采风。',
    },
    run: node,
  },
  {
    name: { en: 'Data folder', zh: '数据目录' },
    remedy: {
      en: 'Name a folder that this user can write with --data. If the store is damaged, use `caifeng restore`.',
      zh: '请用 --data 指定当前用户可写的目录。若数据已损坏，请使用 `caifeng restore` 恢复。',
    },
    run: dataFolder,
  },
  {
    name: { en: 'Disk', zh: '磁盘' },
    remedy: {
      en: 'Free some space, or set a retention age with `caifeng storage`.',
      zh: '请清理磁盘，或用 `caifeng storage` 设置保留期限。',
    },
    run: disk,
  },
  {
    name: { en: 'Proxy', zh: '代理' },
    remedy: {
      en: 'Start the proxy, or correct HTTP_PROXY, HTTPS_PROXY and ALL_PROXY.',
      zh: '请启动代理，或更正 HTTP_PROXY、HTTPS_PROXY 和 ALL_PROXY。',
    },
    run: proxy,
  },
  {
    name: { en: 'Database', zh: '数据库' },
    remedy: {
      en: 'Check that PostgreSQL 15 or later runs there, that the database exists, and the user and password in --database.',
      zh: '请确认该地址运行着 PostgreSQL 15 或更高版本、数据库已创建，且 --database 中的用户名和密码正确。',
    },
    run: async (settings) => (settings.database ? describeStore(settings, new URL(settings.database).host) : undefined),
  },
  {
    name: { en: 'Broker', zh: '消息队列' },
    remedy: {
      en: 'Check that RabbitMQ 3.10 or later runs there, and the user, password and virtual host in --broker.',
      zh: '请确认该地址运行着 RabbitMQ 3.10 或更高版本，且 --broker 中的用户名、密码和虚拟主机正确。',
    },
    run: broker,
  },
  { name: { en: 'Browser', zh: '浏览器' }, optional: true, run: async () => asIs(findChromium(process.env)) },
];
