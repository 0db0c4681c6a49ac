import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export interface Labelled {
  id: string;
  title?: string;
  text: string;
  label: string;
}

export function labelledIn(shared: string, set: string, part: string): Labelled[] {
  const lines = gunzipSync(readFileSync(join(shared, 'data', set, `${part}.jsonl.gz`))).toString();
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
