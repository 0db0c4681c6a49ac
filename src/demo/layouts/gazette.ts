import { html } from 'hono/html';
import { pick } from '../dice.ts';
import type { Article } from '../newsroom.ts';
import { SECTIONS } from '../outlets.ts';
import {
  advert,
  type Edition,
  type Layout,
  link,
  type Markup,
  others,
  pager,
  paragraphs,
  picture,
  shell,
} from './parts.ts';

const STYLE = `table{width:100%}td{vertical-align:top}.logo{font:bold 44px serif;color:var(--brand)}
.menu{padding:6px 12px;background:var(--brand);color:#fff}.menu a{margin-right:24px;color:#fff}
h1,.info{text-align:center}.info,.date{color:#777;font-size:14px}#zoom p{text-indent:2em}.right{font-size:14px}`;

function frame({ outlet }: Edition, title: string, main: Markup, side?: Markup): Markup {
  const body = html`<table><tr><td class="logo">${outlet.name}</td><td align="right">${outlet.motto}</td></tr></table>
<div class="menu"><a href="/">首页</a><a href="/latest/">滚动新闻</a><a href="/search">站内检索</a></div>
<table cellpadding="10"><tr><td>${main}</td><td class="right" width="230">${advert(outlet, title)}${side}</td></tr></table>`;
  return shell({ ...outlet, title: `${title}_${outlet.name}`, charset: 'gb2312', style: STYLE }, body);
}

function rows(articles: Article[]): Markup {
  const row = (article: Article): Markup =>
    html`<tr><td>·${link(article)}</td><td class="date" width="140">${article.stamp.day} ${article.stamp.clock}</td></tr>\n`;
  return html`<table class="list">${articles.map(row)}</table>`;
}

/** A city paper's site of twenty years ago: tables, GBK, and nothing for machines to read. */
export const gazette: Layout = {
  front: (edition) =>
    frame(edition, '首页', html`${rows(edition.articles.slice(0, 12))}<a href="/latest/">更多&gt;&gt;</a>`),

  list: (edition, heading, page) =>
    frame(
      edition,
      heading,
      html`<div>当前位置：<a href="/">首页</a> &gt; ${heading}</div>${rows(page.items)}${pager(page, 'zh')}`,
    ),

  article(edition, article) {
    const { title, stamp, credit, author, section } = article;
    const main = html`<div class="position">当前位置：<a href="/">首页</a> &gt; <a href="/${section}/">${SECTIONS[section].zh}</a> &gt; 正文</div>
<h1>${title}</h1>
<div class="info">发布时间：${stamp.full}　来源：${credit.name}　作者：${author}　【字号：大 中 小】</div>
<div id="zoom"><div align="center">${picture(article)}</div>${paragraphs(article)}</div>
<div class="editor" align="right">（责任编辑：${pick(`editor ${title}`, edition.outlet.reporters)}）</div>`;
    return frame(edition, title, main, html`<b>相关新闻</b>${others(edition, article)}`);
  },
};
