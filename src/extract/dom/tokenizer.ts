import { Tokenizer as Original } from 'htmlparser2';

/** Where the tokeniser stands, which it keeps private. */
interface Cursor {
  index: number;
  sectionStart: number;
}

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
