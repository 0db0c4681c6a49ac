import type { Sentiment } from './document.ts';
import type { Message } from './problem.ts';

export const MODEL_TASKS = ['category', 'sentiment'] as const;
export type ModelTask = (typeof MODEL_TASKS)[number];

/** Its version rises with every change to the categories or the models. */
export const LABELS_STATE = 'labels';

/** Above the largest file that `train` writes. */
export const MAX_MODEL_BYTES = 16 * 2 ** 20;

export interface Labels {
  category?: string;
  subcategory?: string;
  sentiment?: Sentiment;
}

/** A user's word on a document's labels. Null takes a correction back. */
export type LabelCorrections = { [Field in keyof Labels]?: Labels[Field] | null };

export interface Scores {
  accuracy: number;
  /** The mean F1 of the classes that occur, so that a rare one counts as much as a common one. */
  macroF1: number;
}

/** What is known of a model without opening it. */
export interface ModelFacts {
  task: ModelTask;
  labels: string[];
  /** How many labelled texts it learnt from. */
  examples: number;
  /** On texts that it had not seen. */
  scores: Scores;
  /** For an adapted model: how its base did on the same texts. */
  baseScores?: Scores;
  /** For an adapted model: it has seen no document after this id, and no correction after this time. */
  seen?: { id: number; time: number };
}

/** An installed model stands in for the shipped one. An adapted one works on top of either. */
export interface StoredModel extends ModelFacts {
  id: number;
  origin: 'installed' | 'adapted';
  name?: string;
  /** The installed model that an adapted one works on. */
  baseId?: number;
  active: boolean;
  createdAt: number;
}

/** Why a round of learning did or did not change the model. */
export const OUTCOMES = ['adopted', 'too-little', 'no-better', 'drifts', 'superseded'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Round {
  outcome: Outcome;
  at: number;
  documents: number;
  corrections: number;
  /** The candidate's, and those of the model in use, on the same unseen texts. */
  scores?: Scores;
  currentScores?: Scores;
}

/** How one task stands. With no active model, the shipped one is in use. */
export interface TaskStatus {
  task: ModelTask;
  models: StoredModel[];
  /** Whether it learns by itself, as corrections and documents come in. */
  automatic: boolean;
  corrections: number;
  lastRound?: Round;
}

/** A stored document as learning sees it. */
export interface Lesson {
  id: number;
  title?: string;
  text: string;
  section?: string;
  lang?: string;
  corrected?: { label: string; at: number };
  /** Its source's fixed category. */
  fixed?: string;
}

export const OUTCOME_MESSAGES: Record<Outcome, Message> = {
  adopted: { en: 'The new model did better, and is now in use.', zh: '新模型效果更好，已启用。' },
  'too-little': {
    en: 'There is too little that is new to learn from. Correct a few more documents.',
    zh: '可供学习的新内容太少，请再更正几篇文章。',
  },
  'no-better': {
    en: 'The new model was not clearly better, so nothing changed.',
    zh: '新模型没有明显更好，因此未更换。',
  },
  drifts: {
    en: 'The new model changed too many labels that nobody had corrected, so it is not used.',
    zh: '新模型改动了太多未经更正的标签，因此未启用。',
  },
  superseded: {
    en: 'The model was switched or frozen meanwhile, so the result was set aside.',
    zh: '学习期间模型已被切换或冻结，本次结果未启用。',
  },
};
