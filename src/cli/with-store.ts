import type { Settings } from '../domain/settings.ts';
import { openStore, type Store } from '../store/index.ts';

export async function withStore<T>(settings: Settings, use: (store: Store) => Promise<T>): Promise<T> {
  const store = await openStore(settings);
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}
