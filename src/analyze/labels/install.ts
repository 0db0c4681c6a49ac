import { catalogueOf, findNamed } from '../../domain/category.ts';
import type { ModelFacts } from '../../domain/model.ts';
import { Problem } from '../../domain/problem.ts';
import { sentimentNamed } from '../../domain/sentiment-names.ts';
import { encodeModel } from '../learn/model-file.ts';
import { openTrained } from './trained.ts';

function tonesOf(labels: string[]): string[] {
  const tones = labels.flatMap((label) => sentimentNamed(label) ?? []);
  if (new Set(tones).size === labels.length) return tones;
  throw new Problem('invalid', {
    en: `A sentiment model's labels must be negative, neutral or positive, and this one has ${labels.join(', ')}.`,
    zh: `情感模型的标签只能是负面、中性或正面，而该模型的标签是：${labels.join('、')}。`,
  });
}

function categoriesOf(labels: string[]): string[] {
  const catalogue = catalogueOf();
  const codes = labels.map((label) => findNamed(catalogue, label)?.code ?? label);
  return new Set(codes).size === codes.length ? codes : labels;
}

/** Checks a file from `train`, and turns labels such as 体育 or Positive into the codes that documents carry. */
export function prepareInstall(given: Uint8Array): { file: Uint8Array; facts: ModelFacts } {
  const { model, facts } = openTrained(given);
  const labels = facts.task === 'sentiment' ? tonesOf(model.labels) : categoriesOf(model.labels);
  const renamed = labels.some((label, at) => label !== model.labels[at]);
  return { file: renamed ? encodeModel({ ...model, labels }, facts) : given, facts: { ...facts, labels } };
}
