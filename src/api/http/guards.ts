import { isIP } from 'node:net';
import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { Problem } from '../../domain/problem.ts';

/** For every answer that sets no policy of its own: whatever it holds, a browser runs and loads nothing. */
const INERT = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

export function securityHeaders(publicUrl?: string): MiddlewareHandler {
  const usual = secureHeaders({
    xFrameOptions: 'DENY',
    referrerPolicy: 'same-origin',
    // Other names under the same domain are not ours to decide for.
    strictTransportSecurity: publicUrl?.startsWith('https:') ? 'max-age=15552000' : false,
    permissionsPolicy: { camera: [], microphone: [], geolocation: [] },
  });
  return async (http, next) => {
    await usual(http, next);
    const { headers } = http.res;
    if (!headers.has('Content-Security-Policy')) headers.set('Content-Security-Policy', INERT);
    if (!headers.has('Cache-Control')) headers.set('Cache-Control', 'no-store');
  };
}

/** A page can point its own name at 127.0.0.1 (DNS rebinding), and so reach a server that was meant to be private. */
export function onlyKnownHosts(names: string[]): MiddlewareHandler {
  return (http, next) => {
    const { hostname } = new URL(http.req.url);
    if (isIP(hostname.replace(/^\[|]$/g, '')) || /(^|\.)localhost$/.test(hostname) || names.includes(hostname)) {
      return next();
    }
    throw new Problem('forbidden', {
      en: `Caifeng does not answer to the name ${hostname}: start it with --public-url to allow that.`,
      zh: `采风不响应域名 ${hostname}，如需使用，请在启动时指定 --public-url。`,
    });
  };
}

/** A SameSite cookie is still sent from another port or a sibling domain, so changes must come from our own pages. */
export function onlyOwnPages(publicUrl?: string): MiddlewareHandler {
  return (http, next) => {
    if (http.req.method === 'GET' || http.req.method === 'HEAD') return next();
    const site = http.req.header('sec-fetch-site');
    const origin = http.req.header('origin');
    // Browsers send Sec-Fetch-Site only to HTTPS and loopback. A request with neither header is not from a browser.
    const own = site
      ? site === 'same-origin'
      : !origin || origin === publicUrl || origin === new URL(http.req.url).origin;
    if (own) return next();
    throw new Problem('forbidden', {
      en: 'This request came from another site; behind a proxy, set --public-url to the address that users open.',
      zh: '该请求来自其他网站；若使用了反向代理，请把 --public-url 设为用户访问的地址。',
    });
  };
}
