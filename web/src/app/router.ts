import { createRoute, createRouter } from '@tanstack/react-router';
import type { UserRole } from '../../../src/domain/account.ts';
import { parseSearch, stringifySearch } from '../lib/url-state.ts';
import { readBrowseState } from '../screens/browse/state.ts';
import { readReportsState } from '../screens/reports/state.ts';
import { readStoriesState } from '../screens/stories/state.ts';
import { Loading } from '../ui/loaded.tsx';
import { adminRoutes } from './admin-routes.ts';
import { Crashed, NotFound } from './dead-ends.tsx';
import { getParentRoute, root } from './root.ts';
import { screen } from './screen.tsx';
import { watchRoutes } from './watch-routes.ts';

const routes = [
  createRoute({
    getParentRoute,
    path: '/',
    component: screen(() => import('../screens/overview/overview.tsx'), 'Overview'),
  }),
  createRoute({
    getParentRoute,
    path: '/setup',
    component: screen(() => import('../screens/entrance/set-up-already.tsx'), 'SetUpAlready'),
  }),
  createRoute({
    getParentRoute,
    path: '/documents',
    validateSearch: readBrowseState,
    component: screen(() => import('../screens/browse/browse.tsx'), 'Browse'),
  }),
  createRoute({
    getParentRoute,
    path: '/documents/$id',
    validateSearch: (search): { q?: string } => ({ q: readBrowseState(search).q }),
    component: screen(() => import('../screens/reader/reader.tsx'), 'Reader'),
  }),
  createRoute({
    getParentRoute,
    path: '/stories',
    validateSearch: readStoriesState,
    component: screen(() => import('../screens/stories/stories.tsx'), 'Stories'),
  }),
  createRoute({
    getParentRoute,
    path: '/stories/$id',
    component: screen(() => import('../screens/stories/story.tsx'), 'StoryScreen'),
  }),
  createRoute({
    getParentRoute,
    path: '/statistics',
    validateSearch: readBrowseState,
    component: screen(() => import('../screens/statistics/statistics.tsx'), 'Statistics'),
  }),
  createRoute({
    getParentRoute,
    path: '/sources',
    component: screen(() => import('../screens/sources/sources.tsx'), 'Sources'),
  }),
  createRoute({
    getParentRoute,
    path: '/reports',
    validateSearch: readReportsState,
    component: screen(() => import('../screens/reports/reports.tsx'), 'Reports'),
  }),
  createRoute({
    getParentRoute,
    path: '/account',
    component: screen(() => import('../screens/account/account.tsx'), 'Account'),
  }),
  createRoute({
    getParentRoute,
    path: '/users',
    staticData: { role: 'admin' },
    component: screen(() => import('../screens/users/users.tsx'), 'Users'),
  }),
];

export const router = createRouter({
  routeTree: root.addChildren([...routes, ...watchRoutes, ...adminRoutes]),
  parseSearch,
  stringifySearch,
  scrollRestoration: true,
  defaultPreload: 'intent',
  defaultPendingComponent: Loading,
  defaultErrorComponent: Crashed,
  defaultNotFoundComponent: NotFound,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
  interface StaticDataRouteOption {
    /** The least role that may open the screen. */
    role?: UserRole;
  }
}
