/** A power of two, so far above the number of names in real pages that few share a slot. */
const SLOT_BITS = 11;
/** Four ASCII characters fit a small integer, and two of those hold nearly every name. */
const PER_KEY = 4;

/** Property keys are interned, so the engine compares them with literals by identity. */
export const interned = (name: string): string => Object.keys({ [name]: true })[0] ?? name;

/**
 * Looks up the name at some place in a text without copying it out. A page repeats a few dozen tag and attribute
 * names thousands of times, and slicing and lower-casing each one costs as much as tokenising it.
 */
export function nameCache<T>(describe: (name: string) => T): (text: string, start: number, end: number) => T {
  const keys = new Int32Array(2 << SLOT_BITS);
  const values = new Array<T | undefined>(1 << SLOT_BITS).fill(undefined);
  const read = (text: string, start: number, end: number): T => describe(text.slice(start, end).toLowerCase());
  return (text, start, end) => {
    if (end - start > 2 * PER_KEY) return read(text, start, end);
    let head = 1;
    let tail = 1;
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at);
      if (code > 0x7f) return read(text, start, end);
      if (at - start < PER_KEY) head = (head << 7) | code;
      else tail = (tail << 7) | code;
    }
    const slot = Math.imul(head ^ (tail << 3), 0x9e3779b1) >>> (32 - SLOT_BITS);
    if (keys[2 * slot] !== head || keys[2 * slot + 1] !== tail) {
      keys[2 * slot] = head;
      keys[2 * slot + 1] = tail;
      values[slot] = describe(interned(text.slice(start, end).toLowerCase()));
    }
    return values[slot] as T;
  };
}
