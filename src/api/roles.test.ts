import { expect, test } from 'vitest';
import { onOneStore } from '../../test/support/api.ts';
import { hasRole, USER_ROLES, type UserRole } from '../domain/account.ts';
import { mountedRoutes } from './endpoints.ts';

const startApi = onOneStore();

interface Operation {
  operationId: string;
  'x-role': UserRole | 'anyone';
  security: object[];
}

async function describedRoutes(url: string) {
  const { paths } = (await (await fetch(`${url}/api/openapi.json`)).json()) as {
    paths: Record<string, Record<string, Operation>>;
  };
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ method: method.toUpperCase(), path, ...operation })),
  );
}

test('every described route admits its least role and those above, and nobody else', async () => {
  const api = await startApi();
  const routes = await describedRoutes(api.url);
  expect(routes).toHaveLength(mountedRoutes().length);
  expect(new Set(routes.map((route) => route.operationId)).size).toBe(routes.length);
  // Signing out goes last, so that each caller is still signed in for the rest.
  routes.sort((a, b) => Number(a.operationId === 'deleteSession') - Number(b.operationId === 'deleteSession'));

  const callers = [undefined, ...USER_ROLES].flatMap((role) =>
    (['session', 'token'] as const).map((by) => ({ role, by })),
  );
  for (const { role, by } of callers) {
    const unknown = by === 'token' ? { authorization: 'Bearer caifeng_unknown' } : undefined;
    const { headers } = role ? await api.as(role, by) : api.client(unknown);
    for (const { method, path, 'x-role': least, security } of routes) {
      const response = await fetch(api.url + path.replace(/{\w+}/g, '999999'), { method, headers });
      await response.body?.cancel();
      const admitted = least === 'anyone' || (role && hasRole(role, least) && security.some((way) => by in way));
      const label = `${method} ${path} as ${role} by ${by}`;
      if (admitted) expect([200, 204, 400, 404, 409], label).toContain(response.status);
      else expect(response.status, label).toBe(role ? 403 : 401);
    }
  }
});

test('only signing in, feeds and the health check are open, and a viewer changes only their own account', async () => {
  const routes = await describedRoutes((await startApi()).url);
  const open = routes.filter((route) => route['x-role'] === 'anyone').map((route) => route.path);
  expect(new Set(open)).toEqual(new Set(['/api/feeds/{token}', '/api/session', '/api/setup', '/healthz']));
  for (const { method, path, 'x-role': role } of routes) {
    if (role === 'viewer' && method !== 'GET') expect(path).toMatch(/^\/api\/(account|tokens)\b/);
    if (path.startsWith('/api/users') && method !== 'GET') expect(role).toBe('admin');
  }
});
