import { lazyRouteComponent, type RouteComponent } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { language } from '../lib/i18n.ts';
import { usePreference } from '../lib/preference.ts';

/**
 * A route's screen, loaded when it is first opened. The router renders a screen only when its address changes, so each
 * listens for a change of language itself, and keeps what has been typed into it.
 */
export function screen<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, () => ReactNode>>,
  name: Name,
): RouteComponent {
  const Loaded = lazyRouteComponent(async () => ({ default: (await load())[name] as () => ReactNode }));
  function Screen(): ReactNode {
    usePreference(language);
    return <Loaded />;
  }
  return Object.assign(Screen, { preload: () => Loaded.preload?.() ?? Promise.resolve() });
}
