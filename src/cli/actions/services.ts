import { text } from 'node:stream/consumers';
import { previewSearch } from '../../crawl/connectors/preview.ts';
import { addService, changeService } from '../../crawl/connectors/settings.ts';
import { deadline } from '../../crawl/fetch/deadline.ts';
import { createCourier } from '../../crawl/fetch/fetcher.ts';
import type { ServiceKind, ServiceSettings } from '../../domain/service.ts';
import type { Settings } from '../../domain/settings.ts';
import { createClient } from '../../net/client.ts';
import type { Store } from '../../store/index.ts';
import { printRow } from '../rows.ts';
import { say } from '../terminal.ts';

const TRY_MS = 90_000;

type Options = Partial<ServiceSettings> & { keyStdin?: boolean };

async function withKey({ keyStdin, ...settings }: Options): Promise<Partial<ServiceSettings> & { key?: string }> {
  return { ...settings, key: keyStdin ? await text(process.stdin) : undefined };
}

export async function add(store: Store, kind: ServiceKind, options: Options): Promise<void> {
  printRow((await addService(store, { kind, ...(await withKey(options)) })).id);
}

export async function change(store: Store, id: number, options: Options): Promise<void> {
  await changeService(store, id, await withKey(options));
}

export async function list(store: Store): Promise<void> {
  for (const { id, kind, name, url, enabled, spent, monthlyCap } of await store.services.list()) {
    printRow(
      id,
      kind,
      name,
      url,
      enabled ? 'on' : 'off',
      ...(spent === undefined ? [] : [`$${spent} / $${monthlyCap}`]),
    );
  }
}

export async function tryKeywords(store: Store, settings: Settings, keywords: string, only?: number): Promise<void> {
  const client = createClient(settings);
  try {
    const courier = createCourier(store, client, settings);
    const { results, services } = await previewSearch(courier, keywords, only ? [only] : undefined, deadline(TRY_MS));
    for (const { url, title, text, foundBy } of results) printRow(url, title ?? text, foundBy.join(', '));
    for (const { name, found, error } of services)
      say(error ?? { en: `${name}: ${found} found.`, zh: `${name}：找到 ${found} 条。` });
    if (services.every(({ error }) => error)) process.exitCode = 1;
  } finally {
    await client.close();
  }
}
