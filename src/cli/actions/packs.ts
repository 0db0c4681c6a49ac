import { addPack, getPack, listPacks, savePack } from '../../crawl/packs/packs.ts';
import { tidyAddress, urlKey } from '../../crawl/url.ts';
import { asIs } from '../../domain/problem.ts';
import type { Store } from '../../store/index.ts';
import { printRow } from '../rows.ts';
import { say, translate } from '../terminal.ts';

export { resetPack } from '../../crawl/packs/packs.ts';

export async function list(store: Store, id?: string): Promise<void> {
  if (id) for (const { url, name, status } of (await getPack(store, id)).sources) printRow(url, name, status);
  else for (const pack of await listPacks(store)) printRow(pack.id, translate(pack.title), pack.sources.length);
}

export async function add(store: Store, ids: string[]): Promise<void> {
  // A mistyped name adds nothing.
  for (const id of ids) await getPack(store, id);
  let count = 0;
  for (const id of ids) count += (await addPack(store, id)).filter(({ added }) => added).length;
  say({
    en: `Added ${count} sources. They are collected while \`caifeng start\` runs.`,
    zh: `已添加 ${count} 个来源，将在 \`caifeng start\` 运行时采集。`,
  });
}

export async function edit(store: Store, id: string, changes: { with: string[]; without: string[] }): Promise<void> {
  const { title = asIs(id), sources = [] } = (await listPacks(store)).find((pack) => pack.id === id) ?? {};
  const unwanted = new Set(changes.without.map((url) => urlKey(tidyAddress(url))));
  const kept = sources.filter(({ url }) => !unwanted.has(urlKey(new URL(url))));
  await savePack(store, { id, title, sources: [...kept, ...changes.with.map((url) => ({ url }))] });
}
