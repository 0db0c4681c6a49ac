import type { Head } from '../../domain/grouping.ts';
import { fromJson, locked } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import { getState, putState } from '../state/state.ts';

const NAME = 'stories';
const START: Head = { clock: 0, epoch: 0, lastStory: 0 };

export async function getHead(session: Session): Promise<Head> {
  return (await getState<Head>(session, NAME)) ?? START;
}

/** Whatever changes stories calls this first, so that such changes take turns. */
export async function lockHead(session: Session): Promise<Head> {
  const query = session.db.selectFrom('state').select('value').where('name', '=', NAME);
  return fromJson<Head>((await locked(session, query).executeTakeFirst())?.value ?? null) ?? START;
}

export function putHead(session: Session, head: Head): Promise<void> {
  return putState(session, NAME, head);
}
