import { articles } from './articles.ts';
import { pageSuite } from './extraction.ts';
import type { Suite } from './harness.ts';
import { imports } from './imports.ts';
import { labels } from './labels.ts';
import { records } from './records.ts';
import { robots } from './robots.ts';
import { shippedSentiment } from './sentiment.ts';
import { stories } from './stories.ts';
import { topics } from './topics.ts';

export const SUITES: Suite[] = [
  ...articles,
  ...records,
  pageSuite('feeds', { feedsRight: { floor: 0.975, target: 0.97 } }),
  robots,
  ...stories,
  imports,
  ...labels,
  ...shippedSentiment,
  ...topics,
];
