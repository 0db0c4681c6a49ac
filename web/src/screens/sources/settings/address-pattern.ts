const SPECIAL = /[\\^$.*+?()[\]{}|]/g;

/** The regular expression that finds this text. */
export const patternFor = (text: string): string => text.replace(SPECIAL, '\\$&');

/** The plain text that a regular expression finds, if that is all that it does. */
export function plainTextOf(pattern: string): string | undefined {
  const text = pattern.replace(/\\(.)/gs, '$1');
  return patternFor(text) === pattern ? text : undefined;
}
