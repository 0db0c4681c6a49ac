import { labelOf, narrow, type Scorer, type Subject } from '../../analyze/labels/scorer.ts';
import { shippedScorer } from '../../analyze/labels/shipped.ts';
import { openTrained, trainedScorer } from '../../analyze/labels/trained.ts';
import { catalogueOf, findNamed } from '../../domain/category.ts';
import type { ModelTask } from '../../domain/model.ts';
import { sentimentNamed } from '../../domain/sentiment-names.ts';
import { languageOf } from '../../extract/language.ts';
import { segmentDocument } from '../../text/segment.ts';
import type { AnalyzeTask } from '../commands/analyze.ts';
import { parseFile } from '../read-file.ts';
import { WrongCall } from '../terminal.ts';

export function subjectOfRow(row: { title?: string; text?: string; section?: string }): Subject {
  return {
    segmented: segmentDocument(row),
    section: row.section,
    lang: languageOf(`${row.title ?? ''}\n${row.text ?? ''}`),
  };
}

function scorerFor(task: ModelTask, path: string | undefined): Scorer {
  if (!path) return shippedScorer(task);
  const { model, facts } = parseFile(path, openTrained);
  if (facts.task === task) return trainedScorer(task, model);
  throw new WrongCall({
    en: `${path} is a ${facts.task} model, not a ${task} model.`,
    zh: `${path} 是 ${facts.task} 模型，不是 ${task} 模型。`,
  });
}

function labelNamed({ labels }: Scorer, given: string): string {
  const meanings = [given, sentimentNamed(given), findNamed(catalogueOf(), given)?.code];
  const label =
    meanings.find((meaning) => meaning && labels.includes(meaning)) ??
    labels.find((each) => each.toLowerCase() === given.toLowerCase());
  if (label) return label;
  throw new WrongCall({
    en: `The model has no label "${given}". It has ${labels.join(', ')}.`,
    zh: `模型没有“${given}”这个标签。可选：${labels.join('、')}。`,
  });
}

export function labelRows(task: ModelTask): AnalyzeTask {
  return async function* (rows, { model, among }) {
    const whole = scorerFor(task, model);
    const scorer = among?.length
      ? narrow(
          whole,
          among.map((given) => labelNamed(whole, given)),
        )
      : whole;
    for await (const row of rows) yield { label: labelOf(scorer, subjectOfRow(row)) };
  };
}
