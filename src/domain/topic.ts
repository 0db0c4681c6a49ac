export const TOPICS_STATE = 'topics';

export const MAX_TOPIC_KEYWORDS = 200;
export const MAX_SAMPLES = 50;

/** A topic with samples has a `vector`, and any other goes by its `keywords`. */
export type TopicMethod = 'keywords' | 'vector';

/** A keyword in the title, or two mentions in the body. */
export const KEYWORD_THRESHOLD = 0.4;

/** Terms and their weights, of unit length, the heaviest first. */
export type TopicVector = [term: string, weight: number][];

export interface Text {
  title?: string;
  text: string;
}

/** A page to learn from, given in one of three ways. */
export type Sample = { url: string } | { documentId: number } | Text;

/** All that it takes to say whether a text is on a topic. */
export interface TopicModel {
  id: number;
  keywords: string[];
  vector?: TopicVector;
  /** The least relevance, from 0 to 1, of what is on the topic. */
  threshold: number;
}

export interface Topic extends TopicModel {
  name: string;
  method: TopicMethod;
  /** The title, address or first words of each sample. */
  samples: string[];
  /** Whether the vector follows recent, highly relevant documents. */
  refresh: boolean;
  /** When it last did, and from how many. */
  refreshed?: { at: number; documents: number };
}

/** What samples gave. Each refresh starts from this again, so the topic cannot drift away. */
export interface Learnt {
  anchor: TopicVector;
  /** Holds unless the user sets one. */
  threshold: number;
  samples: string[];
}

/** What is left out stays as it is. */
export interface TopicChanges {
  name?: string;
  keywords?: string[];
  /** Null returns to the default. */
  threshold?: number | null;
  refresh?: boolean;
  /** Null forgets the samples. */
  learnt?: Learnt | null;
}

/** What becomes of the links of a page that is off the topic. */
export const OFF_TOPIC_LINKS = ['follow', 'prune'] as const;

export interface Focus {
  topic: number;
  links: (typeof OFF_TOPIC_LINKS)[number];
}

/** A document, and how it stands with a topic. */
export interface Scored {
  id: number;
  title: string;
  relevance: number;
  onTopic: boolean;
}
