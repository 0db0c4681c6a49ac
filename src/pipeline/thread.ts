import { type PackedError, packError } from '../domain/problem.ts';

/** What a pool's thread can do. Each function is loaded when first asked for; its arguments and result are plain data. */
const WORK = {
  adapt: async () => (await import('../analyze/labels/adapt.ts')).adapt,
  copyPage: async () => (await import('./work/inspect-page.ts')).copyPage,
  inspectPage: async () => (await import('./work/inspect-page.ts')).inspectPage,
  matchSelector: async () => (await import('./work/inspect-page.ts')).matchSelector,
  suggestFor: async () => (await import('./work/inspect-page.ts')).suggestFor,
  assignStories: async () => (await import('./work/stories.ts')).assignStories,
  proposeStories: async () => (await import('./work/stories.ts')).proposeStories,
  analyzeDocuments: async () => (await import('./work/analyze-documents.ts')).analyzeDocuments,
  findHotSpots: async () => (await import('../analyze/trends/hot-spots.ts')).findHotSpots,
  findWords: async () => (await import('./work/topics.ts')).findWords,
  learnTopic: async () => (await import('./work/topics.ts')).learnTopic,
  refreshTopics: async () => (await import('./work/topics.ts')).refreshTopics,
  scoreTexts: async () => (await import('./work/topics.ts')).scoreTexts,
  readSample: async () => (await import('./work/read-sample.ts')).readSample,
  matchHistory: async () => (await import('./work/match-monitors.ts')).matchHistory,
  preparePages: async () => (await import('./work/prepare-pages.ts')).preparePages,
  prepareRows: async () => (await import('./work/prepare-rows.ts')).prepareRows,
  readEntries: async () => (await import('./work/read-pages.ts')).readEntries,
  readPages: async () => (await import('./work/read-pages.ts')).readPages,
  trainFilter: async () => (await import('../analyze/relevance/train.ts')).trainFilter,
  writeReport: async () => (await import('../monitor/report/formats/file.ts')).writeReport,
};

export type Work = typeof WORK;
export type WorkRequest = { name: keyof Work; args: unknown[] };
export type WorkReply = { result: unknown } | { error: PackedError };

export default async function run({ name, args }: WorkRequest): Promise<WorkReply> {
  try {
    const work: (...args: never[]) => unknown = await WORK[name]();
    return { result: await work(...(args as never[])) };
  } catch (error) {
    return { error: packError(error) };
  }
}
