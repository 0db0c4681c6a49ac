import type { TopicVector } from '../../domain/topic.ts';
import type { Segmented } from '../../text/segment.ts';
import { addTo, dot, heaviest, type Sparse, unit } from '../sparse.ts';
import { allocate } from './lda.ts';
import { relevanceTo } from './relevance.ts';
import { rarity, tokensOf, vectorOf } from './weights.ts';

const VECTOR_TERMS = 200;
const TOKENS_PER_DOCUMENT = 400;

/** One theme for every few documents, within these bounds. */
const DOCUMENTS_PER_THEME = 8;
const THEMES = { least: 2, most: 24 };

/** A refresh learns from documents that are this many times as relevant as the threshold asks, if there are enough. */
const HIGH_RELEVANCE = 1.5;
const FRESH_DOCUMENTS = { least: 5, most: 50 };

/** What is learnt afresh, beside the samples' 1. It keeps the cosine with the samples' vector above 0.85. */
const FRESH_WEIGHT = 0.5;

/** Unrelated texts seldom reach the least, which is lower for Chinese, whose words are more diverse. */
const THRESHOLDS = { leastHan: 0.04, least: 0.08, most: 0.2 };

/** A text is on the topic if it is this much as like the samples as they are like each other. */
const SHARE_OF_LIKENESS = 0.5;

const topOf = (weights: Sparse<string>): TopicVector => [...unit(heaviest(weights, VECTOR_TERMS))];

/** The share of each theme in the average one of some documents. */
function mixOf(allocations: Uint8Array[]): Sparse<number> {
  const mix: Sparse<number> = new Map();
  for (const chosen of allocations)
    for (const theme of chosen) addTo(mix, theme, 1 / chosen.length / allocations.length);
  return mix;
}

/**
 * LDA finds the themes of the samples and of other documents together. A theme belongs to the topic as far as the
 * samples have more of it than the others do, and the topic's words are those that the samples take from such themes.
 */
export function learnVector(samples: Segmented[], others: Segmented[]): TopicVector {
  const documents = [...samples, ...others].map((each) => tokensOf(each).slice(0, TOKENS_PER_DOCUMENT));
  const ids = new Map([...new Set(documents.flat())].map((term, id) => [term, id]));
  const themes = Math.min(THEMES.most, Math.max(THEMES.least, Math.round(documents.length / DOCUMENTS_PER_THEME)));
  const numbered = documents.map((tokens) => tokens.map((term) => ids.get(term) as number));
  const allocations = allocate(numbered, ids.size, themes);
  const [own, general] = [mixOf(allocations.slice(0, samples.length)), mixOf(allocations.slice(samples.length))];
  const belonging = (theme: number): number => 1 / (1 + (general.get(theme) ?? 0) / (own.get(theme) as number));

  const weights: Sparse<string> = new Map();
  for (const [index, tokens] of documents.slice(0, samples.length).entries()) {
    const uses: Sparse<string> = new Map();
    for (const [at, term] of tokens.entries()) addTo(uses, term, belonging(allocations[index]?.[at] as number) ** 2);
    // The root favours a word that many samples use over one that a single sample repeats.
    const damped = unit([...uses].map(([term, count]) => [term, Math.sqrt(count) * rarity(term)]));
    for (const [term, weight] of damped) addTo(weights, term, weight);
  }
  return topOf(weights);
}

/** Samples that are much alike describe a narrow topic, which asks for more. */
export function thresholdFor(samples: Segmented[]): number {
  const vectors = samples.map(vectorOf);
  const likeness = vectors.reduce((sum, vector) => {
    const rest: Sparse<string> = new Map();
    for (const other of vectors) if (other !== vector) for (const [term, weight] of other) addTo(rest, term, weight);
    return sum + dot(vector, new Map(topOf(rest))) / vectors.length;
  }, 0);
  const least = samples.some(({ han }) => han) ? THRESHOLDS.leastHan : THRESHOLDS.least;
  return Number(Math.min(THRESHOLDS.most, Math.max(least, SHARE_OF_LIKENESS * likeness)).toFixed(3));
}

/** Recent documents are chosen by the samples' own vector, and blended with it, so that no refresh builds on another. */
export function refreshVector(
  anchor: TopicVector,
  threshold: number,
  recent: Segmented[],
): { vector: TopicVector; documents: number } | undefined {
  const relevance = relevanceTo({ keywords: [], vector: anchor });
  const scores = new Map(recent.map((each) => [each, relevance(each)]));
  const best = heaviest(scores, FRESH_DOCUMENTS.most).flatMap(([each, score]) =>
    score >= HIGH_RELEVANCE * threshold ? each : [],
  );
  if (best.length < FRESH_DOCUMENTS.least) return undefined;
  const others = recent.filter((each) => (scores.get(each) as number) < threshold).slice(0, 4 * FRESH_DOCUMENTS.most);
  const blend = new Map(anchor);
  for (const [term, weight] of learnVector(best, others)) addTo(blend, term, FRESH_WEIGHT * weight);
  return { vector: topOf(blend), documents: best.length };
}
