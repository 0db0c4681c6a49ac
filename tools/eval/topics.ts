import { discoverWords } from '../../src/analyze/dictionary/discover.ts';
import { learnVector, thresholdFor } from '../../src/analyze/topics/learn.ts';
import { relevanceTo } from '../../src/analyze/topics/relevance.ts';
import { pick, roll } from '../../src/demo/dice.ts';
import { jieba } from '../../src/text/jieba.ts';
import { segmentDocument, tag } from '../../src/text/segment.ts';
import { labelledIn } from '../bench/labelled.ts';
import type { Suite } from './harness.ts';

const SAMPLES = 10;
const BACKGROUND = 200;

const mean = (figures: number[]): number => figures.reduce((sum, each) => sum + each, 0) / figures.length;

/** Each category in turn is a topic, learnt from ten training articles and used at the threshold that they give. */
function topicSuite(set: string, floor: number): Suite {
  return {
    name: `${set} topics`,
    expected: { f1: { floor }, f1InEmptyStore: { floor: floor - 0.04 } },
    async run({ shared }) {
      const train = labelledIn(shared, set, 'train').sort((a, b) => roll(a.id, 0, 1e6) - roll(b.id, 0, 1e6));
      const background = train.slice(-BACKGROUND).map(segmentDocument);
      const dev = labelledIn(shared, set, 'dev').map((row) => ({ ...row, segmented: segmentDocument(row) }));
      const f1Of = (label: string, others: typeof background): number => {
        const samples = train
          .filter((row) => row.label === label)
          .slice(0, SAMPLES)
          .map(segmentDocument);
        const threshold = thresholdFor(samples);
        const relevance = relevanceTo({ keywords: [], vector: learnVector(samples, others) });
        const kept = dev.filter(({ segmented }) => relevance(segmented) >= threshold);
        const right = (rows: typeof dev): number => rows.filter((row) => row.label === label).length;
        return (2 * right(kept)) / (kept.length + right(dev));
      };
      const labels = [...new Set(dev.map(({ label }) => label))];
      return {
        f1: mean(labels.map((label) => f1Of(label, background))),
        f1InEmptyStore: mean(labels.map((label) => f1Of(label, []))),
      };
    },
  };
}

const NAME_CHARACTERS = [...'澜曜翎禾岚霁珩骁沐璟云星海光华瑞安达新智晶源恒泰盛凌峰橙鲸鹿'];
const PLANTED = 40;

/** Of two to four characters, and unknown to the segmenter. */
function inventNames(): string[] {
  const names = new Set<string>();
  for (let n = 0; names.size < PLANTED; n++) {
    const name = Array.from({ length: 2 + (names.size % 3) }, (_, at) => pick(`${n} ${at}`, NAME_CHARACTERS)).join('');
    if (jieba().cut(name, false).length > 1) names.add(name);
  }
  return [...names];
}

/** Each invented name takes the place of a real one in 6 to 15 documents, so that it stands in real sentences. */
function plantNames(texts: string[]): string[] {
  const real = texts.map((text) =>
    tag(text).flatMap(({ word, tag }) => (/^n[rtz]$/.test(tag) && word.length > 1 ? word : [])),
  );
  return inventNames().map((name, n) => {
    for (let left = 6 + (n % 10), draw = 0; left; draw++) {
      const at = roll(`${n} place ${draw}`, 0, texts.length - 1);
      const word = real[at]?.shift();
      if (!word || !texts[at]?.includes(word)) continue;
      texts[at] = texts[at].replace(word, name);
      left--;
    }
    return name;
  });
}

/** One round of the dictionary's search, over a stream of real news with invented names in it. */
const plantedNames: Suite = {
  name: 'planted names',
  expected: { learnt: { floor: 0.775 }, notMangled: { floor: 0.95 } },
  async run({ shared, misses }) {
    const rows = labelledIn(shared, 'events-zh', 'dev').filter((_, at) => at % 6 === 0);
    const texts = rows.slice(0, 1000).map(({ title, text }) => `${title}\n${text.slice(0, 800)}`);
    const names = plantNames(texts);
    const found = discoverWords(texts).map(({ word }) => word);
    const others = found.filter((word) => !names.includes(word));
    if (misses)
      console.error(
        `missed: ${names.filter((name) => !found.includes(name))}\nalso found (${others.length}): ${others}`,
      );
    const kept = names.filter((name) => found.includes(name));
    const mangled = names.filter((name) => others.some((word) => name.includes(word) || word.includes(name)));
    return { learnt: kept.length / names.length, notMangled: 1 - mangled.length / names.length };
  },
};

export const topics: Suite[] = [topicSuite('category-zh', 0.65), topicSuite('category-en', 0.7), plantedNames];
