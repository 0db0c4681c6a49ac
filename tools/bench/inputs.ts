import { writeFileSync } from 'node:fs';
import type { DocumentContent } from '../../src/domain/document.ts';
import { httpResponse, warcRecord } from '../../test/support/warc.ts';
import { syntheticNews } from './synthetic-news.ts';

export type Article = DocumentContent & { url: string };

/** Unrelated articles of the past year, the same on every run. */
export function articles(count: number): Article[] {
  const news = syntheticNews();
  return Array.from({ length: count }, (_, i) => {
    const document = news.document(i / count);
    return { ...document, url: `https://${document.site}/news/${1000 + i}.html` };
  });
}

export function pageOf({ title, text, published }: DocumentContent): string {
  return `<!doctype html><meta charset="utf-8"><meta property="article:published_time" content="${published}">
<title>${title}</title><article><h1>${title}</h1><p>${text}。</p></article>`;
}

export function feedOf(urls: string[]): string {
  return `<rss><channel>${urls.map((url) => `<item><link>${url}</link></item>`).join('')}</channel></rss>`;
}

export function writeRows(file: string, rows: Article[]): string {
  writeFileSync(file, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  return file;
}

/** Its pages were fetched years ago. */
export function writeWarc(file: string, pages: Article[]): string {
  writeFileSync(file, Buffer.concat(pages.map((page) => warcRecord('response', page.url, httpResponse(pageOf(page))))));
  return file;
}
