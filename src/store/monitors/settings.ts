import { type AlertRules, DEFAULT_RULES, RULES } from '../../domain/alert.ts';
import {
  DEFAULT_DELIVERY,
  MAX_RIVALS,
  type MonitorChanges,
  type MonitorSettings,
  type Party,
  partiesOf,
} from '../../domain/monitor.ts';
import { about, Problem } from '../../domain/problem.ts';
import { checkStanding } from '../../query/standing.ts';

export const BLANK: MonitorSettings = {
  name: '',
  query: '',
  masks: [],
  sourceIds: [],
  topic: undefined,
  rivals: [],
  crisis: false,
  muted: false,
  filtering: true,
  discover: [],
  rules: DEFAULT_RULES,
  channelIds: [],
  delivery: DEFAULT_DELIVERY,
};

const OUT_OF_BOUNDS = {
  en: `A monitor needs a name, and can have up to ${MAX_RIVALS} rivals.`,
  zh: `监测方案须有名称，且最多可有 ${MAX_RIVALS} 个竞品。`,
};

const given = <T extends object>(changes: T | undefined): Partial<T> =>
  Object.fromEntries(Object.entries(changes ?? {}).filter(([, value]) => value !== undefined)) as Partial<T>;

const tidy = (masks: string[] = []): string[] => [...new Set(masks.map((mask) => mask.trim()).filter(Boolean))];

/** A rival keeps its number, and so its matches, if it comes back with that number or with its name. */
function rivalsOf(before: Party[], after: NonNullable<MonitorChanges['rivals']>): Party[] {
  const unclaimed = new Set(before);
  let last = Math.max(0, ...before.map(({ id }) => id));
  return after.map(({ id, name, query, masks }) => {
    const known = [...unclaimed].find((rival) => (id === undefined ? rival.name === name : rival.id === id));
    if (known) unclaimed.delete(known);
    return { id: known?.id ?? ++last, name, query: query.trim(), masks: tidy(masks ?? known?.masks) };
  });
}

/** A mistake names the field that it is in, and for a rival the rival too. */
function checkParty({ name, query, masks }: Party, index: number): void {
  try {
    checkStanding(query, masks);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { kind, message, details } = error.data;
    const named = index ? about(name, message) : message;
    throw new Problem(kind, named, { details: { ...details, field: index ? `rivals.${index - 1}.query` : 'query' } });
  }
}

/** The settings after some changes. Throws a Problem if a query has a mistake. */
export function changeSettings(before: MonitorSettings, changes: MonitorChanges): MonitorSettings {
  const kept = Object.fromEntries(Object.keys(BLANK).map((key) => [key, before[key as keyof MonitorSettings]]));
  const merged = { ...(kept as unknown as MonitorSettings), ...given(changes) };
  const rules = RULES.map((rule) => [rule, { ...before.rules[rule], ...given(changes.rules?.[rule]) }]);
  const after: MonitorSettings = {
    ...merged,
    name: merged.name.trim(),
    masks: tidy(merged.masks),
    sourceIds: [...new Set(merged.sourceIds)],
    channelIds: [...new Set(merged.channelIds)],
    discover: [...new Set(merged.discover)],
    rivals: changes.rivals ? rivalsOf(before.rivals, changes.rivals) : before.rivals,
    rules: Object.fromEntries(rules) as AlertRules,
  };
  if (!after.name || after.rivals.length > MAX_RIVALS) throw new Problem('invalid', OUT_OF_BOUNDS);
  partiesOf(after).forEach(checkParty);
  return after;
}
