import type { LabelSetup } from '../../analyze/labels/labeller.ts';
import type { Analysis } from '../../domain/analysis.ts';
import type { Document } from '../../domain/document.ts';
import type { Labels } from '../../domain/model.ts';
import type { Watch } from '../../domain/monitor.ts';
import type { Segmented } from '../../text/segment.ts';
import type { Shared } from '../shared.ts';
import type { Words } from './words.ts';

/** What the analysers need besides the documents. Anything large is a `Shared`, opened with `perVersion`. */
export interface Knowledge {
  timezone: string;
  words?: Words;
  labels: Shared<LabelSetup>;
  /** By document: the labels that no model decides. */
  pinned: Map<number, Labels>;
  watches?: Shared<Watch[]>;
}

/** `found` holds what the analysers before this one have found. */
export type Analyzer = (document: Document, segmented: Segmented, found: Analysis) => Partial<Analysis>;
