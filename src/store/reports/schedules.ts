import { sql } from 'kysely';
import type { Notice } from '../../domain/channel.ts';
import { notFound } from '../../domain/problem.ts';
import type { Schedule, ScheduleSettings } from '../../domain/report.ts';
import { postNotice } from '../channels/post.ts';
import { fromJson, toJson, withoutNulls } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';

const NEXT_TURN = sql<number>`turn + 1`;

/** All schedules, or one. */
async function list({ db }: Session, id?: number): Promise<Schedule[]> {
  const all = db.selectFrom('report_schedules').selectAll().orderBy('id');
  return (await (id === undefined ? all : all.where('id', '=', id)).execute()).map((row) => ({
    ...(JSON.parse(row.settings) as ScheduleSettings),
    id: row.id,
    turn: row.turn,
    nextFrom: row.next_from,
    ...withoutNulls({ heldUntil: row.held_until, last: fromJson<Schedule['last']>(row.last) }),
  }));
}

async function get(session: Session, id: number): Promise<Schedule> {
  const [schedule] = await list(session, id);
  if (!schedule) throw notFound({ en: 'schedule', zh: '定时报告' });
  return schedule;
}

/** What a report's turn leaves behind. Without a notice, `last` says why there is none. */
export interface Turn extends Required<Pick<Schedule, 'last' | 'nextFrom'>> {
  notice?: Notice;
  /** Whether a further report is due already. */
  more?: boolean;
}

export const schedules = {
  list: read(list),
  get: read(get),

  add: write(async (session, settings: ScheduleSettings, nextFrom: string): Promise<Schedule> => {
    const row = { monitor_id: settings.monitor, settings: JSON.stringify(settings), next_from: nextFrom };
    const { id } = await session.db
      .insertInto('report_schedules')
      .values(row)
      .returning('id')
      .executeTakeFirstOrThrow();
    session.emit({ type: 'reports', ids: [id] });
    return get(session, id);
  }),

  /** Without `nextFrom`, it goes on from where it was. */
  update: write(async (session, id: number, settings: ScheduleSettings, nextFrom?: string): Promise<Schedule> => {
    const row = { monitor_id: settings.monitor ?? null, settings: JSON.stringify(settings), next_from: nextFrom };
    await session.db
      .updateTable('report_schedules')
      .set({ ...row, turn: NEXT_TURN })
      .where('id', '=', id)
      .execute();
    session.emit({ type: 'reports', ids: [id] });
    return get(session, id);
  }),

  remove: write(async (session, id: number): Promise<void> => {
    await get(session, id);
    await session.db.deleteFrom('report_schedules').where('id', '=', id).execute();
    session.emit({ type: 'reports', ids: [id] });
  }),

  hold: write(async ({ db }, { id, turn }: Schedule, until: number): Promise<void> => {
    const waiting = db.updateTable('report_schedules').set({ held_until: until });
    await waiting.where('id', '=', id).where('turn', '=', turn).execute();
  }),

  /** Moves a schedule on and queues its message, together, unless it has changed since it was read. */
  advance: write(async (session, schedule: Schedule, { last, nextFrom, notice, more }: Turn): Promise<boolean> => {
    const moved = await session.db
      .updateTable('report_schedules')
      .set({ turn: NEXT_TURN, next_from: nextFrom, last: toJson(last), held_until: more ? undefined : null })
      .where('id', '=', schedule.id)
      .where('turn', '=', schedule.turn)
      .returning('id')
      .executeTakeFirst();
    if (!moved) return false;
    if (notice) await postNotice(session, schedule.channelIds, notice);
    session.emit({ type: 'reports', ids: [schedule.id] });
    return true;
  }),

  /** Queues a report out of turn. Returns the ids of its deliveries. */
  post: write(postNotice),
};
