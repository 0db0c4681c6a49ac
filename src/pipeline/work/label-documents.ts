import { createLabeller, type LabelSetup } from '../../analyze/labels/labeller.ts';
import { perVersion } from '../shared.ts';
import type { Analyzer, Knowledge } from './analyzer.ts';

const labellerOf = perVersion((setup: LabelSetup) => createLabeller(setup));

/** Gives every document its category, subcategory and tone. */
export function labelDocuments({ labels, pinned }: Knowledge): Analyzer {
  const labeller = labellerOf(labels);
  return ({ id, section, lang }, segmented) => labeller.label({ segmented, section, lang }, pinned.get(id));
}
