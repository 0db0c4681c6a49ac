import type { Subject } from '../../analyze/labels/scorer.ts';
import { trainModel } from '../../analyze/labels/trained.ts';
import { LEARNERS, type Learner } from '../../analyze/learn/train.ts';
import type { ModelTask } from '../../domain/model.ts';
import { type Message, Problem } from '../../domain/problem.ts';
import { sentimentNamed } from '../../domain/sentiment-names.ts';
import { rowProblem } from '../../exchange/read/record.ts';
import { fieldOf, readRows } from '../../exchange/read/rows.ts';
import { saveFile } from '../output.ts';
import { say } from '../terminal.ts';
import { subjectOfRow } from './analyze-labels.ts';

export interface TrainFlags {
  out: string;
  unlabelled?: string;
  encoding?: string;
}

const LEARNER_NAMES: Record<Learner, Message> = {
  svm: { en: 'Linear SVM', zh: '线性 SVM' },
  bayes: { en: 'Naive Bayes', zh: '朴素贝叶斯' },
  blend: { en: 'Both together', zh: '两者融合' },
};

type Example = Subject & { label?: string };

/** Labels that differ only in letter case are one label, spelt as it first was. */
async function readExamples(task: ModelTask, file: string, encoding: string | undefined): Promise<Example[]> {
  const spellings = new Map<string, string>();
  const examples: Example[] = [];
  for await (const row of readRows(file, { encoding, undated: true })) {
    if ('fault' in row) {
      say(rowProblem(row).data.message);
      continue;
    }
    const written = (fieldOf(row, 'label') ?? fieldOf(row, task))?.trim();
    const key = (written && task === 'sentiment' && sentimentNamed(written)) || written?.toLowerCase();
    if (key && written && !spellings.has(key)) spellings.set(key, written);
    examples.push({ ...subjectOfRow({ ...row, section: fieldOf(row, 'section') }), label: key && spellings.get(key) });
  }
  return examples;
}

export async function train(task: ModelTask, file: string, { out, unlabelled, encoding }: TrainFlags): Promise<void> {
  const rows = await readExamples(task, file, encoding);
  const labelled = rows.filter((row): row is Required<Example> => !!row.label);
  const bare = rows.filter((row) => !row.label);
  if (!labelled.length)
    throw new Problem('invalid', {
      en: `No row of ${file} has a "label".`,
      zh: `${file} 中没有任何一行带有“label”（标签）。`,
    });
  if (bare.length)
    say({
      en: `${bare.length} rows have no label, and are used as unlabelled.`,
      zh: `${bare.length} 行没有标签，按未标注数据使用。`,
    });

  const others = bare.concat(unlabelled ? await readExamples(task, unlabelled, encoding) : []);
  const { file: bytes, learner, scores, heldOut, model } = trainModel(task, labelled, others);
  await saveFile([bytes], out);
  say({
    en: `Learnt ${model.labels.length} labels from ${labelled.length} rows. Cross-validated on ${heldOut}:`,
    zh: `已从 ${labelled.length} 行数据中学习 ${model.labels.length} 种标签。在 ${heldOut} 行上交叉验证：`,
  });
  for (const each of LEARNERS) {
    const [accuracy, macroF1] = [scores[each].accuracy.toFixed(3), scores[each].macroF1.toFixed(3)];
    const { en, zh } = LEARNER_NAMES[each];
    say({
      en: `  ${en}: accuracy ${accuracy}, macro-F1 ${macroF1}${each === learner ? ' (chosen)' : ''}`,
      zh: `  ${zh}：准确率 ${accuracy}，宏平均 F1 ${macroF1}${each === learner ? '（已选用）' : ''}`,
    });
  }
}
