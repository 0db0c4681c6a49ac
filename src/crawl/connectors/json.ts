import type { z } from 'zod';
import { Problem } from '../../domain/problem.ts';

export function parseJson<T>(text: string, shape: z.ZodType<T>): T | undefined {
  try {
    // PostgreSQL cannot store a NUL.
    return shape.safeParse(JSON.parse(text.replace(/\\(?:u0000|\\)/g, (found) => (found === '\\\\' ? found : ''))))
      .data;
  } catch {
    return undefined;
  }
}

export function expectJson<T>(text: string, shape: z.ZodType<T>): T {
  const value = parseJson(text, shape);
  if (value !== undefined) return value;
  throw new Problem('unreadable', {
    en: 'The answer is not the JSON that was expected: check the address.',
    zh: '返回的内容不是预期的 JSON：请检查地址。',
  });
}

/** One odd item must not cost the rest. */
export function soundItems<T>(items: unknown[] | undefined, shape: z.ZodType<T>): T[] {
  return (items ?? []).flatMap((item) => shape.safeParse(item).data ?? []) as T[];
}
