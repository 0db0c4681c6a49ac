import type { Merge, Placed } from '../../domain/analysis.ts';
import { mergeKeys } from '../alerts/keys.ts';
import { alertOnMentions } from '../alerts/mentions.ts';
import type { Session } from '../engine/session.ts';

/** These run in the transaction that places documents, once their `story`, `reprint_of` and `analyzed_at` are set. */
export const AFTER_PLACING: ((session: Session, placed: Placed[]) => Promise<void>)[] = [alertOnMentions];

/** These carry along whatever is keyed by story. They run once the documents have moved, and before `AFTER_PLACING`. */
export const AFTER_MERGING: ((session: Session, merges: Merge[]) => Promise<void>)[] = [mergeKeys];
