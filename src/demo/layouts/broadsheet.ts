import { html } from 'hono/html';
import type { Article } from '../newsroom.ts';
import { SECTIONS } from '../outlets.ts';
import {
  advert,
  type Edition,
  feedLink,
  type Layout,
  link,
  type Markup,
  others,
  pager,
  paragraphs,
  picture,
  picturePath,
  shell,
} from './parts.ts';

const STYLE = `body{font-family:Georgia,serif}.masthead{padding:20px 0;border-bottom:3px double var(--brand);text-align:center}
.masthead>a{font-size:40px;color:var(--brand)}nav a{margin:0 10px}h1,h3{line-height:1.25}time,.byline{color:#666;font-size:14px}
.cards{display:grid;grid-template-columns:repeat(3,1fr);gap:24px}.story{max-width:640px;margin:auto}`;

function frame({ outlet, sections }: Edition, title: string, main: Markup, head: Markup = html``): Markup {
  const body = html`<header class="masthead"><a href="/">${outlet.name}</a>
<nav>${sections.map((section) => html`<a href="/${section}/">${SECTIONS[section].en}</a>`)}<a href="/login">Sign in</a></nav>
</header><main>${main}</main>`;
  return shell({ ...outlet, title: `${title} | ${outlet.name}`, head: [feedLink(outlet), head], style: STYLE }, body);
}

function dateline({ time, stamp }: Article): Markup {
  return html`<time datetime="${stamp.iso}">${new Date(time).toUTCString().slice(5, 16)}, ${stamp.clock} GMT</time>`;
}

function cards(articles: Article[]): Markup {
  const card = (article: Article): Markup =>
    html`<div class="card">${picture(article)}<h3>${link(article)}</h3>${dateline(article)}</div>\n`;
  return html`<div class="cards">${articles.map(card)}</div>`;
}

/** An English paper of today: semantic elements, Open Graph, and cards. */
export const broadsheet: Layout = {
  front(edition) {
    const { outlet, articles, sections } = edition;
    const blocks = sections.map(
      (section) => html`<section><h2><a href="/${section}/">${SECTIONS[section].en}</a></h2>
${cards(articles.filter((article) => article.section === section).slice(0, 3))}</section>`,
    );
    return frame(edition, outlet.motto, html`${advert(outlet, 'front')}${blocks}`);
  },

  list: (edition, heading, page) =>
    frame(edition, heading, html`<h1>${heading}</h1>${cards(page.items)}${pager(page, 'en')}`),

  article(edition, article) {
    const { title, stamp, credit, author, section, outlet } = article;
    const head = html`<link rel="canonical" href="${edition.origin}${article.path}">
<meta property="og:type" content="article"><meta property="og:title" content="${title}">
<meta property="og:site_name" content="${outlet.name}"><meta property="og:image" content="${edition.origin}${picturePath(article)}">
<meta property="article:published_time" content="${stamp.iso}"><meta property="article:section" content="${SECTIONS[section].en}">`;
    const main = html`<article class="story"><header><h1>${title}</h1>
<div class="byline">By <span class="author">${author}</span></div>${dateline(article)}
${credit !== outlet && html`<div class="byline source">Source: ${credit.name}</div>`}</header>
<figure>${picture(article)}</figure><div class="story-body">${paragraphs(article)}</div></article>
<aside class="story">${advert(outlet, title)}<h2>More stories</h2>${others(edition, article)}</aside>`;
    return frame(edition, title, main, head);
  },
};
