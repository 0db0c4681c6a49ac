import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import { DEFAULTS, type Settings } from '../domain/settings.ts';
import { parseAllowedNetworks } from '../net/address.ts';
import { asWrongCall, WrongCall } from './terminal.ts';

/** Gathers the values of an option that may be given several times. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const repeatedIds = (id: string, earlier: number[] = []): number[] => [...earlier, wholeNumber(1)(id)];

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  return (text) => {
    if (/^\s*\d+\s*$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

function timeZone(name: string): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    throw new InvalidArgumentError('Give a zone such as Asia/Shanghai or UTC.');
  }
}

/** Commander's own message would repeat the address, with its password. */
function serverUrl(...schemes: string[]): (text: string) => string {
  return (text) => {
    if (!text || schemes.includes(URL.parse(text)?.protocol.slice(0, -1) ?? '')) return text;
    const example = `${schemes[0]}://user:password@host/name`;
    throw new WrongCall({ en: `The server's address must look like ${example}.`, zh: `服务器地址应形如 ${example}。` });
  };
}

/** The app lives at the root of its address, so a path is refused rather than dropped. */
function origin(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('Give an address with no path, such as https://news.example.com.');
}

function addRanges(ranges: string, earlier: string[]): string[] {
  try {
    parseAllowedNetworks([ranges]);
  } catch (error) {
    asWrongCall(error);
  }
  return [...earlier, ...ranges.split(/[\s,]+/).filter(Boolean)];
}

/** An option that a variable can set too: `--host-connections` is `CAIFENG_HOST_CONNECTIONS`. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  const variable = `CAIFENG_${option.name().toUpperCase().replaceAll('-', '_')}`;
  // Compose files and env files leave a variable empty to mean that it is not set.
  return process.env[variable] === '' ? option : option.env(variable);
}

function settingOptions(): Option[] {
  return [
    setting('--data <dir>', 'where the embedded store lives')
      .argParser((path) => resolve(path))
      .default(envPaths('caifeng', { suffix: '' }).data, "the user's data folder"),
    setting('--database <url>', 'PostgreSQL, for a cluster').argParser(serverUrl('postgres', 'postgresql')),
    setting('--broker <url>', 'RabbitMQ, for a cluster').argParser(serverUrl('amqp', 'amqps')),
    setting('--allow-network <cidr>', 'a private range that may be reached; repeatable')
      .argParser(addRanges)
      .default([], 'none'),
    setting('--delay <ms>', 'between requests to one host name').argParser(wholeNumber(0)).default(DEFAULTS.delay),
    setting('--host-connections <n>', 'requests at once to one host name')
      .argParser(wholeNumber(1))
      .default(DEFAULTS.hostConnections),
    setting('--connections <n>', 'requests at once from this process')
      .argParser(wholeNumber(1))
      .default(DEFAULTS.connections),
    setting('--threads <n>', 'for parsing and analysis; by default one for each core, up to 8').argParser(
      wholeNumber(1, 64),
    ),
    setting('--public-url <url>', 'where users reach the app, for links in alerts and reports').argParser(origin),
    setting('--timezone <zone>', 'for days in charts, reports and queries')
      .argParser(timeZone)
      .default(new Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC', "the system's"),
  ];
}

/** Many commands take `--encoding`. The decoder is loaded only if one is given. */
async function checkEncoding(_program: Command, command: Command): Promise<void> {
  const { encoding } = command.opts<{ encoding?: string }>();
  if (encoding === undefined || (await import('../extract/decode.ts')).isEncoding(encoding)) return;
  throw new WrongCall({
    en: `"${encoding}" is not an encoding; give one such as utf-8, gbk or big5.`,
    zh: `“${encoding}”不是编码名称；请填写 utf-8、gbk、big5 等。`,
  });
}

/** Adds the settings that every command takes, before or after its name. */
export function addSettings(program: Command): void {
  for (const option of settingOptions()) program.addOption(option);
  program.configureHelp({ showGlobalOptions: true }).hook('preAction', checkEncoding);
}

export function settingsOf(command: Command): Settings {
  return command.parent ? settingsOf(command.parent) : command.opts<Settings>();
}
