import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { notFound } from '../domain/problem.ts';
import { mountedRoutes } from './endpoints.ts';
import { answerErrors } from './http/errors.ts';
import { createGate } from './http/gate.ts';
import { onlyKnownHosts, onlyOwnPages, securityHeaders } from './http/guards.ts';
import { readInput } from './http/input.ts';
import { webApp } from './http/web-app.ts';
import type { Services } from './services.ts';

const WEB_ROOT = join(dirname(createRequire(import.meta.url).resolve('#root/package.json')), 'dist', 'web');

function noSuchPath(): never {
  throw notFound({ en: 'path or method', zh: '路径或方法' });
}

/** With `hostNames`, it answers only to those, to localhost and to IP addresses. */
export function createApp(services: Services, hostNames?: string[]): Hono {
  const { publicUrl, onError, webRoot = WEB_ROOT } = services;
  const app = new Hono().onError(answerErrors(onError)).notFound(noSuchPath);
  app.use(securityHeaders(publicUrl), compress(), onlyOwnPages(publicUrl));
  if (hostNames) app.use(onlyKnownHosts(hostNames));

  const gate = createGate(services);
  for (const { method, path, route } of mountedRoutes()) {
    app.on(method, path.replace(/{(\w+)}/g, ':$1'), async (http) => {
      const caller = await gate(http, route);
      const result = await route.handle({ ...services, ...(await readInput(route, http)), caller, http });
      if (route.produces) return result as Response;
      return route.reply ? http.json(result) : http.body(null, 204);
    });
  }

  let description: object | undefined;
  app.get('/api/openapi.json', async (http) => {
    await gate(http, { role: 'anyone' });
    description ??= (await import('./openapi.ts')).describeApi();
    return http.json(description);
  });
  return app.all('/api/*', noSuchPath).route('/', webApp(webRoot));
}
