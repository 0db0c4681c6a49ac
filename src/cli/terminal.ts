import { type Language, type Message, messageOf, Problem } from '../domain/problem.ts';

export const LANGUAGE: Language = new Intl.DateTimeFormat().resolvedOptions().locale.startsWith('zh') ? 'zh' : 'en';

/** A mistake in how a command was called, such as a bad query. It exits with 2. */
export class WrongCall extends Problem {
  constructor(message: Message) {
    super('invalid', message);
  }
}

/** For a `catch`: what the store finds invalid was a mistake in the call. */
export function asWrongCall(error: unknown): never {
  throw error instanceof Problem && error.data.kind === 'invalid' ? new WrongCall(error.data.message) : error;
}

/** Crawled text may hold escape sequences, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, ' ');
}

/** Printable, and of the same length, so that highlights keep their places. */
export function oneLine(text: string): string {
  return printable(text).replace(/\s/g, ' ');
}

export function translate(message: Message): string {
  return printable(message[LANGUAGE]);
}

/** Tells the user something, in their language. Stdout is for data alone. */
export function say(message: Message): void {
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${translate(message)}\n`);
}

/** Draws a bar over the previous one, on a terminal only. */
export function showProgress(done: number, total: number, label: Message): void {
  if (!process.stderr.isTTY) return;
  const width = 24;
  const filled = Math.round(width * Math.min(1, done / (total || 1)));
  process.stderr.write(`\r\x1b[K${'█'.repeat(filled)}${'░'.repeat(width - filled)} ${translate(label)}`);
}

/** Prints one sentence for a failure, and returns its exit code. */
export function reportFailure(error: unknown): number {
  say(messageOf(error));
  if (process.env.CAIFENG_DEBUG) console.error(error);
  return error instanceof WrongCall ? 2 : 1;
}
