import type { Rule, Rules } from '../../../../src/domain/rules.ts';
import type { Field } from './fields.ts';

export function ruleOf(rules: Rules, { part, name }: Pick<Field, 'part' | 'name'>): Rule | undefined {
  return (rules[part] as Record<string, Rule | undefined> | undefined)?.[name];
}

export function withRule(rules: Rules, { part, name }: Pick<Field, 'part' | 'name'>, rule?: Rule): Rules {
  return { ...rules, [part]: { ...rules[part], [name]: rule } };
}

/** Without empty text, and without what holds nothing else. */
function pruned<Value>(value: Value): Value | undefined {
  if (typeof value !== 'object' || !value) return value || undefined;
  const kept = Object.entries(value).flatMap(([name, each]) => (pruned(each) ? [[name, pruned(each)]] : []));
  if (!kept.length) return undefined;
  return Array.isArray(value) ? (kept.map(([, each]) => each) as Value) : Object.fromEntries(kept);
}

export const isBlank = (rule?: Rule): boolean => !pruned(rule);

/** A draft as the server takes it: without the inputs that were left empty. */
export function tidyRules(draft: Rules): Rules | undefined {
  return pruned({ ...draft, kinds: draft.kinds?.filter(({ url }) => url) });
}
