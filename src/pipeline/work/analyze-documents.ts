import { profileOf } from '../../analyze/stories/profile.ts';
import type { Analysis } from '../../domain/analysis.ts';
import type { Document } from '../../domain/document.ts';
import type { Watch } from '../../domain/monitor.ts';
import { type Segmented, segmentDocument } from '../../text/segment.ts';
import type { Shared } from '../shared.ts';
import { monitorAnalyzer } from './match-monitors.ts';
import { applyWords, type Words } from './words.ts';

/** What the analysers need besides the documents. Anything large is a `Shared`, opened with `perVersion`. */
export interface Knowledge {
  timezone: string;
  words?: Words;
  watches?: Shared<Watch[]>;
}

/** `found` holds what the analysers before this one have found. */
export type Analyzer = (document: Document, segmented: Segmented, found: Analysis) => Partial<Analysis>;

/** Each is set up once for a batch, before anything is segmented, and they run in this order. */
const ANALYZERS: ((knowledge: Knowledge) => Analyzer)[] = [monitorAnalyzer];

export function analyzeDocuments(documents: Document[], knowledge: Knowledge): Analysis[] {
  if (knowledge.words) applyWords(knowledge.words);
  const analyzers = ANALYZERS.map((create) => create(knowledge));
  return documents.map((document) => {
    const segmented = segmentDocument(document);
    const found: Analysis = { profile: profileOf(segmented, document.text) };
    for (const analyze of analyzers) Object.assign(found, analyze(document, segmented, found));
    return found;
  });
}
