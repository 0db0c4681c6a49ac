import { pageSuite } from './extraction.ts';

export const records = [
  pageSuite('threads', {
    kind: { floor: 0.98, target: 0.95 },
    postsF1: { floor: 0.98, target: 0.9, peer: 0.73 },
    postAuthor: { floor: 0.97, target: 0.85, peer: 0.54 },
    postDay: { floor: 0.97, target: 0.85, peer: 0.63 },
    title: { floor: 0.98, target: 0.9 },
    next: { floor: 0.97, target: 0.93 },
  }),
  ...['lists-zh', 'boards'].map((name) =>
    pageSuite(name, {
      kind: { floor: 1, target: 0.9 },
      linksF1: { floor: 0.96, target: 0.9 },
      next: { floor: 1, target: 0.85 },
    }),
  ),
];
