import { pageSuite } from './extraction.ts';

export const articles = [
  pageSuite('news-zh', {
    kind: { floor: 0.98, target: 0.95 },
    bodyF1: { floor: 0.965, target: 0.98, peer: 0.981 },
    snippetsF1: { floor: 0.99, target: 0.99, peer: 0.993 },
    title: { floor: 0.98, target: 0.94, peer: 0.845 },
    day: { floor: 0.98, target: 0.97, peer: 0.986 },
    minute: { floor: 0.98, target: 0.9, peer: 0.7 },
    author: { floor: 0.93, target: 0.8, peer: 0.29 },
    source: { floor: 0.96, target: 0.85, peer: 0.13 },
  }),
  pageSuite('news-en', {
    kind: { floor: 0.985, target: 0.95 },
    bodyF1: { floor: 0.98, target: 0.97, peer: 0.966 },
  }),
  pageSuite('news-meta', {
    kind: { floor: 0.98 },
    snippetsF1: { floor: 0.95, target: 0.94, peer: 0.933 },
    title: { floor: 0.94, target: 0.85, peer: 0.78 },
    day: { floor: 0.89, target: 0.9, peer: 0.87 },
    author: { floor: 0.79, target: 0.75, peer: 0.71 },
  }),
];
