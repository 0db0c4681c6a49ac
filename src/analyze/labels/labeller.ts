import { type Category, type CategoryEntry, catalogueOf } from '../../domain/category.ts';
import type { Sentiment } from '../../domain/document.ts';
import type { Labels, ModelTask } from '../../domain/model.ts';
import { createEvidence, type Evidence } from '../category/evidence.ts';
import { softmax } from '../learn/linear.ts';
import { decodeModel } from '../learn/model-file.ts';
import { adaptedScorer } from './adapted.ts';
import { labelOf, type Scorer, type Subject } from './scorer.ts';
import { seededScorer, shippedScorer } from './shipped.ts';
import { trainedScorer } from './trained.ts';

/** All that a user has changed. The models are their files. */
export interface LabelSetup extends Partial<Record<ModelTask, { installed?: Uint8Array; adapted?: Uint8Array }>> {
  entries?: CategoryEntry[];
}

export interface Labeller {
  evidence: Evidence;
  /** The shipped or installed models, and the same with any adaptation. */
  bases: Record<ModelTask, Scorer>;
  scorers: Record<ModelTask, Scorer>;
  /** What is `pinned` stays. */
  label(subject: Subject, pinned?: Labels): Required<Labels>;
}

/** A category that an installed model does not know needs about one of its seeds to win. */
const UNTRAINED_HANDICAP = 3;

function withOwnCategories(trained: Scorer, catalogue: Category[], evidence: Evidence): Scorer {
  const added = catalogue.filter(({ code, own }) => own && !trained.labels.includes(code)).map(({ code }) => code);
  if (!added.length) return trained;
  return {
    labels: [...trained.labels, ...added],
    scores: (subject) => [
      ...softmax(trained.scores(subject)).map(Math.log),
      ...evidence.scores(subject, added).map((score) => (score ? score - UNTRAINED_HANDICAP : -Infinity)),
    ],
  };
}

export function createLabeller(setup: LabelSetup = {}): Labeller {
  const installed = (task: ModelTask): Scorer | undefined => {
    const file = setup[task]?.installed;
    return file && trainedScorer(task, decodeModel(file).model);
  };
  const trained = installed('category');
  const catalogue = catalogueOf(setup.entries, trained?.labels);
  const codes = catalogue.map(({ code }) => code);
  const evidence = createEvidence(catalogue);
  const bases = {
    category: trained ? withOwnCategories(trained, catalogue, evidence) : seededScorer(codes, evidence),
    sentiment: installed('sentiment') ?? shippedScorer('sentiment'),
  };
  const adapted = (task: ModelTask): Scorer => {
    const file = setup[task]?.adapted;
    return file ? adaptedScorer(bases[task], decodeModel(file).model) : bases[task];
  };
  const scorers = { category: adapted('category'), sentiment: adapted('sentiment') };
  return {
    evidence,
    bases,
    scorers,
    label(subject, pinned = {}) {
      const category = pinned.category ?? labelOf(scorers.category, subject);
      return {
        category,
        subcategory: pinned.subcategory ?? evidence.subcategoryOf(subject, category),
        sentiment: pinned.sentiment ?? (labelOf(scorers.sentiment, subject) as Sentiment),
      };
    },
  };
}
