import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Message, messageOf, Problem } from '../domain/problem.ts';

function explain(error: unknown, host: string, port: number): Message {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === 'EADDRINUSE') {
    return {
      en: `Port ${port} is in use, perhaps by another Caifeng: stop that, or choose another with --port.`,
      zh: `端口 ${port} 已被占用（可能是另一个采风），请先停止它，或用 --port 指定其他端口。`,
    };
  }
  if (code === 'EACCES') {
    return {
      en: `This user may not listen on port ${port}: choose one above 1023 with --port.`,
      zh: `当前用户无权监听端口 ${port}，请用 --port 指定大于 1023 的端口。`,
    };
  }
  if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo') {
    return {
      en: `${host} is not an address of this machine: give --host one that is, or 0.0.0.0 for all.`,
      zh: `${host} 不是本机地址，请用 --host 指定本机地址，或用 0.0.0.0 监听全部地址。`,
    };
  }
  const { en, zh } = messageOf(error);
  return { en: `Cannot listen on ${host}, port ${port}: ${en}.`, zh: `无法监听 ${host} 的端口 ${port}：${zh}。` };
}

export async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  // Node takes an empty host for every address, which nobody who left it empty has asked for.
  if (!host.trim()) throw new Problem('invalid', { en: '--host must not be empty.', zh: '--host 不能为空。' });
  try {
    await once(server.listen(port, host), 'listening');
    return server.address() as AddressInfo;
  } catch (cause) {
    throw new Problem('invalid', explain(cause, host, port), { cause });
  }
}

/** Where a browser on this machine finds the server. */
export function localUrl({ address, family, port }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return `http://127.0.0.1:${port}`;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}
