import type { Context } from './context.ts';
import type { Knowledge } from './work/analyze-documents.ts';

/** Gives what the analysers need, as it stands now. It is asked for each batch, so follow state with `followState`. */
export function followKnowledge({ settings }: Context): () => Promise<Knowledge> {
  return async () => ({
    timezone: settings.timezone,
  });
}
