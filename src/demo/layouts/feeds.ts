import { html } from 'hono/html';
import { DISCLAIMER } from '../outlets.ts';
import type { Edition, Markup } from './parts.ts';

/** RSS 2.0, with first paragraphs only, so that the crawler has to fetch each page. */
export function feed({ outlet, origin, articles }: Edition): Markup {
  const items = articles.map(
    ({
      title,
      path,
      time,
      paragraphs,
    }) => html`<item><title>${title}</title><link>${origin}${path}?utm_source=rss</link>
<guid>${origin}${path}</guid><pubDate>${new Date(time).toUTCString()}</pubDate><description>${paragraphs[0]}</description></item>\n`,
  );
  return html`<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0"><channel><title>${outlet.name}</title><link>${origin}/</link>
<description>${DISCLAIMER[outlet.language]}</description>\n${items}</channel></rss>`;
}

export function sitemap({ origin, articles }: Edition): Markup {
  const urls = articles.map(
    ({ path, stamp }) => html`<url><loc>${origin}${path}</loc><lastmod>${stamp.iso}</lastmod></url>\n`,
  );
  return html`<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls}</urlset>`;
}
