export { findTimes, mayHoldTime } from './find.ts';
export { parseTime } from './parse.ts';
export type { FoundTime, TimeContext } from './types.ts';
