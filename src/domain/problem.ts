export type Language = 'en' | 'zh';

/** Something said to a user, in both of the product's languages. */
export type Message = Record<Language, string>;

/**
 * The kind decides what a caller does: the API picks a status by it, the command line an exit code, and a queue
 * whether to try again. Only `unavailable` may pass by itself.
 */
export type ProblemKind =
  | 'invalid'
  | 'unauthenticated'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'too-large'
  | 'rate-limited'
  | 'unreadable'
  | 'unavailable';

/** A problem as plain data, which is how it is stored and how it crosses threads and the API. */
export interface ProblemData {
  kind: ProblemKind;
  message: Message;
  /** Facts that a program can use, such as the position of a mistake in a query. */
  details?: Record<string, unknown>;
}

/** A failure that a user can act on. It is shown as one sentence; any other error is a bug. */
export class Problem extends Error {
  readonly data: ProblemData;

  constructor(
    kind: ProblemKind,
    message: Message,
    options: { cause?: unknown; details?: ProblemData['details'] } = {},
  ) {
    super(message.en, { cause: options.cause });
    this.name = 'Problem';
    this.data = { kind, message, ...(options.details && { details: options.details }) };
  }

  static from({ kind, message, details }: ProblemData): Problem {
    return new Problem(kind, message, { details });
  }
}

export function notFound(thing: Message): Problem {
  return new Problem('not-found', { en: `There is no such ${thing.en}.`, zh: `找不到该${thing.zh}。` });
}

/** What to tell a user about any thrown value. */
export function messageOf(error: unknown): Message {
  if (error instanceof Problem) return error.data.message;
  return asIs(error instanceof Error ? error.message : String(error));
}

/** A text that needs no translation, such as a name. */
export function asIs(text: string): Message {
  return { en: text, zh: text };
}

/** A message after the name of what it is about, such as a file. */
export function about(name: string, { en, zh }: Message): Message {
  return { en: `${name}: ${en}`, zh: `${name}：${zh}` };
}

/** An error as plain data. Structured cloning would lose a problem's class, and all of a driver's error. */
export type PackedError = { problem: ProblemData } | { message: string; stack?: string; code?: unknown };

export function packError(error: unknown): PackedError {
  if (error instanceof Problem) return { problem: error.data };
  const { stack, code } = error as NodeJS.ErrnoException;
  return { message: messageOf(error).en, stack, code };
}

export function unpackError(packed: PackedError): Error {
  return 'problem' in packed ? Problem.from(packed.problem) : Object.assign(new Error(packed.message), packed);
}
