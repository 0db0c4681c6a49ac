import { toneToward } from '../../analyze/sentiment/index.ts';
import { compileQuery } from '../../query/compile.ts';
import { highlight } from '../../query/highlight.ts';
import { subjectOf } from '../../query/subject.ts';
import type { AnalyzeTask } from '../commands/analyze.ts';

/** A row that never names the party is neutral toward it, and says so with `mentions: 0`. */
export const analyzeToward: AnalyzeTask = async function* (rows, { toward = [] }) {
  const query = compileQuery({ type: 'or', children: toward.map((text) => ({ type: 'term', text })) });
  for await (const row of rows) {
    const places = highlight(query, subjectOf(row));
    const mentions = places.title.length + places.text.length;
    const tone = mentions ? toneToward(row, places) : { sentiment: 'neutral', score: 0, evidence: [] };
    const result = {
      label: tone.sentiment,
      score: tone.score,
      mentions,
      sentences: tone.evidence.map(({ text }) => text),
    };
    yield result;
  }
};
