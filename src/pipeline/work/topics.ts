import { discoverWords } from '../../analyze/dictionary/discover.ts';
import { learnVector, refreshVector, thresholdFor } from '../../analyze/topics/learn.ts';
import { relevanceTo } from '../../analyze/topics/relevance.ts';
import type { Discovery } from '../../domain/dictionary.ts';
import type { Learnt, Text, TopicModel, TopicVector } from '../../domain/topic.ts';
import { segmentDocument } from '../../text/segment.ts';
import { applyWords, type Words } from './words.ts';

export function findWords(texts: Text[], words: Words): Discovery[] {
  applyWords(words);
  return discoverWords(texts.map(({ title = '', text }) => `${title}\n${text}`));
}

export function learnTopic(samples: Text[], others: Text[], words: Words): Omit<Learnt, 'samples'> {
  applyWords(words);
  const segmented = samples.map(segmentDocument);
  return { anchor: learnVector(segmented, others.map(segmentDocument)), threshold: thresholdFor(segmented) };
}

export function refreshTopics(
  topics: { anchor: TopicVector; threshold: number }[],
  recent: Text[],
  words: Words,
): ReturnType<typeof refreshVector>[] {
  applyWords(words);
  const segmented = recent.map(segmentDocument);
  return topics.map(({ anchor, threshold }) => refreshVector(anchor, threshold, segmented));
}

export function scoreTexts(topic: TopicModel, texts: Text[], words: Words): number[] {
  applyWords(words);
  return texts.map(segmentDocument).map(relevanceTo(topic));
}
