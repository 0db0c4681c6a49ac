import { html, raw } from 'hono/html';
import type { Language } from '../../domain/problem.ts';
import { pick } from '../dice.ts';
import type { Article } from '../newsroom.ts';
import { DISCLAIMER, type Outlet, type Section } from '../outlets.ts';
import type { Page } from '../paging.ts';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../picture.ts';

export type Markup = ReturnType<typeof html>;

/** A site as it stands at one moment. */
export interface Edition {
  outlet: Outlet;
  origin: string;
  /** Newest first. */
  articles: Article[];
  /** Those that have an article. */
  sections: Section[];
}

/** The look of a news site. */
export interface Layout {
  front(edition: Edition): Markup;
  /** One section, or all the news. */
  list(edition: Edition, heading: string, page: Page<Article>): Markup;
  article(edition: Edition, article: Article): Markup;
}

interface Shell {
  language: Language;
  title: string;
  colour: string;
  charset?: string;
  head?: Markup | Markup[];
  style: string;
}

const BASE_STYLE = `body{max-width:980px;margin:0 auto;padding:0 16px;font:16px/1.75 system-ui,sans-serif;color:#222}
a{color:inherit;text-decoration:none}a:hover{color:var(--brand)}img{max-width:100%;height:auto}figure{margin:0}
.ad{margin:16px 0;padding:14px;background:#fff7e0;text-align:center}.pages>*{margin-right:12px}
.copyright{margin-top:32px;padding:16px 0;border-top:1px solid #ddd;color:#666;font-size:13px;text-align:center}`;

export function shell({ language, title, colour, charset = 'utf-8', head, style }: Shell, body: Markup): Markup {
  return html`<!DOCTYPE html>
<html lang="${language === 'zh' ? 'zh-CN' : 'en'}">
<head><meta charset="${charset}"><meta name="viewport" content="width=device-width"><title>${title}</title>
${head}<style>:root{--brand:${colour}}${raw(BASE_STYLE + style)}</style></head>
<body>${body}<div class="footer copyright">${DISCLAIMER[language]}</div></body>
</html>`;
}

export function feedLink({ offers, name }: Outlet): Markup {
  if (offers !== 'feed') return html``;
  return html`<link rel="alternate" type="application/rss+xml" title="${name}" href="/feed.xml">`;
}

export function link({ path, title }: Article): Markup {
  return html`<a href="${path}">${title}</a>`;
}

export function picturePath({ picture }: Article): string {
  return `/images/${picture}.png`;
}

export function picture(article: Article): Markup {
  return html`<img src="${picturePath(article)}" width="${PICTURE_WIDTH}" height="${PICTURE_HEIGHT}" alt="">`;
}

export function paragraphs(article: Article): Markup[] {
  return article.paragraphs.map((paragraph) => html`<p>${paragraph}</p>\n`);
}

export function advert({ adverts, language }: Outlet, key: string): Markup {
  const label = language === 'zh' ? '广告' : 'Advertisement';
  return html`<div class="ad"><small>${label}</small> <a href="/ads/click" rel="sponsored">${pick(key, adverts)}</a></div>`;
}

/** A few other articles, for a side bar. */
export function others({ articles }: Edition, shown: Article): Markup {
  const earlier = articles.filter((article) => article.time < shown.time).slice(0, 5);
  return html`<ul>${earlier.map((article) => html`<li>${link(article)}</li>`)}</ul>`;
}

export function pager({ number, count, pathOf }: Page<unknown>, language: Language): Markup {
  const [previous, next] = language === 'zh' ? ['上一页', '下一页'] : ['Previous', 'Next'];
  const to = (target: number, label: string | number): Markup | undefined =>
    target >= 1 && target <= count ? html`<a href="${pathOf(target)}">${label}</a> ` : undefined;
  const numbers = Array.from({ length: count }, (_, index) =>
    index + 1 === number ? html`<strong>${number}</strong> ` : to(index + 1, index + 1),
  );
  return html`<div class="pages">${to(number - 1, previous)}${numbers}${to(number + 1, next)}</div>`;
}
