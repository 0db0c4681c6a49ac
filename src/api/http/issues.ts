import type { z } from 'zod';
import { type Message, Problem } from '../../domain/problem.ts';

type Issue = z.core.$ZodIssue;

const TYPES: Record<string, Message> = {
  string: { en: 'text', zh: '文本' },
  number: { en: 'a number', zh: '数字' },
  int: { en: 'a whole number', zh: '整数' },
  boolean: { en: 'true or false', zh: '布尔值（true 或 false）' },
  array: { en: 'a list', zh: '列表' },
  object: { en: 'an object', zh: '对象' },
};

const NOT_VALID: Message = { en: 'is not valid', zh: '无效' };

function bound(origin: string, limit: number | bigint, { en, zh }: Message): Message {
  if (origin === 'string') return { en: `must have ${en} ${limit} characters`, zh: `${zh}为 ${limit} 个字符` };
  if (origin === 'array') return { en: `must have ${en} ${limit} items`, zh: `${zh}为 ${limit} 项` };
  return { en: `must be ${en} ${limit}`, zh: `${zh}为 ${limit}` };
}

/** What is wrong, as the end of a sentence about the field. */
function predicate(issue: Issue): Message {
  if (issue.input === undefined && issue.code !== 'custom') return { en: 'is required', zh: '为必填项' };
  switch (issue.code) {
    case 'invalid_type': {
      const type = TYPES[issue.expected];
      return type ? { en: `must be ${type.en}`, zh: `须为${type.zh}` } : NOT_VALID;
    }
    case 'too_small':
      if (issue.minimum === 1 && issue.origin !== 'number') return { en: 'must not be empty', zh: '不能为空' };
      return bound(issue.origin, issue.minimum, { en: issue.inclusive ? 'at least' : 'over', zh: '至少' });
    case 'too_big':
      return bound(issue.origin, issue.maximum, { en: issue.inclusive ? 'at most' : 'under', zh: '最多' });
    case 'invalid_value':
      return { en: `must be one of ${issue.values.join(', ')}`, zh: `须为以下之一：${issue.values.join('、')}` };
    case 'invalid_format':
      return { en: `does not have the right format (${issue.format})`, zh: `格式不正确（${issue.format}）` };
    case 'unrecognized_keys':
      return { en: 'is not known here', zh: '无法识别' };
    case 'custom':
      return issue.params?.zh ? (issue.params as Message) : NOT_VALID;
    default:
      return NOT_VALID;
  }
}

/** The value as the schema reads it, or a problem that names the first field at fault. */
export function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const issue = result.error.issues[0] as Issue;
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path;
  const field = path.join('.').slice(0, 200);
  const { en, zh } = predicate(issue);
  if (!field) throw new Problem('invalid', { en: `The request ${en}.`, zh: `请求${zh}。` });
  const message = { en: `The field "${field}" ${en}.`, zh: `字段“${field}”${zh}。` };
  throw new Problem('invalid', message, { details: { field } });
}
