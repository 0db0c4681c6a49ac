import { z } from 'zod';
import type { Message } from '../../domain/problem.ts';

/** In a path or query string, a field of this type is read from its digits. */
export const id = z.int().min(1);
export const byId = z.object({ id });

export const count = z.int().min(0);
export const instant = z.int().describe('Milliseconds since 1970');

/** A short line that someone typed. */
export const label = z.string().trim().min(1).max(200);

export const message: z.ZodType<Message> = z.object({ en: z.string(), zh: z.string() }).meta({ id: 'Message' });

/** The last argument of a `refine`. It completes a sentence that begins with the field's name. */
export function fault(predicate: Message): { params: Message } {
  return { params: predicate };
}
