import { segmentDocument } from '../../text/segment.ts';
import { assign, standing } from './assign.ts';
import { createMemory } from './memory.ts';
import { profileOf } from './profile.ts';

interface Text {
  title?: string;
  text: string;
  publishedAt?: number;
}

/** Groups a stream as the pipeline would in an empty store. A later merge may move any text, so it answers at the end. */
export async function* groupTexts(texts: AsyncIterable<Text> | Iterable<Text>): AsyncGenerator<{ label: number }> {
  const memory = createMemory();
  const stories: number[] = [];
  const redirects = new Map<number, number>();
  for await (const each of texts) {
    const profile = profileOf(segmentDocument(each), each.text);
    const newcomer = { id: stories.length + 1, profile, published: each.publishedAt, fetchedAt: 0, fresh: false };
    const { placements, merges } = assign(memory, [newcomer]);
    for (const { story } of placements) stories.push(story);
    for (const { from, into } of merges) redirects.set(from, into);
  }
  for (const story of stories) yield { label: standing(redirects, story) };
}
