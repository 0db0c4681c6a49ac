import { addSources, editSources, keyedSource } from '../crawl/sources.ts';
import { messageOf } from '../domain/problem.ts';
import type { Source, SourceChanges, SourceOptions } from '../domain/source.ts';
import type { Store } from '../store/index.ts';
import type { SourceFlags } from './source-flags.ts';
import { asWrongCall, WrongCall } from './terminal.ts';

/** The options whose flags are spelt differently. */
const OPTION_OF: Record<string, keyof SourceOptions> = {
  sourceTimezone: 'timezone',
  section: 'sections',
  service: 'services',
  interval: 'intervalMinutes',
  topic: 'focus',
};
const FIELDS = ['name', 'group', 'tier'];

/** The changes that flags ask of a source. What they do not name stays. */
export type Edit = (source?: Source) => SourceChanges;

function checkingCall<T>(check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw new WrongCall(messageOf(error));
  }
}

/** Checks the flags as the API would. Without any, nothing is loaded. */
export async function editOf({ unset = [], rules, topic, prune, ...flags }: SourceFlags): Promise<Edit | undefined> {
  if (prune && !topic) throw new WrongCall({ en: '--prune needs --topic.', zh: '--prune 须与 --topic 同时使用。' });
  if (!unset.length && !rules && !topic && !Object.keys(flags).length) return undefined;
  const [{ checked }, { options: optionsSchema, sourceChanges }, { checkOptions }, { rulesIn }] = await Promise.all([
    import('../api/http/issues.ts'),
    import('../api/schemas/source.ts'),
    import('../crawl/options.ts'),
    import('./read-file.ts'),
  ]);
  const fields: Record<string, unknown> = {};
  const options: Record<string, unknown> = rules ? { rules: await rulesIn(rules) } : {};
  if (topic) options.focus = { topic, links: prune ? 'prune' : 'follow' };
  // One schedule replaces the other.
  if (flags.cron) options.intervalMinutes = undefined;
  if (flags.interval) options.cron = undefined;
  for (const flag of unset) {
    const name = flag.replace(/^-+/, '').replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
    if (FIELDS.includes(name)) fields[name] = null;
    else if ((OPTION_OF[name] ?? name) in optionsSchema.shape) options[OPTION_OF[name] ?? name] = undefined;
    else throw new WrongCall({ en: `A source has no setting "${flag}".`, zh: `来源没有“${flag}”这项设置。` });
  }
  for (const [name, value] of Object.entries(flags))
    (FIELDS.includes(name) ? fields : options)[OPTION_OF[name] ?? name] = value;
  const given = checkingCall(() => checked(sourceChanges, { ...fields, options }));
  const tidied = checkingCall(() => checkOptions(given.options));
  return (source) => ({ ...given, options: { ...source?.options, ...tidied } });
}

export function checkAddresses(urls: string[]): void {
  for (const url of urls) checkingCall(() => keyedSource({ url }));
}

export async function applyEdit(store: Store, sources: Source[], edit: Edit, timezone: string): Promise<void> {
  await editSources(
    store,
    sources.map((source) => ({ source, changes: edit(source) })),
    timezone,
  ).catch(asWrongCall);
}

/** Adds the addresses that are new, and gives all of them the settings named. */
export async function addWith(
  store: Store,
  urls: string[],
  edit: Edit | undefined,
  timezone: string,
): Promise<{ id: number; added: boolean }[]> {
  // A running server may begin at once, so a source has its options from the start.
  const results = await addSources(
    store,
    urls.map((url) => ({ url, options: edit?.().options })),
  ).catch(asWrongCall);
  if (edit) await applyEdit(store, await store.sources.list(results.map(({ id }) => id)), edit, timezone);
  return results;
}
