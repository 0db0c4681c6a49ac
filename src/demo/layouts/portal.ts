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
  shell,
} from './parts.ts';

const STYLE = `.top{display:flex;flex-wrap:wrap;gap:24px;align-items:baseline;padding:16px 0;border-bottom:3px solid var(--brand)}
.logo{font-size:28px;font-weight:700;color:var(--brand)}.nav a{margin-right:18px}.time,.meta,.crumbs{color:#777;font-size:14px}
.meta span{margin-right:16px}.wrap{display:grid;grid-template-columns:2fr 1fr;gap:32px}.blocks{columns:2}.block{break-inside:avoid}`;

function frame({ outlet, sections }: Edition, title: string, main: Markup): Markup {
  const body = html`<div class="top"><a class="logo" href="/">${outlet.name}</a>
<div class="nav">${sections.map((section) => html`<a href="/${section}/">${SECTIONS[section].zh}</a>`)}</div>
<a href="/login">登录</a></div>${main}`;
  return shell({ ...outlet, title: `${title} - ${outlet.name}`, head: feedLink(outlet), style: STYLE }, body);
}

function headlines(articles: Article[]): Markup {
  const item = (article: Article): Markup =>
    html`<li>${link(article)} <span class="time">${article.stamp.day.slice(5)} ${article.stamp.clock}</span></li>\n`;
  return html`<ul class="news-list">${articles.map(item)}</ul>`;
}

/** A Chinese news portal: a front page of section blocks, and a byline row above each text. */
export const portal: Layout = {
  front(edition) {
    const { outlet, articles, sections } = edition;
    const blocks = sections.map(
      (section) => html`<div class="block"><h2><a href="/${section}/">${SECTIONS[section].zh}</a></h2>
${headlines(articles.filter((article) => article.section === section).slice(0, 6))}</div>`,
    );
    return frame(edition, outlet.motto, html`${advert(outlet, 'front')}<div class="blocks">${blocks}</div>`);
  },

  list: (edition, heading, page) =>
    frame(
      edition,
      heading,
      html`<h2>${heading}</h2>${headlines(page.items)}${pager(page, 'zh')}${advert(edition.outlet, heading)}`,
    ),

  article(edition, article) {
    const { title, stamp, credit, author, section, outlet } = article;
    const main = html`<div class="crumbs"><a href="/">首页</a> &gt; <a href="/${section}/">${SECTIONS[section].zh}</a></div>
<div class="wrap"><div class="main"><h1 class="main-title">${title}</h1>
<div class="meta"><span class="date">${stamp.day.replace(/-(\d+)-(\d+)/, '年$1月$2日')} ${stamp.full.slice(11)}</span>
<span class="source">来源：${credit.name}</span> <span class="author">记者：${author}</span></div>
<div class="article-content">${picture(article)}${paragraphs(article)}</div>
${credit !== outlet && html`<div class="statement">免责声明：本文为转载，版权归原作者所有，不代表本网观点。</div>`}
<div class="share">分享到：<a href="/share?to=mail">邮件</a> <a href="/share?to=link">复制链接</a></div></div>
<div class="sidebar">${advert(outlet, title)}<h3>热门推荐</h3>${others(edition, article)}</div></div>`;
    return frame(edition, title, main);
  },
};
