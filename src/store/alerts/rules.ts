import { read, write } from '../engine/session.ts';
import { tendCrises } from './crisis.ts';
import { alertOnFailing } from './failing.ts';
import { findSurges, raiseSurges } from './surges.ts';

/** The rules that go by the clock. Those for mentions run with the cluster stage. */
export const rules = {
  crises: write(tendCrises),
  failing: write(alertOnFailing),
  findSurges: read(findSurges),
  raiseSurges: write(raiseSurges),
};
