import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRobots } from '../../src/net/robots.ts';
import type { Suite } from './harness.ts';

interface Case {
  id: string;
  robotsBase64: string;
  agent: string;
  url: string;
  allowed: boolean;
  /** Whether the answer follows from RFC 9309, rather than from Google's habits. */
  standard: boolean;
}

function isRight({ robotsBase64, agent, url, allowed }: Case): boolean {
  return parseRobots(url, Buffer.from(robotsBase64, 'base64'), agent).allows(url) === allowed;
}

/** The cases of google/robotstxt-spec-test (Apache-2.0, Google LLC). 363 of them are standard. */
export const robots: Suite = {
  name: 'robots',
  expected: { standardRight: { floor: 363, target: 362, peer: 362 } },
  async run({ shared, misses }) {
    const lines = readFileSync(join(shared, 'data/robots/cases.jsonl'), 'utf8').trim().split('\n');
    const cases = lines.map((line): Case => JSON.parse(line)).filter(({ standard }) => standard);
    const wrong = cases.filter((each) => !isRight(each));
    if (misses)
      for (const { id, url, allowed } of wrong) console.error(`${id}: ${url} is ${allowed ? '' : 'dis'}allowed`);
    return { standardRight: cases.length - wrong.length };
  },
};
