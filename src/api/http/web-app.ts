import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import { Problem } from '../../domain/problem.ts';

/** Where the built page wants the nonce that lets Ant Design add its style elements. */
const NONCE_MARK = '__CSP_NONCE__';

function policy(nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data:",
    "connect-src 'self'",
    "font-src 'self'",
    "frame-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

async function page(http: Context, root: string): Promise<Response> {
  const html = await readFile(join(root, 'index.html'), 'utf8').catch((cause) => {
    const message = {
      en: 'The browser app is not built: run npm run build.',
      zh: '网页应用尚未构建，请运行 npm run build。',
    };
    throw new Problem('unavailable', message, { cause });
  });
  const nonce = randomBytes(16).toString('base64');
  return http.html(html.replaceAll(NONCE_MARK, nonce), 200, { 'Content-Security-Policy': policy(nonce) });
}

/** The built app's files, and its one page for every other path, since the app does its own routing. */
export function webApp(root: string): Hono {
  const app = new Hono();
  app.on('GET', ['/', '/index.html'], (http) => page(http, root));
  app.get('/assets/*', async (http, next) => {
    await next();
    // Their names hold a hash of their content.
    if (http.res.ok) http.header('Cache-Control', 'public, max-age=31536000, immutable');
  });
  if (existsSync(root)) app.get('*', serveStatic({ root }));
  app.get('/assets/*', (http) => http.notFound());
  app.get('*', (http) => page(http, root));
  return app;
}
