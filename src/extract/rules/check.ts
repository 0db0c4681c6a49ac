import type { core } from 'zod';
import { type Message, messageOf, Problem } from '../../domain/problem.ts';
import {
  type Filter,
  MAX_LISTED_RULES,
  MAX_RULE_LENGTH,
  type Rule,
  type Rules,
  rulesSchema,
} from '../../domain/rules.ts';
import { tidy } from '../dom/index.ts';
import { compilePattern } from './pattern.ts';
import { compileSelector } from './select.ts';

/** Matching costs up to this much for each character of a page. `(a{50}){50}` is over it. */
const MAX_PATTERN_INSTRUCTIONS = 2000;

/** `details.path` lets a form show the message at its field. */
function refuse(path: string, { en, zh }: Message): never {
  const message = path
    ? { en: `The rule ${path} ${en}.`, zh: `规则 ${path} ${zh}。` }
    : { en: `The set of rules ${en}.`, zh: `规则集${zh}。` };
  throw new Problem('invalid', message, { details: { path } });
}

function faultOf(issue: core.$ZodIssue): Message {
  switch (issue.code) {
    case 'unrecognized_keys':
      return {
        en: `has an unknown key, ${JSON.stringify(issue.keys[0])}`,
        zh: `含有未知的键 ${JSON.stringify(issue.keys[0])}`,
      };
    case 'invalid_value':
      return { en: `must be one of ${issue.values.join(', ')}`, zh: `必须是 ${issue.values.join('、')} 之一` };
    case 'invalid_type':
      return { en: `must be of type ${issue.expected}`, zh: `的类型必须是 ${issue.expected}` };
    case 'too_big':
      return issue.origin === 'array'
        ? { en: `has more than ${MAX_LISTED_RULES} entries`, zh: `超过 ${MAX_LISTED_RULES} 项` }
        : { en: `is longer than ${MAX_RULE_LENGTH} characters`, zh: `超过 ${MAX_RULE_LENGTH} 个字符` };
    default:
      return { en: 'is empty', zh: '为空' };
  }
}

export function checkSelector(selector: string, path = 'selector'): void {
  if (/^\(?\.?\//.test(selector))
    refuse(path, { en: 'is XPath: write a CSS selector', zh: '是 XPath：请改用 CSS 选择器' });
  try {
    // css-select takes a selector that stops short, such as `div >`, to end in `*`.
    if (/(?:^|[^\\][>+~,])$/.test(selector.trim())) throw new Error('it stops short');
    compileSelector(selector);
  } catch (error) {
    const cause = messageOf(error).en;
    refuse(path, { en: `is not a valid CSS selector (${cause})`, zh: `不是有效的 CSS 选择器（${cause}）` });
  }
}

/** Returns how many groups a template may use. */
export function checkPattern(pattern: string, path: string): number {
  let compiled: ReturnType<typeof compilePattern>;
  try {
    compiled = compilePattern(pattern);
  } catch (error) {
    const cause = messageOf(error).en.replace('error parsing regexp: ', '');
    refuse(
      path,
      /\(\?<?[=!]|\\[1-9]/.test(pattern)
        ? {
            en: 'may not use look-around or back-references: capture the value in a group',
            zh: '不能使用环视或反向引用：请用分组捕获所需的值',
          }
        : { en: `is not a valid regular expression (${cause})`, zh: `不是有效的正则表达式（${cause}）` },
    );
  }
  if (compiled.programSize() > MAX_PATTERN_INSTRUCTIONS) {
    refuse(path, {
      en: 'repeats too much: write + or * for a large count',
      zh: '重复次数过多：请用 + 或 * 代替很大的次数',
    });
  }
  return Math.max(1, compiled.groupCount());
}

function checkTemplate(template: string, groups: number, path: string): void {
  const used = [...template.matchAll(/\$([1-9])/g)].map((match) => Number(match[1]));
  const highest = Math.max(0, ...used);
  if (!highest) refuse(path, { en: 'needs $1 where the captured value goes', zh: '需要用 $1 标出捕获值的位置' });
  if (highest > groups)
    refuse(path, { en: `uses $${highest}, which no group captures`, zh: `使用了 $${highest}，但没有对应的分组` });
  if (/^(?!https?:)[a-z][\w+.-]*:/i.test(template)) {
    refuse(path, { en: 'must make an http or https address', zh: '必须生成 http 或 https 地址' });
  }
}

function checkRule({ selector, attribute, start, end, pattern, template }: Rule, path: string): void {
  if (!(selector || attribute || start || end || pattern)) {
    refuse(path, { en: 'needs a selector, a pattern or markers', zh: '需要选择器、正则表达式或起止标记' });
  }
  if (selector) checkSelector(selector, `${path}.selector`);
  const groups = pattern ? checkPattern(pattern, `${path}.pattern`) : 1;
  if (template) checkTemplate(template, groups, `${path}.template`);
}

function checkFilter({ selector, start, end }: Filter, path: string): void {
  if (selector ? start || end : !(start && end)) {
    refuse(path, {
      en: 'needs either a selector, or both a start and an end',
      zh: '需要一个选择器，或同时给出起止标记（二选一）',
    });
  }
  if (selector) checkSelector(selector, `${path}.selector`);
}

/** Rules as a user gave them, ready for `extract`. Throws a `Problem` that names the first mistake. */
export function checkRules(input: unknown): Rules {
  const parsed = rulesSchema.safeParse(input);
  const issue = parsed.error?.issues[0];
  if (issue) refuse(issue.path.join('.'), faultOf(issue));
  const rules = parsed.data ?? {};
  for (const [at, { url }] of rules.kinds?.entries() ?? []) checkPattern(url, `kinds.${at}.url`);
  for (const [at, filter] of rules.filters?.entries() ?? []) checkFilter(filter, `filters.${at}`);
  for (const kind of ['article', 'thread', 'list'] as const) {
    for (const [field, rule] of Object.entries(rules[kind] ?? {})) if (rule) checkRule(rule, `${kind}.${field}`);
  }
  return rules;
}

/** As `checkRules`, for the text of a file. */
export function parseRules(json: string): Rules {
  try {
    return checkRules(JSON.parse(json));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const lone = /\\[^"\\/bfnrtu]/.test(json.replaceAll('\\\\', ''));
    refuse(
      '',
      lone
        ? { en: 'is not valid JSON: write each backslash twice', zh: '不是有效的 JSON：反斜杠须写两次' }
        : { en: `is not valid JSON (${tidy(error.message)})`, zh: `不是有效的 JSON（${tidy(error.message)}）` },
    );
  }
}
