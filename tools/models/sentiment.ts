import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commonWordsFile } from '../../src/analyze/sentiment/common-words.ts';
import { heatFile } from '../../src/analyze/sentiment/heat.ts';
import { BUILT_FILE, lexiconFolder } from '../../src/analyze/sentiment/lexicon.ts';
import { learnEnglishWeights } from './sentiment-weights.ts';
import { findBlockers, findCommonWords } from './sentiment-words.ts';

/** Rebuilds the derived parts of the sentiment lexicons. The English part needs the folder with `data/`. */
export function buildSentiment(shared?: string): void {
  writeFileSync(join(lexiconFolder('zh'), BUILT_FILE), findBlockers());
  writeFileSync(commonWordsFile(), findCommonWords());
  if (!shared) return;
  const { valences, heats } = learnEnglishWeights(shared);
  writeFileSync(join(lexiconFolder('en'), BUILT_FILE), valences);
  writeFileSync(heatFile(), heats);
}
