import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import { buildConnector } from 'undici';
import { isLocalhostName, isPublic, isWithin, parseAllowedNetworks } from './address.ts';
import { privateAddress, unknownName } from './fetch-problem.ts';

/** Long enough for a slow link across the world; a dead host should not hold a connection for the whole minute. */
const CONNECT_TIMEOUT_MS = 20_000;

/** Node gives each of a host's addresses 250 ms, which is less than one round trip between some continents. */
const ADDRESS_ATTEMPT_MS = 2000;

/** Gives the addresses of a host name. */
export type Resolver = (hostname: string) => Promise<string[]>;

export interface Guard {
  /** The addresses of a name or literal that may be reached. Rejects if there is none. */
  addressesOf(host: string): Promise<string[]>;
  /** Connects only to those addresses. */
  connect: buildConnector.connector;
}

const systemResolver: Resolver = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

/**
 * The check sits in the connector, on the very addresses that are dialled. A check made earlier could be undone by a
 * second DNS answer, and a `lookup` hook alone never sees an IP literal.
 */
export function createGuard(allowNetwork: readonly string[], resolve: Resolver = systemResolver): Guard {
  const allowed = parseAllowedNetworks(allowNetwork);
  const permits = (address: string): boolean => isPublic(address) || isWithin(address, allowed);
  const everFound = new Set<string>();

  async function find(host: string): Promise<string[]> {
    if (isIP(host)) return [host];
    if (isLocalhostName(host)) return ['127.0.0.1', '::1'];
    try {
      const addresses = await resolve(host);
      everFound.add(host);
      return addresses;
    } catch (error) {
      // Offline, macOS and Windows say "no such name" of every name, so one that was found before may come back.
      throw unknownName(host, (error as NodeJS.ErrnoException).code !== 'ENOTFOUND' || everFound.has(host), error);
    }
  }

  async function addressesOf(host: string): Promise<string[]> {
    const found = await find(host);
    const permitted = found.filter(permits);
    if (permitted.length) return permitted;
    throw found[0] ? privateAddress(host, found[0]) : unknownName(host, true);
  }

  // With `autoSelectFamily`, Node asks for all addresses and tries each in turn.
  const guardedLookup: LookupFunction = (hostname, _options, done) => {
    addressesOf(hostname)
      .then((addresses) => addresses.map((address) => ({ address, family: isIP(address) })))
      .then(
        (answers) => done(null, answers),
        (error) => done(error, []),
      );
  };
  const dial = buildConnector({
    lookup: guardedLookup,
    allowH2: false,
    timeout: CONNECT_TIMEOUT_MS,
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: ADDRESS_ATTEMPT_MS,
  });

  return {
    addressesOf,
    connect(target, done) {
      const { hostname } = target;
      if (isIP(hostname) && !permits(hostname)) queueMicrotask(() => done(privateAddress(hostname, hostname), null));
      else dial(target, done);
    },
  };
}
