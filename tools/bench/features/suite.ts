import type { Cost } from './doors.ts';

/** Does some features' work on `count` things, in an empty folder, and gives what each cost. */
type Run = (folder: string, count: number) => Promise<Record<string, Cost>>;

export interface Suite {
  /** The large input. The small one is a tenth of it. */
  size: number;
  unit: string;
  cli: Run;
  api: Run;
}
