import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPublic, isWithin, parseNetwork } from './address.ts';

const words = (text: string) => text.trim().split(/\s+/);

test.each(
  words(`0.0.0.0 0.1.2.3 10.0.0.0 10.255.255.255 100.64.0.0 100.127.255.255 127.0.0.1 127.255.0.9 169.254.0.1
  172.16.0.0 172.31.255.255 192.0.0.8 192.0.2.1 192.88.99.1 192.168.1.1 198.18.0.0 198.19.255.255 198.51.100.1
  203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 0:0:0:0:0:0:0:1 ::8.8.8.8 ::ffff:0:808:808 64:ff9b:1::1 100::1
  2001::1 2001:db8::1 3fff::1 5f00::1 fc00::1 FD12::1 fe80::1%eth0 fec0::1 ff02::1 news.example`),
)('%s is not public', (address) => expect(isPublic(address)).toBe(false));

test.each(
  words(`1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 192.169.0.0 198.20.0.0
  223.255.255.255 2001:200::1 2400:3200::1 2a00:1:2:3:4:5:6:7`),
)('%s is public', (address) => expect(isPublic(address)).toBe(true));

test('an IPv4 address inside an IPv6 one is judged as itself', async () => {
  await fc.assert(
    fc.property(fc.ipV4(), (address) => {
      const groups = new URL(`http://[::${address}]`).hostname.slice(3, -1).split(':');
      const hex = ['0', '0', ...groups.filter(Boolean)].slice(-2).join(':');
      for (const form of [`::ffff:${address}`, `::ffff:${hex}`, `64:ff9b::${address}`, `2002:${hex}::1`]) {
        expect(isPublic(form)).toBe(isPublic(address));
      }
    }),
  );
});

test.each([
  ['192.168.1.0/24', '192.168.1.255', '192.168.2.0'],
  ['192.168.1.77/24', '::ffff:192.168.1.1', '192.168.0.255'],
  [' 10.0.0.5 ', '10.0.0.5', '10.0.0.4'],
  ['0.0.0.0/0', '127.0.0.1', '::1'],
  ['fd00::/8', 'fdff::1', 'fc00::1'],
  ['[::1]', '::1', '::2'],
])('"%s" holds %s but not %s', (range, inside, outside) => {
  const ranges = [parseNetwork(range)!];
  expect([isWithin(inside, ranges), isWithin(outside, ranges)]).toEqual([true, false]);
});

test.each(['', 'intranet', '10.0.0', '10.0.0.0/33', '10.0.0.0/', '10.0.0.0/-1', '::/129', '10.0.0.*'])(
  '"%s" is no range',
  (text) => expect(parseNetwork(text)).toBeUndefined(),
);
