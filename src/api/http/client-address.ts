import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';
import type { ServerOptions } from '../services.ts';

export function isLoopback(address: string): boolean {
  return /^(::1$|(::ffff:)?127\.)/.test(address);
}

/** Whom a rate limit counts against. Only a proxy on this machine is believed, and only in what it added itself. */
export function clientAddress({ publicUrl }: ServerOptions, http: Context): string {
  const peer = getConnInfo(http).remote.address ?? '';
  const forwarded = http.req.header('x-forwarded-for')?.split(',').at(-1)?.trim().slice(0, 64);
  return publicUrl && forwarded && isLoopback(peer) ? forwarded : peer;
}
