import { useQuery } from '@tanstack/react-query';
import { Outlet, useMatches } from '@tanstack/react-router';
import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { forgetData, sessionQuery, useCan } from '../api/session.ts';
import { language } from '../lib/i18n.ts';
import { usePreference } from '../lib/preference.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Forbidden } from './dead-ends.tsx';
import { Shell } from './shell.tsx';

const Setup = lazy(async () => ({ default: (await import('../screens/entrance/setup.tsx')).Setup }));
const SignIn = lazy(async () => ({ default: (await import('../screens/entrance/sign-in.tsx')).SignIn }));

/** Stands before every screen. Signing in happens at the address that was asked for, so a shared link survives it. */
export function Gate(): ReactNode {
  usePreference(language);
  const session = useQuery(sessionQuery);
  const can = useCan();
  const roles = useMatches().flatMap(({ staticData }) => staticData.role ?? []);
  const signedIn = session.data?.user !== undefined;

  useEffect(() => {
    if (!signedIn) forgetData();
  }, [signedIn]);

  if (!session.data) return <Loaded query={session}>{() => null}</Loaded>;
  if (!signedIn) return <Suspense>{session.data.needsSetup ? <Setup /> : <SignIn />}</Suspense>;
  return <Shell>{roles.every(can) ? <Outlet /> : <Forbidden />}</Shell>;
}
