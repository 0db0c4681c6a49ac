import { isIP } from 'node:net';
import { Problem } from '../domain/problem.ts';

/** A range of addresses. IPv4 lies at its IPv4-mapped place, so that both spellings are one number. */
export interface Network {
  first: bigint;
  hostBits: bigint;
}

const IPV4_MAPPED = 0xffffn << 32n;
const IPV4_MASK = 0xffff_ffffn;

/** The number of an address in standard notation. A URL parser turns octal, hex and short IPv4 forms into that. */
function numberOf(address: string): bigint | undefined {
  const family = isIP(address);
  if (family === 4) return IPV4_MAPPED | address.split('.').reduce((sum, part) => (sum << 8n) | BigInt(part), 0n);
  if (family !== 6) return undefined;
  // The URL parser rewrites a dotted tail as groups; it takes no zone.
  const written = new URL(`http://[${address.replace(/%.*/, '')}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = written.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups.reduce((sum, group) => (sum << 16n) | BigInt(`0x${group}`), 0n);
}

/** Reads `10.0.0.0/8`, `fd00::/8` or one bare address. */
export function parseNetwork(text: string): Network | undefined {
  const [, address = '', prefix] = /^\[?([^/\]]+)\]?(?:\/(\d{1,3}))?$/.exec(text.trim()) ?? [];
  const first = numberOf(address);
  const width = isIP(address) === 4 ? 32 : 128;
  const hostBits = width - Number(prefix ?? width);
  return first === undefined || hostBits < 0 ? undefined : { first, hostBits: BigInt(hostBits) };
}

function holds(networks: readonly Network[], value: bigint): boolean {
  return networks.some(({ first, hostBits }) => first >> hostBits === value >> hostBits);
}

function networks(...texts: string[]): Network[] {
  return texts.flatMap((text) => parseNetwork(text) ?? []);
}

/** IANA's special-purpose registries (RFC 6890), with multicast and the reserved rest. */
const SPECIAL = networks(
  '0.0.0.0/8', // this network
  '10.0.0.0/8',
  '100.64.0.0/10', // carrier-grade NAT
  '127.0.0.0/8',
  '169.254.0.0/16', // link-local, where clouds serve their metadata
  '172.16.0.0/12',
  '192.0.0.0/24', // protocol assignments
  '192.0.2.0/24', // documentation
  '192.88.99.0/24', // 6to4 relays
  '192.168.0.0/16',
  '198.18.0.0/15', // benchmarking
  '198.51.100.0/24', // documentation
  '203.0.113.0/24', // documentation
  '224.0.0.0/3', // multicast, reserved and broadcast
  '2001::/23', // protocol assignments, Teredo among them
  '2001:db8::/32', // documentation
  '3fff::/20', // documentation
);

/** All other IPv6 space is local, multicast or unassigned. */
const ROUTED = networks('0.0.0.0/0', '2000::/3');
const NAT64 = networks('64:ff9b::/96');
const SIX_TO_FOUR = networks('2002::/16');

/** Where a packet ends up: NAT64 and 6to4 addresses carry an IPv4 address inside. */
function destinationOf(value: bigint): bigint {
  if (holds(NAT64, value)) return IPV4_MAPPED | (value & IPV4_MASK);
  if (holds(SIX_TO_FOUR, value)) return IPV4_MAPPED | ((value >> 80n) & IPV4_MASK);
  return value;
}

export function isPublic(address: string): boolean {
  const value = numberOf(address);
  if (value === undefined) return false;
  const destination = destinationOf(value);
  return holds(ROUTED, destination) && !holds(SPECIAL, destination);
}

export function isWithin(address: string, ranges: readonly Network[]): boolean {
  const value = numberOf(address);
  return value !== undefined && holds(ranges, value);
}

/** A URL's host name as sockets take it: without the brackets of IPv6. */
export function bareHost(hostname: string): string {
  return hostname.startsWith('[') ? hostname.slice(1, -1) : hostname;
}

/** RFC 6761, 6.3: these names always mean this machine, whatever the system's resolver knows. */
export function isLocalhostName(hostname: string): boolean {
  return /(^|\.)localhost\.?$/.test(hostname);
}

/** Reads the values of `--allow-network`. Each may list several ranges, as an environment variable must. */
export function parseAllowedNetworks(values: readonly string[]): Network[] {
  return values
    .flatMap((value) => value.split(/[\s,;，]+/).filter(Boolean))
    .map((text) => {
      const network = parseNetwork(text);
      if (network) return network;
      throw new Problem('invalid', {
        en: `--allow-network takes an IP address or a range such as 192.168.1.0/24, not "${text}".`,
        zh: `--allow-network 应为 IP 地址或 192.168.1.0/24 这样的网段，而不是“${text}”。`,
      });
    });
}
