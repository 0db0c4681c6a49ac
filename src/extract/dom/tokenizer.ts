import { Tokenizer as Original } from 'htmlparser2';

/** Where the tokeniser stands: `index` counts from the start of the input, and `buffer` begins at `offset`. */
interface Cursor {
  buffer: string;
  offset: number;
  index: number;
  sectionStart: number;
}

/** htmlparser2's tokeniser, which finds the end of a text or a value by a native search, in place of its own loop. */
export class Tokenizer extends Original {
  /** Begins afresh at a place in the input. A slice of it would be slower to read. */
  readFrom(input: string, start: number): void {
    this.reset();
    const cursor = this as unknown as Cursor;
    cursor.index = start;
    cursor.sectionStart = start;
    this.write(input);
  }
}

Object.assign(Tokenizer.prototype, {
  fastForwardTo(this: Cursor, code: number): boolean {
    const at = this.buffer.indexOf(String.fromCharCode(code), this.index - this.offset + 1);
    this.index = this.offset + (at < 0 ? this.buffer.length - 1 : at);
    return at >= 0;
  },
});
