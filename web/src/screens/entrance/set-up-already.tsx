import { Navigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useCan } from '../../api/session.ts';

/** The setup link leads here once it has been used, which takes its token out of the address bar. */
export function SetUpAlready(): ReactNode {
  return <Navigate to={useCan()('admin') ? '/welcome' : '/'} replace />;
}
