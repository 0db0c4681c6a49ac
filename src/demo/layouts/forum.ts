import { html } from 'hono/html';
import { pick, roll } from '../dice.ts';
import type { Page } from '../paging.ts';
import { BOARDS, type Board, FORUM, type ForumPost, lastPostOf, memberId, type Thread, viewsOf } from '../threads.ts';
import { stampOf } from '../timeline.ts';
import { type Markup, pager, shell } from './parts.ts';

const STYLE = `table{width:100%;border-collapse:collapse}td,th{padding:8px;border-bottom:1px solid #d5e2ee;text-align:left;vertical-align:top}
#hd{padding:14px;background:var(--brand);color:#fff}#hd a{margin-right:16px;color:#fff}#hd .logo{font-size:26px}
.pls{width:150px;background:#eef4fa}.by,.num,.pi,.sign,.po,.pls p{color:#777;font-size:13px}cite,em{display:block;font-style:normal}`;

const SIGNATURES = [
  '慢慢来，比较快。',
  '潜水多年，偶尔冒泡。',
  '人间烟火气，最抚凡人心。',
  '这个人很懒，什么也没有留下。',
];

export const boardPath = (board: Board, page = 1): string => `/forum-${board.id}-${page}.html`;
export const threadPath = (thread: Thread, page = 1): string => `/thread-${thread.id}-${page}-1.html`;

const when = ({ time }: ForumPost): string => stampOf(time, 'zh').full;
const member = ({ author }: ForumPost): Markup => html`<a href="/space-uid-${memberId(author)}.html">${author}</a>`;

function frame(title: string, main: Markup, board?: Board): Markup {
  const body = html`<div id="hd"><a class="logo" href="/">${FORUM.name}</a><a href="/member.php?mod=logging">登录</a>
<a href="/member.php?mod=register">注册</a><a href="/search.php">搜索</a></div>
<div id="pt"><a href="/">论坛</a>${board && html` › <a href="${boardPath(board)}">${board.name}</a>`}</div>${main}`;
  return shell({ language: 'zh', title: `${title} - ${FORUM.name}`, colour: '#2b6cb0', style: STYLE }, body);
}

/** `threads` come with the last answered first. */
export function indexPage(threads: Thread[]): Markup {
  const rows = BOARDS.map((board) => {
    const own = threads.filter((thread) => thread.board === board);
    return html`<tr><td><h2><a href="${boardPath(board)}">${board.name}</a></h2><p>${board.about}</p></td>
<td class="num">主题: ${own.length}, 帖数: ${own.flatMap(({ posts }) => posts).length}</td>
<td class="by">${own[0] && html`最后发表: ${when(lastPostOf(own[0]))} ${member(lastPostOf(own[0]))}`}</td></tr>\n`;
  });
  return frame('论坛', html`<table class="fl_tb">${rows}</table>`);
}

export function boardPage(board: Board, page: Page<Thread>): Markup {
  const byline = (post?: ForumPost): Markup =>
    html`<td class="by">${post && html`<cite>${member(post)}</cite><em>${when(post)}</em>`}</td>`;
  const rows = page.items.map(
    (
      thread,
    ) => html`<tbody id="normalthread_${thread.id}"><tr><th><a class="xst" href="${threadPath(thread)}">${thread.title}</a></th>
${byline(thread.posts[0])}<td class="num"><a href="${threadPath(thread)}">${thread.posts.length - 1}</a><em>${viewsOf(thread)}</em></td>
${byline(lastPostOf(thread))}</tr></tbody>\n`,
  );
  const main = html`<h1>${board.name}</h1>
<div class="by">排序：<a href="${boardPath(board)}?orderby=views">最多查看</a> <a href="${boardPath(board)}?orderby=replies">最多回复</a></div>
<table id="threadlisttableid"><tr><th>标题</th><td>作者</td><td>回复/查看</td><td>最后发表</td></tr>${rows}</table>${pager(page, 'zh')}`;
  return frame(board.name, main, board);
}

export function threadPage(thread: Thread, page: Page<ForumPost>): Markup {
  const posts = page.items.map(
    (post) => html`<div id="post_${post.id}"><table class="plhin"><tr>
<td class="pls"><div class="authi">${member(post)}</div><p>积分 ${roll(post.author, 20, 9000)}</p></td>
<td class="plc"><div class="pi"><em id="authorposton${post.id}">发表于 ${when(post)}</em>
<a href="${threadPath(thread)}?authorid=${memberId(post.author)}">只看该作者</a> <strong>${post.floor}#</strong></div>
<div class="t_f" id="postmessage_${post.id}">${post.text}</div><div class="sign">${pick(post.author, SIGNATURES)}</div>
<div class="po"><a href="/member.php?mod=logging&amp;reply=${post.id}">回复</a></div></td></tr></table></div>\n`,
  );
  const main = html`<div id="postlist"><h1 class="ts"><span id="thread_subject">${thread.title}</span></h1>
<div class="hm num"><span>查看:</span> <span>${viewsOf(thread)}</span> | <span>回复:</span> <span>${thread.posts.length - 1}</span>
<a href="${threadPath(thread)}?action=printable">打印</a></div>${posts}</div>${pager(page, 'zh')}`;
  return frame(thread.title, main, thread.board);
}

export function noticePage(title: string, notice: string): Markup {
  return frame(title, html`<h1>${title}</h1><p>${notice}</p>`);
}
