import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import { MIB } from '../../domain/limits.ts';
import { Problem } from '../../domain/problem.ts';
import type { Route } from '../route.ts';
import { checked } from './issues.ts';

/** A thousand sources fit several times over. A route that takes files sets its own. */
const MAX_BODY_BYTES = MIB;

/** A URL holds only text, so the field's type says what the text stands for. What does not fit is left to the schema. */
function fromText(field: z.core.$ZodType | undefined, texts: string[]): unknown {
  if (field instanceof z.ZodOptional || field instanceof z.ZodDefault) return fromText(field.unwrap(), texts);
  if (field instanceof z.ZodArray) return texts.map((text) => fromText(field.element, [text]));
  const [text = ''] = texts;
  if (texts.length > 1) return texts;
  if (field instanceof z.ZodNumber && /^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  if (field instanceof z.ZodBoolean && /^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return text;
}

/** PostgreSQL cannot store or compare a NUL. */
function refuseNul(_: string, value: unknown): unknown {
  if (typeof value !== 'string' || !value.includes('\0')) return value;
  throw new Problem('invalid', { en: 'Text must not hold a NUL character.', zh: '文本中不能含有 NUL 字符。' });
}

/** An empty value counts as none, as a form sends it. An unknown name is refused: a misspelt filter must not pass. */
function readFields(schema: z.ZodObject, given: Record<string, string | string[] | undefined>): unknown {
  const fields = Object.entries(given).flatMap(([name, value = []]) => {
    const texts = [value].flat().filter((text) => refuseNul(name, text));
    return texts.length ? [[name, fromText(schema.shape[name], texts)]] : [];
  });
  const unknown = fields.filter(([name]) => !Object.hasOwn(schema.shape, name as string));
  checked(z.strictObject({}), Object.fromEntries(unknown));
  return checked(schema, Object.fromEntries(fields));
}

async function readJson(http: Context): Promise<unknown> {
  const text = await http.req.text();
  if (!text) return {};
  if (!/^application\/json\b/i.test(http.req.header('content-type') ?? '')) {
    throw new Problem('invalid', {
      en: 'Send the body as JSON, with the header Content-Type: application/json.',
      zh: '请以 JSON 发送请求体，并带上请求头 Content-Type: application/json。',
    });
  }
  try {
    return JSON.parse(text, refuseNul);
  } catch (cause) {
    if (cause instanceof Problem) throw cause;
    throw new Problem('invalid', { en: 'The body is not valid JSON.', zh: '请求体不是有效的 JSON。' }, { cause });
  }
}

async function limitBody(http: Context, maxSize: number): Promise<void> {
  const onError = (): never => {
    const size = `${maxSize / MIB} MiB`;
    throw new Problem('too-large', { en: `The body is larger than ${size}.`, zh: `请求体超过了 ${size} 的上限。` });
  };
  await bodyLimit({ maxSize, onError })(http, async () => {});
}

export async function readInput(route: Route, http: Context): Promise<Record<'params' | 'query' | 'body', unknown>> {
  if (route.body || route.accepts) await limitBody(http, route.maxBodyBytes ?? MAX_BODY_BYTES);
  return {
    params: route.params && readFields(route.params, http.req.param()),
    query: route.query && readFields(route.query, http.req.queries()),
    body: route.body && checked(route.body, await readJson(http)),
  };
}
