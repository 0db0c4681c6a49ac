import { type Language, type Message, notFound, Problem } from '../../domain/problem.ts';
import type { Source } from '../../domain/source.ts';
import type { Store } from '../../store/index.ts';
import { addSources } from '../sources.ts';
import { parseUrl, tidyAddress, urlKey } from '../url.ts';
import { SHIPPED_PACKS } from './shipped.ts';

/** `unverified` lasts until this installation has read the address. */
export const PACK_STATUSES = ['unverified', 'verified', 'failing'] as const;

export interface PackSource {
  url: string;
  name?: string;
  tier?: number;
}

/** A list of sources to add in one step. */
export interface Pack {
  id: string;
  title: Message;
  sources: PackSource[];
}

export interface PackView extends Pack {
  origin: 'shipped' | 'edited' | 'own';
  sources: (PackSource & { status: (typeof PACK_STATUSES)[number]; sourceId?: number })[];
}

const missing = (): Problem => notFound({ en: 'starter pack', zh: '来源包' });

/** Only what users have edited is stored, so the rest improves with each release. */
async function storedPacks(store: Store): Promise<Pack[]> {
  return ((await store.state.get('packs')) as Pack[] | undefined) ?? [];
}

function keyOf(address: string): string {
  const url = parseUrl(address);
  return url ? urlKey(url) : address;
}

function statusOf(source: Source | undefined): (typeof PACK_STATUSES)[number] {
  if (source?.failures || source?.lastRun?.error) return 'failing';
  return source && source.kind !== 'unknown' ? 'verified' : 'unverified';
}

export async function listPacks(store: Store): Promise<PackView[]> {
  const added = new Map((await store.sources.list()).map((source) => [keyOf(source.url), source]));
  const packs = new Map([...SHIPPED_PACKS, ...(await storedPacks(store))].map((pack) => [pack.id, pack]));
  return [...packs.values()].map((pack) => {
    const shipped = SHIPPED_PACKS.find(({ id }) => id === pack.id);
    const sources = pack.sources.map((each) => {
      const source = added.get(keyOf(each.url));
      return { ...each, status: statusOf(source), sourceId: source?.id };
    });
    return { ...pack, origin: shipped === pack ? 'shipped' : shipped ? 'edited' : 'own', sources };
  });
}

export async function getPack(store: Store, id: string): Promise<PackView> {
  const pack = (await listPacks(store)).find((each) => each.id === id);
  if (!pack) throw missing();
  return pack;
}

/** Makes a pack, or replaces one. Sources that were added from it stay as they are. */
export async function savePack(store: Store, pack: Pack): Promise<PackView> {
  if (!/^[a-z\d-]{1,50}$/.test(pack.id)) {
    throw new Problem('invalid', {
      en: "A pack's id has only lower-case letters, digits and hyphens.",
      zh: '来源包的标识只能含小写字母、数字和连字符。',
    });
  }
  const tidied = pack.sources.map(({ url, name, tier }) => ({ url: tidyAddress(url).href, name, tier }));
  const sources = tidied.filter(({ url }, at) => tidied.findIndex((other) => other.url === url) === at);
  const others = (await storedPacks(store)).filter(({ id }) => id !== pack.id);
  await store.state.put('packs', [...others, { ...pack, sources }]);
  return getPack(store, pack.id);
}

/** Deletes a user's own pack, and returns a shipped one to how it came. */
export async function resetPack(store: Store, id: string): Promise<void> {
  await getPack(store, id);
  await store.state.put(
    'packs',
    (await storedPacks(store)).filter((pack) => pack.id !== id),
  );
}

/** Adds a pack's sources, or those chosen, in a group named after it. */
export async function addPack(
  store: Store,
  id: string,
  { urls, language = id.startsWith('zh') ? 'zh' : 'en' }: { urls?: string[]; language?: Language } = {},
): Promise<{ id: number; added: boolean }[]> {
  const { title, sources } = await getPack(store, id);
  const stranger = urls?.find((url) => !sources.some((source) => source.url === url));
  if (stranger)
    throw new Problem('invalid', { en: `${stranger} is not in this pack.`, zh: `${stranger} 不在该来源包中。` });
  const chosen = sources.filter(({ url }) => !urls || urls.includes(url));
  return addSources(
    store,
    chosen.map(({ url, name, tier }) => ({ url, name, tier, group: title[language] })),
  );
}
