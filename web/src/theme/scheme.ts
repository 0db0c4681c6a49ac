import { useSyncExternalStore } from 'react';
import { createPreference, usePreference } from '../lib/preference.ts';
import type { Scheme } from './palette.ts';

export const appearance = createPreference<Scheme | 'system'>('appearance', ['system', 'light', 'dark'], 'system');

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

function subscribe(listener: () => void): () => void {
  prefersDark.addEventListener('change', listener);
  return () => prefersDark.removeEventListener('change', listener);
}

export function useScheme(): Scheme {
  const chosen = usePreference(appearance);
  const system = useSyncExternalStore<Scheme>(subscribe, () => (prefersDark.matches ? 'dark' : 'light'));
  return chosen === 'system' ? system : chosen;
}
