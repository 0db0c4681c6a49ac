import { expect, test } from 'vitest';
import { canonicalOf } from './canonical.ts';

const site = 'https://news.example';

test.for([
  ['/amp/world/48211.html', '/world/48211.html', true],
  ['/world/harbour-bridge-opens/amp/', '/world/harbour-bridge-opens/', true],
  ['/story/bridge?ref=home', '/story/bridge', true],
  ['/show.php?id=48211', '/news/48211.html', true],
  ['/show.php?id=48211', '/show.php', false],
  ['/2024/show.php?n=5', '/2024/show.php', false],
  ['/world/48211.html', '/world/48210.html', false],
  ['/world/48211.html', '/world/', false],
  ['/2024/0305/001.html', '/2024/0304/001.html', false],
] as const)('%s naming %s is taken at its word: %s', ([path, claimed, sure]) => {
  expect(canonicalOf(new URL(site + path), site + claimed)?.sure).toBe(sure);
});

test("another site's page, the front page and a mistyped address are never canonical", () => {
  for (const claimed of ['https://other.example/48211.html', `${site}/`, `${site}/news.example/48211.html`])
    expect(canonicalOf(new URL(`${site}/48211.html`), claimed)).toBeUndefined();
});
