const SHARED = new Uint16Array(1 << 16);
const SHARED_BYTES = Buffer.from(SHARED.buffer);

/** Room to spell out a string by its code units. The next call reuses it. */
export function draftOf(length: number): Uint16Array {
  return length > SHARED.length ? new Uint16Array(length) : SHARED;
}

/** Unlike `TextDecoder`, this leaves a lone surrogate as it is. */
export function stringOf(draft: Uint16Array, length: number): string {
  return (draft === SHARED ? SHARED_BYTES : Buffer.from(draft.buffer)).toString('utf16le', 0, 2 * length);
}
