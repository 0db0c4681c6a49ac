import { SENTIMENTS, type Sentiment } from './document.ts';

const NAMES: Record<Sentiment, string[]> = {
  negative: ['negative', 'neg', '负面', '負面', '消极', '负向'],
  neutral: ['neutral', 'neu', '中性', '中立'],
  positive: ['positive', 'pos', '正面', '积极', '正向'],
};

/** The tone that someone means by a word in either language. */
export function sentimentNamed(name: string): Sentiment | undefined {
  return SENTIMENTS.find((sentiment) => NAMES[sentiment].includes(name.trim().toLowerCase()));
}
