import type { Session } from '../engine/session.ts';
import { getState, putState } from '../state/state.ts';

/** While the store is frozen, nothing that analysis depends on may change: no dictionary, frequency or model. */
export async function isFrozen(session: Session): Promise<boolean> {
  return (await getState<boolean>(session, 'frozen')) ?? false;
}

export function setFrozen(session: Session, frozen: boolean): Promise<void> {
  return putState(session, 'frozen', frozen);
}
