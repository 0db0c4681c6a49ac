import { createRootRoute } from '@tanstack/react-router';
import { Gate } from './gate.tsx';

export const root = createRootRoute({ component: Gate });
export const getParentRoute = (): typeof root => root;
