import { createRoute } from '@tanstack/react-router';
import { getParentRoute } from './root.ts';
import { screen } from './screen.tsx';

const staticData = { role: 'admin' } as const;

const source = createRoute({
  getParentRoute,
  path: '/sources/$id',
  component: screen(() => import('../screens/source/source.tsx'), 'SourceScreen'),
});
const inSource = { getParentRoute: (): typeof source => source };

const operations = createRoute({
  getParentRoute,
  path: '/operations',
  staticData,
  component: screen(() => import('../screens/operations/operations.tsx'), 'Operations'),
});
const inOperations = { getParentRoute: (): typeof operations => operations };

const settings = createRoute({
  getParentRoute,
  path: '/settings',
  staticData,
  component: screen(() => import('../screens/settings/settings.tsx'), 'Settings'),
});
const inSettings = { getParentRoute: (): typeof settings => settings };

// Routes made inside a call of `addChildren` would lose their types.
const sourceTabs = [
  createRoute({
    ...inSource,
    path: '/',
    component: screen(() => import('../screens/source/activity.tsx'), 'SourceActivity'),
  }),
  createRoute({
    ...inSource,
    path: 'settings',
    staticData,
    component: screen(() => import('../screens/source/source-settings.tsx'), 'SourceSettings'),
  }),
  createRoute({
    ...inSource,
    path: 'rules',
    staticData,
    component: screen(() => import('../screens/rules/rule-editor.tsx'), 'RuleEditor'),
  }),
];

const operationsTabs = [
  createRoute({
    ...inOperations,
    path: '/',
    component: screen(() => import('../screens/operations/collection.tsx'), 'Collection'),
  }),
  createRoute({
    ...inOperations,
    path: 'processing',
    component: screen(() => import('../screens/operations/processing.tsx'), 'Processing'),
  }),
  createRoute({
    ...inOperations,
    path: 'jobs',
    component: screen(() => import('../screens/operations/jobs.tsx'), 'Jobs'),
  }),
];

const settingsTabs = [
  createRoute({
    ...inSettings,
    path: '/',
    component: screen(() => import('../screens/settings/categories/categories.tsx'), 'Categories'),
  }),
  createRoute({
    ...inSettings,
    path: 'topics',
    component: screen(() => import('../screens/settings/topics/topics.tsx'), 'Topics'),
  }),
  createRoute({
    ...inSettings,
    path: 'dictionary',
    component: screen(() => import('../screens/settings/dictionary/dictionary.tsx'), 'Dictionary'),
  }),
  createRoute({
    ...inSettings,
    path: 'models',
    component: screen(() => import('../screens/settings/models/models.tsx'), 'Models'),
  }),
  createRoute({
    ...inSettings,
    path: 'trends',
    component: screen(() => import('../screens/settings/trends.tsx'), 'Trends'),
  }),
  createRoute({
    ...inSettings,
    path: 'storage',
    component: screen(() => import('../screens/settings/storage/storage.tsx'), 'Storage'),
  }),
];

/** The screens for collecting and for running Caifeng. */
export const adminRoutes = [
  source.addChildren(sourceTabs),
  createRoute({
    getParentRoute,
    path: '/sources/packs',
    staticData,
    component: screen(() => import('../screens/packs/packs.tsx'), 'Packs'),
  }),
  createRoute({
    getParentRoute,
    path: '/services',
    staticData,
    component: screen(() => import('../screens/services/services.tsx'), 'Services'),
  }),
  createRoute({
    getParentRoute,
    path: '/imports',
    staticData: { role: 'analyst' },
    component: screen(() => import('../screens/imports/imports.tsx'), 'Imports'),
  }),
  operations.addChildren(operationsTabs),
  settings.addChildren(settingsTabs),
];
