import { useSyncExternalStore } from 'react';

export interface Preference<T> {
  get: () => T;
  set: (value: T) => void;
  subscribe: (listener: () => void) => () => void;
}

// A browser that blocks site data throws on any use of storage. The choice then lasts as long as the tab.
function storage(): Storage | undefined {
  try {
    return window.localStorage;
  } catch {
    return undefined;
  }
}

/** A choice that this browser remembers. */
export function createPreference<T extends string>(name: string, choices: readonly T[], initial: T): Preference<T> {
  const key = `caifeng.${name}`;
  const listeners = new Set<() => void>();
  const saved = storage()?.getItem(key);
  let current = choices.find((choice) => choice === saved) ?? initial;
  return {
    get: () => current,
    set(value) {
      current = value;
      storage()?.setItem(key, value);
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function usePreference<T>(preference: Preference<T>): T {
  return useSyncExternalStore(preference.subscribe, preference.get);
}
