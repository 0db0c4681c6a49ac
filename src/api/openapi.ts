import { OpenAPIHono, type RouteConfig } from '@hono/zod-openapi';
import { z } from 'zod';
import { VERSION } from '../domain/version.ts';
import { type Mounted, mountedRoutes } from './endpoints.ts';
import { STATUS } from './http/errors.ts';
import type { Route } from './route.ts';
import { message } from './schemas/common.ts';

type Content = Record<string, { schema: z.ZodType }>;

const problem = z
  .object({
    kind: z.enum(Object.keys(STATUS)),
    message,
    details: z.record(z.string(), z.unknown()).optional().describe('Such as the `field` at fault'),
  })
  .meta({ id: 'Problem' });

function contentOf(json?: z.ZodType, mediaType?: string): Content | undefined {
  if (json) return { 'application/json': { schema: json } };
  return mediaType ? { [mediaType]: { schema: z.string() } } : undefined;
}

function securityOf({ role, sessionOnly }: Route): RouteConfig['security'] {
  if (role === 'anyone') return [];
  return sessionOnly ? [{ session: [] }] : [{ token: [] }, { session: [] }];
}

function describe({ method, path, tag, route }: Mounted): RouteConfig {
  const sent = contentOf(route.body, route.accepts);
  const answered = contentOf(route.reply, route.produces);
  const words = path.replace('/api', '').replaceAll('{', 'by-').match(/\w+/g) ?? [];
  return {
    method: method.toLowerCase() as RouteConfig['method'],
    path,
    operationId: method.toLowerCase() + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(''),
    tags: [tag],
    summary: route.summary,
    'x-role': route.role,
    security: securityOf(route),
    request: { params: route.params, query: route.query, body: sent && { required: true, content: sent } },
    responses: {
      [answered ? 200 : 204]: { description: 'Success', content: answered },
      default: { description: 'A problem', content: contentOf(problem) },
    },
  };
}

export function describeApi(): object {
  const api = new OpenAPIHono();
  const registry = api.openAPIRegistry;
  registry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });
  registry.registerComponent('securitySchemes', 'session', {
    type: 'apiKey',
    in: 'cookie',
    name: 'caifeng_session',
    description: 'Set by signing in. Where the address has a port, the name ends in _PORT.',
  });
  for (const mounted of mountedRoutes()) registry.registerPath(describe(mounted));
  return api.getOpenAPI31Document({
    openapi: '3.1.0',
    info: {
      title: 'Caifeng',
      version: VERSION,
      description: 'Each operation names its least role in `x-role`: anyone, viewer, analyst or admin.',
      license: { name: 'MIT' },
    },
    servers: [{ url: '/' }],
  });
}
