import { toneToward } from '../../analyze/sentiment/index.ts';
import { Problem } from '../../domain/problem.ts';
import { compileQuery } from '../../query/compile.ts';
import { highlight } from '../../query/highlight.ts';
import { subjectOf } from '../../query/subject.ts';
import type { AnalyzeTask } from '../commands/analyze.ts';

/** A row that never names the party is neutral toward it, and says so with `mentions: 0`. */
export const analyzeToward: AnalyzeTask = async function* (rows, { toward = [], model, among }) {
  if (model || among) {
    throw new Problem('invalid', {
      en: '--toward uses the shipped model with all three labels, so it cannot go with --model or --among.',
      zh: '--toward 使用内置模型和全部三种倾向，不能与 --model 或 --among 同用。',
    });
  }
  if (!toward.every((term) => /[\p{L}\p{N}]/u.test(term))) {
    throw new Problem('invalid', {
      en: '--toward needs a name, such as Acme.',
      zh: '--toward 需要一个名称，例如“星河汽车”。',
    });
  }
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
