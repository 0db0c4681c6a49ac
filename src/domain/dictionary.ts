export const DICTIONARY_STATE = 'dictionary';

/** A word is `found` in the stream or `added` by a user. A `rejected` one is not used, and not found again. */
export const WORD_STATUSES = ['found', 'added', 'rejected'] as const;
export type WordStatus = (typeof WORD_STATUSES)[number];

export const MAX_WORD_LENGTH = 20;

/** Every thread holds them all. */
export const MAX_WORDS = 100_000;

/** A word that the stream has shown, with the evidence. */
export interface Discovery {
  word: string;
  /** How many of the sampled documents have it. */
  documents: number;
  /** In bits: how much more often its parts come together than chance would have them. */
  cohesion: number;
  /** In bits: the entropy of its neighbours, on the side where they vary less. */
  variety: number;
}

export interface DictionaryWord extends Partial<Discovery> {
  word: string;
  status: WordStatus;
  at: number;
}
