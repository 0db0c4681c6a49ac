import { profileOf } from '../../analyze/stories/profile.ts';
import type { Analysis } from '../../domain/analysis.ts';
import type { Document } from '../../domain/document.ts';
import { segmentDocument } from '../../text/segment.ts';
import type { Analyzer, Knowledge } from './analyzer.ts';
import { labelDocuments } from './label-documents.ts';
import { monitorAnalyzer } from './match-monitors.ts';
import { applyWords } from './words.ts';

/** Each is set up once for a batch, before anything is segmented, and they run in this order. */
const ANALYZERS: ((knowledge: Knowledge) => Analyzer)[] = [labelDocuments, monitorAnalyzer];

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
