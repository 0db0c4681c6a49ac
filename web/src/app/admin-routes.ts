import { createRoute, lazyRouteComponent as lazy } from '@tanstack/react-router';
import { getParentRoute } from './root.ts';

const staticData = { role: 'admin' } as const;

const source = createRoute({
  getParentRoute,
  path: '/sources/$id',
  component: lazy(() => import('../screens/source/source.tsx'), 'SourceScreen'),
});
const inSource = { getParentRoute: (): typeof source => source };

const operations = createRoute({
  getParentRoute,
  path: '/operations',
  staticData,
  component: lazy(() => import('../screens/operations/operations.tsx'), 'Operations'),
});
const inOperations = { getParentRoute: (): typeof operations => operations };

const settings = createRoute({
  getParentRoute,
  path: '/settings',
  staticData,
  component: lazy(() => import('../screens/settings/settings.tsx'), 'Settings'),
});
const inSettings = { getParentRoute: (): typeof settings => settings };

// Routes made inside a call of `addChildren` would lose their types.
const sourceTabs = [
  createRoute({
    ...inSource,
    path: '/',
    component: lazy(() => import('../screens/source/activity.tsx'), 'SourceActivity'),
  }),
  createRoute({
    ...inSource,
    path: 'settings',
    staticData,
    component: lazy(() => import('../screens/source/source-settings.tsx'), 'SourceSettings'),
  }),
  createRoute({
    ...inSource,
    path: 'rules',
    staticData,
    component: lazy(() => import('../screens/rules/rule-editor.tsx'), 'RuleEditor'),
  }),
];

const operationsTabs = [
  createRoute({
    ...inOperations,
    path: '/',
    component: lazy(() => import('../screens/operations/collection.tsx'), 'Collection'),
  }),
  createRoute({
    ...inOperations,
    path: 'processing',
    component: lazy(() => import('../screens/operations/processing.tsx'), 'Processing'),
  }),
  createRoute({
    ...inOperations,
    path: 'jobs',
    component: lazy(() => import('../screens/operations/jobs.tsx'), 'Jobs'),
  }),
];

const settingsTabs = [
  createRoute({
    ...inSettings,
    path: '/',
    component: lazy(() => import('../screens/settings/categories/categories.tsx'), 'Categories'),
  }),
  createRoute({
    ...inSettings,
    path: 'topics',
    component: lazy(() => import('../screens/settings/topics/topics.tsx'), 'Topics'),
  }),
  createRoute({
    ...inSettings,
    path: 'dictionary',
    component: lazy(() => import('../screens/settings/dictionary/dictionary.tsx'), 'Dictionary'),
  }),
  createRoute({
    ...inSettings,
    path: 'models',
    component: lazy(() => import('../screens/settings/models/models.tsx'), 'Models'),
  }),
  createRoute({
    ...inSettings,
    path: 'trends',
    component: lazy(() => import('../screens/settings/trends.tsx'), 'Trends'),
  }),
  createRoute({
    ...inSettings,
    path: 'storage',
    component: lazy(() => import('../screens/settings/storage/storage.tsx'), 'Storage'),
  }),
];

/** The screens for collecting and for running Caifeng. */
export const adminRoutes = [
  source.addChildren(sourceTabs),
  createRoute({
    getParentRoute,
    path: '/sources/packs',
    staticData,
    component: lazy(() => import('../screens/packs/packs.tsx'), 'Packs'),
  }),
  createRoute({
    getParentRoute,
    path: '/services',
    staticData,
    component: lazy(() => import('../screens/services/services.tsx'), 'Services'),
  }),
  createRoute({
    getParentRoute,
    path: '/imports',
    staticData: { role: 'analyst' },
    component: lazy(() => import('../screens/imports/imports.tsx'), 'Imports'),
  }),
  operations.addChildren(operationsTabs),
  settings.addChildren(settingsTabs),
];
