import { createPreference, usePreference } from '../lib/preference.ts';
import { useMedia } from '../lib/use-media.ts';
import type { Scheme } from './palette.ts';

export const appearance = createPreference<Scheme | 'system'>('appearance', ['system', 'light', 'dark'], 'system');

export function useScheme(): Scheme {
  const chosen = usePreference(appearance);
  const system = useMedia('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  return chosen === 'system' ? system : chosen;
}
