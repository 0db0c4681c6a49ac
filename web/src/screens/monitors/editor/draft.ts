import type { ReplyOf } from '../../../../../src/api/contract.ts';
import type { MonitorSettings, NewMonitor, Party } from '../../../../../src/domain/monitor.ts';
import { call } from '../../../api/client.ts';

export type QueryForm = ReplyOf<'POST /monitors/form'>;

/** The view of a query that was edited last. The other view follows from it. */
export type Wording = string | QueryForm;

export interface PartyDraft {
  id?: number;
  name: string;
  /** Until there is one, the name is what is looked for. */
  wording?: Wording;
  masks: string[];
}

export interface Draft extends Pick<MonitorSettings, 'sourceIds' | 'topic' | 'discover'> {
  own: PartyDraft;
  rivals: PartyDraft[];
  /** Only a new monitor chooses them here. */
  channelIds?: number[];
}

/** What narrows the matches of a monitor's subject and of its rivals alike. */
export type Scope = Pick<Draft, 'sourceIds' | 'topic'>;

export function anyOf(names: string[]): QueryForm {
  return { all: [], any: [names.map((name) => name.trim()).filter(Boolean)], none: [], rest: '' };
}

export function wordingOf({ name, wording }: PartyDraft): Wording {
  return wording ?? anyOf([name]);
}

/** A lone word reads as "all of", where adding another name for the same thing would narrow the query. */
export function withNames(form: QueryForm): QueryForm {
  if (form.any.length) return form;
  return form.all.length === 1 ? { ...form, any: [form.all], all: [] } : { ...form, any: [[]] };
}

export function draftOf({ name, query, masks, rivals, sourceIds, topic, discover }: MonitorSettings): Draft {
  return {
    own: { name, wording: query, masks },
    rivals: rivals.map(({ query: wording, ...rival }) => ({ ...rival, wording })),
    sourceIds,
    topic,
    discover,
  };
}

async function partyOf(draft: PartyDraft): Promise<Omit<Party, 'id'> & { id?: number }> {
  const body = wordingOf(draft);
  const query = typeof body === 'string' ? body : (await call('POST /monitors/query', { body })).query;
  return { id: draft.id, name: draft.name.trim(), query, masks: draft.masks };
}

/** A rival's row that was left empty is dropped. */
export async function settingsOf({ own, rivals, ...scope }: Draft): Promise<NewMonitor> {
  const filled = rivals.filter(({ name, wording }) => name.trim() || wording);
  return { ...(await partyOf(own)), rivals: await Promise.all(filled.map(partyOf)), ...scope };
}
