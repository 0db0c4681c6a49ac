import { join } from 'node:path';
import { caifeng, type Suite, score } from './harness.ts';

/** A set of saved pages, whose gold file is also a list for `extract --batch`. */
export function pageSuite(name: string, expected: Suite['expected']): Suite {
  return {
    name,
    expected,
    run(options) {
      const gold = join(options.shared, 'data', name, 'gold.jsonl');
      return score(options, gold, caifeng(['extract', '--batch', gold]));
    },
  };
}
