import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from 'amqplib';
import { freePort } from './ports.ts';
import { needProgram } from './programs.ts';

/** Debian's own script, which comes before the wrapper on PATH that insists on the system's folders. */
const DEBIAN_SCRIPT = '/usr/lib/rabbitmq/bin/rabbitmq-server';

/** The one in `TEST_RABBITMQ`, to try another version, or else the system's. */
export function needRabbit() {
  return process.env.TEST_RABBITMQ ?? (existsSync(DEBIAN_SCRIPT) ? DEBIAN_SCRIPT : needProgram(['rabbitmq-server']));
}

/** A broker of our own on loopback. */
export async function startRabbit(script: string) {
  const folder = mkdtempSync(join(tmpdir(), 'caifeng-rabbit-'));
  const [port, distPort, epmdPort] = [await freePort(), await freePort(), await freePort()];
  const settings = [
    `listeners.tcp.1 = 127.0.0.1:${port}`,
    'distribution.listener.interface = 127.0.0.1',
    'disk_free_limit.absolute = 1MB',
  ];
  writeFileSync(join(folder, 'rabbitmq.conf'), settings.join('\n'));
  writeFileSync(join(folder, 'plugins'), '[].');
  const env = {
    PATH: [dirname(script), process.env.PATH].join(delimiter),
    HOME: folder,
    LANG: 'C.UTF-8',
    ERL_EPMD_ADDRESS: '127.0.0.1',
    ERL_EPMD_PORT: String(epmdPort),
    RABBITMQ_NODENAME: 'test@localhost',
    RABBITMQ_DIST_PORT: String(distPort),
    RABBITMQ_CONFIG_FILE: join(folder, 'rabbitmq.conf'),
    RABBITMQ_ENABLED_PLUGINS_FILE: join(folder, 'plugins'),
    RABBITMQ_MNESIA_BASE: folder,
    RABBITMQ_LOG_BASE: folder,
    // Erlang's schedulers spin while idle, which would take the cores from the tests.
    RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS: '+sbwt none +sbwtdcpu none +sbwtdio none',
  };
  // Left to itself, Erlang would start a name server that outlives the tests.
  const epmd = spawn('epmd', [], { env, stdio: 'ignore' });
  const url = `amqp://127.0.0.1:${port}`;
  let server: ReturnType<typeof spawn>;

  async function start() {
    server = spawn(script, [], { env, cwd: folder, stdio: 'ignore', detached: true });
    for (let tries = 1; ; tries++) {
      try {
        return await (await connect(url)).close();
      } catch (error) {
        if (tries === 500 || server.exitCode !== null) throw error;
        await sleep(200);
      }
    }
  }
  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    if (server.exitCode !== null || server.signalCode) return;
    // The script does not pass on a kill, so its whole group gets it.
    process.kill(signal === 'SIGKILL' ? -server.pid! : server.pid!, signal);
    await once(server, 'exit');
  }

  await start();
  return {
    url,
    pid: () => server.pid!,
    start,
    stop,
    async close() {
      await stop('SIGKILL');
      epmd.kill();
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
