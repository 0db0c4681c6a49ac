import { join } from 'node:path';
import { caifeng, type Expectation, type Suite, score } from './harness.ts';

function shipped(set: string, macroF1: Expectation): Suite {
  return {
    name: `${set}-shipped`,
    expected: { macroF1 },
    run(options) {
      const gold = join(options.shared, 'data', set, 'dev.jsonl.gz');
      return score(options, gold, caifeng(['analyze', 'sentiment', gold]));
    },
  };
}

/** The shipped model, with one setting for all, on files that it learnt nothing from. */
export const shippedSentiment: Suite[] = [
  shipped('sentiment-zh-news', { floor: 0.645, target: 0.62 }),
  shipped('sentiment-zh-posts', { floor: 0.67, target: 0.65 }),
  shipped('sentiment-zh-forum', { floor: 0.505 }),
  shipped('sentiment-en', { floor: 0.605, target: 0.58 }),
  shipped('sentiment-en-posts', { floor: 0.66 }),
];
