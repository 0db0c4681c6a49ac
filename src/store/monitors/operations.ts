import { nameKey } from '../../domain/account.ts';
import type { Monitor, NewMonitor } from '../../domain/monitor.ts';
import { read, write } from '../engine/session.ts';
import { getMonitor, loadMonitors } from './load.ts';
import { BLANK, changeSettings } from './settings.ts';

export const monitors = {
  list: read(loadMonitors),
  get: read(getMonitor),

  add: write(async (session, given: NewMonitor): Promise<Monitor> => {
    const settings = changeSettings(BLANK, given);
    const { name } = settings;
    const row = { key: nameKey(name), name, settings: JSON.stringify(settings), created_at: Date.now() };
    const { id } = await session.db.insertInto('monitors').values(row).returning('id').executeTakeFirstOrThrow();
    return getMonitor(session, id);
  }),
};
