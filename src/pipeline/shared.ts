import { deserialize, serialize } from 'node:v8';
import type { Store } from '../store/index.ts';

/** A version of something large, in memory that all threads see, so that passing it with each batch costs nothing. */
export interface Shared<T> {
  version: number;
  bytes: Uint8Array;
  /** For the compiler alone. */
  type?: T;
}

export function share<T>(value: T, version: number): Shared<T> {
  const packed = serialize(value);
  const bytes = new Uint8Array(new SharedArrayBuffer(packed.length));
  bytes.set(packed);
  return { version, bytes };
}

/** Gives the current version of what `name` stands for in the store, loading it only when it has changed. */
export function followState<T>(store: Store, name: string, load: () => Promise<T>): () => Promise<Shared<T>> {
  let current: Shared<T> | undefined;
  return async () => {
    const version = await store.state.version(name);
    if (current?.version !== version) current = share(await load(), version);
    return current;
  };
}

/** In a thread: builds something from a shared value, once for each version. */
export function perVersion<T, Built>(build: (value: T) => Built): (shared: Shared<T>) => Built {
  let current: { version: number; built: Built } | undefined;
  return ({ version, bytes }) => {
    if (current?.version !== version) current = { version, built: build(deserialize(bytes)) };
    return current.built;
  };
}
