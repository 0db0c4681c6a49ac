import { createFilter, type Filter } from '../analyze/relevance/filter.ts';
import { toneOf, toneToward } from '../analyze/sentiment/index.ts';
import { type Relevance, relevanceTo } from '../analyze/topics/relevance.ts';
import { type Match, OWN, type Party, type Watch } from '../domain/monitor.ts';
import { type CompiledQuery, compileQuery } from '../query/compile.ts';
import { highlight } from '../query/highlight.ts';
import type { Clock } from '../query/moment.ts';
import { createQuerySet } from '../query/query-set.ts';
import { type Facts, type Subject, subjectOf } from '../query/subject.ts';
import { anyOf } from '../query/tree.ts';
import { isMainlyHan, type Segmented } from '../text/segment.ts';
import { namesOf } from './names.ts';

/** About two sentences. */
const LEAD_CHARACTERS = { han: 120, other: 320 };
const REPEATED = 3;

interface Entry {
  watch: Watch;
  party: Party;
  /** These are made at the first match, so that a change to one monitor of a thousand is quick. */
  names?: CompiledQuery;
  filter?: Filter;
  relevance?: Relevance;
}

type Mention = Pick<Match, 'prominent' | 'sentiment' | 'evidenceAt'>;

/** A query that names nobody, such as `site:example.com`, is about the whole document. */
function readMention(names: CompiledQuery, subject: Subject): Mention {
  const { facts } = subject;
  const places = highlight(names, subject);
  if (!places.title.length && !places.text.length)
    return { prominent: true, sentiment: facts.sentiment ?? toneOf(facts).sentiment };
  const lead = LEAD_CHARACTERS[isMainlyHan(facts.text) ? 'han' : 'other'];
  const { sentiment, evidence } = toneToward(facts, places);
  return {
    prominent: places.title.length > 0 || places.text.length >= REPEATED || (places.text[0]?.start ?? lead) < lead,
    sentiment,
    evidenceAt: evidence.find(({ field, score }) => sentiment === 'negative' && field === 'text' && score < 0)?.start,
  };
}

function inScope({ sourceIds }: Watch, { sourceId }: Facts): boolean {
  return !sourceIds.length || (sourceId !== undefined && sourceIds.includes(sourceId));
}

function onTopic(entry: Entry, segmented: () => Segmented): boolean {
  const { topic } = entry.watch;
  if (!topic) return true;
  entry.relevance ??= relevanceTo(topic);
  return entry.relevance(segmented()) >= topic.threshold;
}

/** `segmented` is called only if a topic or a relevance filter needs it. */
export type Matcher = (facts: Facts, clock: Clock, segmented: () => Segmented) => Match[];

/** The one definition of what monitors match, for arriving documents and for history. */
export function createMatcher(watches: Watch[]): Matcher {
  const entries = watches.flatMap((watch) => watch.parties.map((party): Entry => ({ watch, party })));
  if (!entries.length) return () => [];
  const find = createQuerySet(entries.map((id) => ({ id, query: compileQuery(id.party.query, id.party.masks) })));
  return (facts, clock, segmented) => {
    const subject = subjectOf(facts);
    return find(subject, clock)
      .filter((entry) => inScope(entry.watch, facts) && onTopic(entry, segmented))
      .map((entry) => {
        const { watch, party } = entry;
        entry.names ??= compileQuery(anyOf(namesOf(party)), party.masks);
        if (party.id === OWN && watch.filter) entry.filter ??= createFilter(watch.filter);
        const score = entry.filter?.(segmented(), facts);
        return {
          monitorId: watch.id,
          party: party.id,
          revision: watch.revision,
          score,
          ...readMention(entry.names, subject),
        };
      });
  };
}
