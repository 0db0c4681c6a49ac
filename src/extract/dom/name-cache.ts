/** A power of two, so far above the number of names in real pages that few share a slot. */
const SLOTS = 16_384;
const MAX_NAME_LENGTH = 24;

/** Property keys are interned, so the engine compares them with literals by identity. */
export const interned = (name: string): string => Object.keys({ [name]: true })[0] ?? name;

/**
 * Looks up the name at some place in a text without copying it out. A page repeats a few dozen tag and attribute
 * names thousands of times, and slicing and lower-casing each one costs as much as tokenising it.
 */
export function nameCache<T>(describe: (name: string) => T): (text: string, start: number, end: number) => T {
  const slots = new Array<{ codes: number[]; value: T } | undefined>(SLOTS).fill(undefined);
  return (text, start, end) => {
    const length = end - start;
    if (length > MAX_NAME_LENGTH) return describe(text.slice(start, end).toLowerCase());
    const middle = text.charCodeAt(start + (length >> 1));
    const slot = (text.charCodeAt(start) * 2053 + middle * 127 + text.charCodeAt(end - 1) * 29 + length) % SLOTS;
    let entry = slots[slot];
    let same = entry?.codes.length === length;
    for (let at = 0; same && at < length; at++) same = entry?.codes[at] === text.charCodeAt(start + at);
    if (!entry || !same) {
      const codes = Array.from({ length }, (_, at) => text.charCodeAt(start + at));
      // Built afresh, as a slice would keep the whole page alive.
      entry = { codes, value: describe(interned(String.fromCharCode(...codes).toLowerCase())) };
      slots[slot] = entry;
    }
    return entry.value;
  };
}
