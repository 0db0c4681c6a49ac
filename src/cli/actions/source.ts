import type { Settings } from '../../domain/settings.ts';
import type { Source } from '../../domain/source.ts';
import type { Store } from '../../store/index.ts';
import type { Control } from '../commands/source.ts';
import { findSources } from '../find-sources.ts';
import { printJson, printRow } from '../rows.ts';
import { addWith, applyEdit, checkAddresses, editOf } from '../source-changes.ts';
import type { SourceFlags } from '../source-flags.ts';
import { say, translate, WrongCall } from '../terminal.ts';
import { withStore } from '../with-store.ts';

export async function add(urls: string[], flags: SourceFlags, settings: Settings): Promise<void> {
  checkAddresses(urls);
  const changes = await editOf(flags);
  const results = await withStore(settings, (store) => addWith(store, urls, changes, settings.timezone));
  for (const [i, { id, added }] of results.entries()) {
    if (!added) say({ en: `${urls[i]} was a source already.`, zh: `${urls[i]} 已在来源之中。` });
    printRow(id);
  }
}

function printSource({ id, kind, health, documents, url, name }: Source): void {
  printRow(id, kind, health.state, documents, url, name, ...(health.reason ? [translate(health.reason)] : []));
}

export function list(names: string[], json: boolean | undefined, settings: Settings): Promise<void> {
  return withStore(settings, async (store) => {
    const sources = await (names.length ? findSources(store, names) : store.sources.list());
    for (const source of sources) (json ? printJson : printSource)(source);
  });
}

export async function edit(names: string[], flags: SourceFlags, settings: Settings): Promise<void> {
  const changes = await editOf(flags);
  if (!changes)
    throw new WrongCall({ en: 'Name a setting to change: see --help.', zh: '请指定要修改的设置，详见 --help。' });
  await withStore(settings, async (store) =>
    applyEdit(store, await findSources(store, names), changes, settings.timezone),
  );
  if (flags.rules || flags.encoding || flags.sourceTimezone)
    say({
      en: 'To read archived pages with the new settings, run `caifeng reprocess`.',
      zh: '如需按新设置重新解析已存档的网页，请运行 `caifeng reprocess`。',
    });
}

const CONTROLS: Record<Control, (store: Store, id: number) => Promise<unknown>> = {
  pause: (store, id) => store.sources.update(id, { paused: true }),
  resume: (store, id) => store.sources.update(id, { paused: false }),
  stop: (store, id) => store.sources.stop(id),
  remove: (store, id) => store.sources.remove(id),
};

export function control(name: Control, names: string[], settings: Settings): Promise<void> {
  return withStore(settings, async (store) => {
    for (const id of new Set((await findSources(store, names)).map((source) => source.id)))
      await CONTROLS[name](store, id);
  });
}
