import { resolve } from 'node:path';
import type { Subject } from '../../analyze/labels/scorer.ts';
import { trainModel } from '../../analyze/labels/trained.ts';
import { LEARNERS, type Learner } from '../../analyze/learn/train.ts';
import type { ModelTask } from '../../domain/model.ts';
import { about, type Message, Problem } from '../../domain/problem.ts';
import { sentimentNamed } from '../../domain/sentiment-names.ts';
import { rowProblem } from '../../exchange/read/record.ts';
import { fieldOf, readRows } from '../../exchange/read/rows.ts';
import { saveFile } from '../output.ts';
import { fromFile } from '../read-file.ts';
import { say, WrongCall } from '../terminal.ts';
import { subjectOfRow } from './analyze-labels.ts';

/** A score on fewer rows than this is chance. */
const MIN_HELD_OUT = 10;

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

/** Training holds all its rows in memory. */
const MAX_FILE = { rows: 200_000, words: 10_000_000 };

function tooLarge(file: string, row: number): Problem {
  return new Problem('too-large', {
    en: `Training reads 200,000 rows or 10 million words of a file at most, and ${file} passes that at row ${row}: use a sample.`,
    zh: `训练时每个文件最多 20 万行或 1000 万词，${file} 在第 ${row} 行已超出，请抽样后再试。`,
  });
}

/** Labels that differ only in letter case are one label, spelt as it first was. */
async function readExamples(task: ModelTask, file: string, encoding: string | undefined): Promise<Example[]> {
  const spellings = new Map<string, string>();
  const examples: Example[] = [];
  let words = 0;
  for await (const row of fromFile(file, readRows(file, { encoding, undated: true }))) {
    if ('fault' in row) {
      say(about(file, rowProblem(row).data.message));
      continue;
    }
    const written = (fieldOf(row, 'label') ?? fieldOf(row, task))?.trim();
    const key = (written && task === 'sentiment' && sentimentNamed(written)) || written?.toLowerCase();
    if (key && written && !spellings.has(key)) spellings.set(key, written);
    const subject = subjectOfRow({ ...row, section: fieldOf(row, 'section') });
    examples.push({ ...subject, label: key && spellings.get(key) });
    words += subject.segmented.body.words.length;
    if (examples.length > MAX_FILE.rows || words > MAX_FILE.words) throw tooLarge(file, row.number);
  }
  return examples;
}

export async function train(task: ModelTask, file: string, { out, unlabelled, encoding }: TrainFlags): Promise<void> {
  if ([file, unlabelled].some((input) => input && resolve(input) === resolve(out)))
    throw new WrongCall({ en: `--out would overwrite the rows in ${out}.`, zh: `--out 会覆盖 ${out} 中的数据。` });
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
  if (heldOut < MIN_HELD_OUT)
    return say({
      en: `Learnt ${model.labels.length} labels from ${labelled.length} rows, which are too few to tell how well it does.`,
      zh: `已从 ${labelled.length} 行数据中学习 ${model.labels.length} 种标签，但行数太少，无法评估效果。`,
    });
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
