import { type Message, Problem } from '../../domain/problem.ts';
import {
  type NewService,
  SERVICE_FACTS,
  type Service,
  type ServiceChanges,
  type ServiceKind,
  type ServiceSettings,
} from '../../domain/service.ts';
import type { Store } from '../../store/index.ts';
import { tidyAddress } from '../url.ts';

/** Replies are searched for the key, so it must be unlike any word. It goes into a header, too. */
const SOUND_KEY = /^[ -~]{8,2000}$/;

const KEY_IN_ADDRESS = /[?&](?:\w*[_-]?key|\w*token|\w*secret|password|auth)=(?!\{key\}(?:&|$))/i;

function demand(holds: unknown, field: string, message: Message): asserts holds {
  if (!holds) throw new Problem('invalid', message, { details: { field } });
}

function addressOf(kind: ServiceKind, typed: string | undefined): string {
  demand(typed?.trim(), 'url', { en: "Give the server's address.", zh: '请填写服务器地址。' });
  const url = tidyAddress(typed ?? '');
  const href = url.href.replace(/#.*/s, '').replace(/%7B(query|key)%7D/gi, '{$1}');
  demand(!url.username && !url.password && !KEY_IN_ADDRESS.test(href), 'url', {
    en: 'An address is shown and a key is not: give the key by itself, and in a template write {key} in its place.',
    zh: '地址会显示而密钥不会：请单独填写密钥，并在模板中以 {key} 代替。',
  });
  if (kind !== 'template')
    return url.origin + url.pathname.replace(kind === 'searxng' ? /(\/search)?\/?$/ : /\/?$/, '/');
  demand(href.includes('{query}') && !url.host.includes('{'), 'url', {
    en: 'Write {query} where the keywords go, after the host name.',
    zh: '请在主机名之后、关键词所在的位置写上 {query}。',
  });
  return href;
}

function checked(kind: ServiceKind, given: Partial<ServiceSettings>, key: string | undefined): ServiceSettings {
  const facts = SERVICE_FACTS[kind];
  const url = addressOf(kind, given.url ?? facts.url);
  const needsKey = facts.key === 'required' || url.includes('{key}');
  const takesKey = kind === 'template' ? needsKey : facts.key !== 'none';
  demand(key || !needsKey, 'key', { en: 'This service needs a key.', zh: '该服务需要密钥。' });
  demand(!key || takesKey, 'key', { en: 'This service has no place for a key.', zh: '该服务没有可填入密钥的位置。' });
  demand(!key || SOUND_KEY.test(key), 'key', {
    en: 'A key has at least 8 characters, all of them ASCII.',
    zh: '密钥至少 8 个字符，且只含 ASCII 字符。',
  });
  const {
    name = kind === 'template' ? new URL(url).host : facts.title,
    enabled = true,
    delayMs,
    own,
    monthlyCap,
    postPrice,
  } = given;
  if (kind !== 'x') return { name, url, enabled, delayMs, own };
  demand(monthlyCap !== undefined, 'monthlyCap', {
    en: 'X charges for each post: give a monthly cap in US dollars.',
    zh: 'X 按帖子收费：请填写每月限额（美元）。',
  });
  return { name, url, enabled, delayMs, monthlyCap, postPrice };
}

/** Keys are often copied with their scheme, or a line break. */
const tidyKey = (key: string | null | undefined): string | undefined =>
  key?.trim().replace(/^Bearer\s+/i, '') || undefined;

export async function addService(store: Store, { kind, key, ...given }: NewService): Promise<Service> {
  const settings = checked(kind, given, tidyKey(key));
  if ((await store.services.list()).some((each) => each.kind === kind && each.url === settings.url)) {
    throw new Problem('conflict', { en: 'This service has been added already.', zh: '该服务已经添加过了。' });
  }
  return store.services.add(kind, settings, tidyKey(key));
}

export async function changeService(
  store: Store,
  id: number,
  { key: newKey, ...changes }: ServiceChanges,
): Promise<Service> {
  const { service, key: oldKey } = await store.services.withKey(id);
  const key = newKey === undefined ? oldKey : tidyKey(newKey);
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const settings = checked(service.kind, { ...service, ...Object.fromEntries(given) }, key);
  // Otherwise a key that cannot be read could still be sent anywhere.
  demand(!key || newKey || new URL(settings.url).origin === new URL(service.url).origin, 'key', {
    en: 'Give the key again with a new server.',
    zh: '更换服务器时，请重新填写密钥。',
  });
  return store.services.replace(id, settings, key);
}
