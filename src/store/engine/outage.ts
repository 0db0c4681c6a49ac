import { Problem } from '../../domain/problem.ts';

/** SQLite's two codes, the second for its shared-memory file, and PostgreSQL's disk_full. */
const DISK_FULL = new Set<unknown>(['SQLITE_FULL', 'SQLITE_IOERR_SHMSIZE', '53100']);

/** Says what a database's error means to a user, where it is the machine's fault and no task's. */
export function explainOutage(cause: unknown): never {
  if (!DISK_FULL.has((cause as { code?: unknown }).code)) throw cause;
  const message = {
    en: 'The disk is full: collection is paused, and goes on by itself once there is room.',
    zh: '磁盘已满：采集已暂停，腾出空间后会自动继续。',
  };
  throw new Problem('unavailable', message, { cause, details: { outage: true } });
}

export function isOutage(error: unknown): boolean {
  return error instanceof Problem && error.data.details?.outage === true;
}
