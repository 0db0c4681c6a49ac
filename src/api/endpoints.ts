import { RESOURCES } from './resources.ts';
import type { Route } from './route.ts';
import { health } from './routes/health.ts';

export interface Mounted {
  method: string;
  /** From the root, with `{name}` for a parameter. */
  path: string;
  tag: string;
  route: Route;
}

function mount(prefix: string, resources: Record<string, Record<string, Route>>): Mounted[] {
  return Object.entries(resources).flatMap(([tag, routes]) =>
    Object.entries(routes).map(([endpoint, route]) => {
      const [method = '', path] = endpoint.split(' ');
      return { method, path: prefix + path, tag, route };
    }),
  );
}

/** Every route. Fixed paths come first, so that `/documents/count` is never taken for `/documents/{id}`. */
export function mountedRoutes(): Mounted[] {
  const parameters = ({ path }: Mounted): number => path.split('{').length;
  return [...mount('/api', RESOURCES), ...mount('', { health })].sort((a, b) => parameters(a) - parameters(b));
}
