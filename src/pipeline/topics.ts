import { deadline } from '../crawl/fetch/deadline.ts';
import type { Courier } from '../crawl/fetch/request.ts';
import { fetchSample } from '../crawl/sample.ts';
import { about, messageOf, notFound, Problem } from '../domain/problem.ts';
import type { Selection } from '../domain/selection.ts';
import { type Learnt, MAX_SAMPLES, type Sample, type Scored, type Text, type Topic } from '../domain/topic.ts';
import type { Context } from './context.ts';
import { followWords, type Workshop } from './dictionary.ts';

/** As far as segmentation reads. */
const CHARACTERS = 6000;

/** How many of the newest documents show LDA what is not particular to the samples, and how many a refresh reads. */
const BACKGROUND = 200;
const RECENT = 1000;

/** Fewer terms than this describe a sentence, and not a topic. */
const MIN_TERMS = 10;
const LABEL_LENGTH = 80;
const FETCH_MS = 120_000;

const ORIGINALS: Selection = { reprints: false, timezone: 'UTC' };

async function textAt({ pool }: Workshop, courier: Courier, url: string): Promise<Text> {
  try {
    return await pool.run('readSample', await fetchSample(courier, url, false, deadline(FETCH_MS)));
  } catch (cause) {
    if (!(cause instanceof Problem)) throw cause;
    throw new Problem('unreadable', about(url, messageOf(cause)), { cause });
  }
}

async function textOf(workshop: Workshop, courier: Courier, sample: Sample): Promise<Text & { id?: number }> {
  if ('text' in sample) return sample;
  if ('url' in sample) return textAt(workshop, courier, sample.url);
  const [stored] = await workshop.store.samples.openings([sample.documentId], CHARACTERS);
  if (!stored) throw notFound({ en: `document: ${sample.documentId}`, zh: `文章：${sample.documentId}` });
  return stored;
}

export async function learnFrom(workshop: Workshop, courier: Courier, samples: Sample[]): Promise<Learnt> {
  const { store, pool } = workshop;
  if (samples.length > MAX_SAMPLES) {
    throw new Problem('too-large', {
      en: `A topic takes ${MAX_SAMPLES} samples at most.`,
      zh: `一个主题最多使用 ${MAX_SAMPLES} 个样本。`,
    });
  }
  const texts = await Promise.all(samples.map((sample) => textOf(workshop, courier, sample)));
  const newest = await store.samples.newest(ORIGINALS, BACKGROUND, CHARACTERS);
  const others = newest.filter(({ id }) => !texts.some((text) => text.id === id));
  const { anchor, threshold } = await pool.run('learnTopic', texts, others, await followWords(store)());
  if (anchor.length < MIN_TERMS) {
    throw new Problem('invalid', {
      en: 'The samples say too little to learn from: give whole articles, or use keywords.',
      zh: '样本内容太少，无法学习：请提供完整的文章，或改用关键词。',
    });
  }
  return { anchor, threshold, samples: texts.map(({ title, text }) => (title || text).trim().slice(0, LABEL_LENGTH)) };
}

/** The relevance of a selection's newest documents, the highest first, to choose a threshold by. */
export async function tryTopic(
  { store, pool }: Workshop,
  topic: Topic,
  selection: Selection,
  limit: number,
): Promise<Scored[]> {
  const texts = await store.samples.newest(selection, limit, CHARACTERS);
  const scores = await pool.run('scoreTexts', topic, texts, await followWords(store)());
  const scored = texts.map(({ id, title, text }, at) => {
    const relevance = scores[at] as number;
    return { id, title: title ?? text.slice(0, LABEL_LENGTH), relevance, onTopic: relevance >= topic.threshold };
  });
  return scored.sort((a, b) => b.relevance - a.relevance);
}

/** Lets the vectors of these topics follow the newest documents. */
export async function refreshTopics({ store, pool }: Workshop, topics: Topic[]): Promise<void> {
  const anchors = await Promise.all(topics.map(({ id }) => store.topics.anchor(id)));
  const due = topics.flatMap(({ id, threshold }, at) => (anchors[at] ? { id, threshold, anchor: anchors[at] } : []));
  if (!due.length) return;
  const recent = await store.samples.newest(ORIGINALS, RECENT, CHARACTERS);
  const results = await pool.run('refreshTopics', due, recent, await followWords(store)());
  for (const [at, { id, anchor }] of due.entries()) {
    const result = results[at];
    if (result) await store.topics.refresh(id, anchor, { ...result, at: Date.now() });
  }
}

export async function refreshDueTopics(context: Context): Promise<void> {
  await refreshTopics(
    context,
    (await context.store.topics.list()).filter(({ refresh }) => refresh),
  );
}
