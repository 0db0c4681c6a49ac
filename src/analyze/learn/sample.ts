import type { Segmented } from '../../text/segment.ts';
import type { Sample } from './features.ts';

export function sampleOf({ title, body }: Segmented, cues?: readonly string[]): Sample {
  return { title: title.words, words: body.words, cues };
}
