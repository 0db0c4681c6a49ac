import { createRoute } from '@tanstack/react-router';
import { SENTIMENTS } from '../../../src/domain/document.ts';
import { MATCH_VIEWS } from '../../../src/domain/monitor.ts';
import { listFrom } from '../lib/url-state.ts';
import { readInboxState } from '../screens/alerts/state.ts';
import { type BrowseState, readBrowseState } from '../screens/browse/state.ts';
import { getParentRoute } from './root.ts';
import { screen } from './screen.tsx';

const forAnalysts = { role: 'analyst' } as const;
const forAdmins = { role: 'admin' } as const;

const monitor = createRoute({
  getParentRoute,
  path: '/monitors/$id',
  component: screen(() => import('../screens/monitor/monitor.tsx'), 'MonitorScreen'),
});
const inMonitor = { getParentRoute: (): typeof monitor => monitor };

const monitorTabs = [
  createRoute({
    ...inMonitor,
    path: '/',
    validateSearch: (search): { from?: string } => ({ from: readBrowseState(search).from }),
    component: screen(() => import('../screens/monitor/dashboard.tsx'), 'Dashboard'),
  }),
  createRoute({
    ...inMonitor,
    path: 'matches',
    validateSearch: ({ view, sentiment }): Pick<BrowseState, 'view' | 'sentiment'> => ({
      view: listFrom(view, MATCH_VIEWS)?.[0],
      sentiment: listFrom(sentiment, SENTIMENTS),
    }),
    component: screen(() => import('../screens/monitor/matches.tsx'), 'Matches'),
  }),
  createRoute({
    ...inMonitor,
    path: 'relevance',
    staticData: forAnalysts,
    component: screen(() => import('../screens/monitor/relevance.tsx'), 'Relevance'),
  }),
  createRoute({
    ...inMonitor,
    path: 'rules',
    staticData: forAnalysts,
    component: screen(() => import('../screens/monitor/alert-rules.tsx'), 'AlertRules'),
  }),
  createRoute({
    ...inMonitor,
    path: 'settings',
    staticData: forAnalysts,
    component: screen(() => import('../screens/monitor/settings.tsx'), 'MonitorSettings'),
  }),
];

/** The screens for monitors, their alerts, and where those go. */
export const watchRoutes = [
  createRoute({
    getParentRoute,
    path: '/monitors',
    component: screen(() => import('../screens/monitors/monitors.tsx'), 'Monitors'),
  }),
  createRoute({
    getParentRoute,
    path: '/monitors/new',
    staticData: forAnalysts,
    validateSearch: ({ name, query }): { name?: string; query?: string } => ({
      name: listFrom(name)?.[0],
      query: listFrom(query)?.[0],
    }),
    component: screen(() => import('../screens/monitors/new-monitor.tsx'), 'NewMonitor'),
  }),
  monitor.addChildren(monitorTabs),
  createRoute({
    getParentRoute,
    path: '/alerts',
    validateSearch: readInboxState,
    component: screen(() => import('../screens/alerts/inbox.tsx'), 'Inbox'),
  }),
  createRoute({
    getParentRoute,
    path: '/channels',
    staticData: forAdmins,
    component: screen(() => import('../screens/channels/channels.tsx'), 'Channels'),
  }),
  createRoute({
    getParentRoute,
    path: '/welcome',
    staticData: forAdmins,
    component: screen(() => import('../screens/welcome/welcome.tsx'), 'Welcome'),
  }),
];
