/** 1 January 1970 as a spreadsheet counts it. */
const DAYS_TO_1970 = 25_569;
/** 31 December 9999. */
const LAST_DAY = 2_958_465;

/** A spreadsheet's count of days as an ISO date, with a time of day if it has a fraction. It names no zone. */
export function fromSerial(days: number): string | undefined {
  if (!(days >= 1 && days <= LAST_DAY)) return undefined;
  const moment = new Date(Math.round((days - DAYS_TO_1970) * 86_400) * 1000).toISOString();
  return moment.slice(0, Number.isInteger(days) ? 10 : 19);
}
