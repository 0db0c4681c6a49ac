import { type ForumLayout, type ForumPost, type ForumThread, POSTS_A_PAGE, THREADS_A_PAGE } from './forum-site.ts';

const stamp = ({ time }: ForumPost) => new Date(time).toISOString().slice(0, 16).replace('T', ' ');
const last = ({ posts }: ForumThread) => posts.at(-1)!;
const each = <Item>(items: Item[], markup: (item: Item) => string) => items.map(markup).join('\n');

/** Tables and rewritten addresses, in which a thread's also names the board's page. */
const tables: ForumLayout = {
  name: 'tables',
  lang: 'zh',
  index: '/',
  board: (id, page) => `/forum-${id}-${page}.html`,
  thread: ({ id }, page, boardPage) => `/thread-${id}-${page}-${boardPage}.html`,
  parse(path) {
    const [, kind, id, page] = path.match(/^\/(forum|thread)-(\d+)-(\d+)(?:-\d+)?\.html$/) ?? [];
    return kind ? [kind === 'forum' ? 'board' : 'thread', Number(id), Number(page)] : undefined;
  },
  frame: (title, main) => `<!doctype html><html><head><title>${title} - 望川社区</title></head><body>
<div id="hd"><a href="/">论坛</a> <a href="/member.php?mod=logging">登录</a> <a href="/search.php">搜索</a></div>${main}</body></html>`,
  indexRows: (boards) =>
    `<table>${each(boards, ({ url, name, threads, posts }) => `<tr><td><h2><a href="${url}">${name}</a></h2></td><td>主题: ${threads}, 帖数: ${posts}</td></tr>`)}</table>`,
  boardRows: (threads, urlOf, own) =>
    `<a href="${own}?orderby=views">最多查看</a><table>${each(
      threads,
      (thread) => `<tbody><tr><th><a class="xst" href="${urlOf(thread)}">${thread.title}</a></th>
<td class="by"><a href="/space-uid-${thread.id}.html">${thread.posts[0]!.author}</a> <em>${stamp(thread.posts[0]!)}</em></td>
<td class="num"><b>${thread.posts.length - 1}</b><em>${thread.views}</em></td>
<td class="by"><cite>${last(thread).author}</cite> <em>${stamp(last(thread))}</em></td></tr></tbody>`,
    )}</table>`,
  posts: (thread, posts, own) => `<div id="postlist"><h1>${thread.title}</h1>
<div class="hm"><span>查看:</span> <span>${thread.views}</span> | <span>回复:</span> <span>${thread.posts.length - 1}</span>
<a href="${own}?action=printable">打印</a></div>${each(
    posts,
    (
      post,
    ) => `<div id="post_${post.id}"><table><tr><td class="pls"><a href="/space-uid-${post.id}.html">${post.author}</a></td>
<td class="plc"><div class="pi"><em>发表于 ${stamp(post)}</em> <a href="${own}?authorid=${post.id}">只看该作者</a></div>
<div class="t_f">${post.text}</div></td></tr></table></div>`,
  )}</div>`,
};

let sessions = 0;
const session = () => `&amp;sid=${String(++sessions).padStart(32, 'a')}`;
const start = (page: number, size: number) => (page > 1 ? `&amp;start=${(page - 1) * size}` : '');

/** Definition lists and query strings, with offsets and a new session id in every link. */
const lists: ForumLayout = {
  name: 'lists',
  lang: 'en',
  index: '/talk/index.php',
  board: (id, page) => `/talk/viewforum.php?f=${id}${start(page, THREADS_A_PAGE)}${session()}`,
  thread: ({ id, board }, page) => `/talk/viewtopic.php?f=${board}&amp;t=${id}${start(page, POSTS_A_PAGE)}${session()}`,
  parse(path) {
    const [, board, thread, offset = 0] =
      path.match(/^\/talk\/view\w+\.php\?f=(\d+)(?:&t=(\d+))?(?:&start=(\d+))?&sid=\w+$/) ?? [];
    if (thread) return ['thread', Number(thread), Number(offset) / POSTS_A_PAGE + 1];
    return board ? ['board', Number(board), Number(offset) / THREADS_A_PAGE + 1] : undefined;
  },
  frame: (title, main) => `<!doctype html><html lang="en"><head><title>${title} - Riverside Talk</title></head><body>
<div class="navbar"><a href="/talk/index.php">Board index</a> <a href="/talk/ucp.php?mode=login">Login</a></div>${main}</body></html>`,
  indexRows: (boards) =>
    `<ul class="forums">${each(boards, ({ url, name, threads, posts }) => `<li class="row"><dl><dt><a class="forumtitle" href="${url}">${name}</a></dt><dd>${threads} Topics</dd><dd>${posts} Posts</dd></dl></li>`)}</ul>`,
  boardRows: (threads, urlOf, own) =>
    `<a href="${own}&amp;sk=v">Sort by views</a><ul class="topics">${each(
      threads,
      (thread) => `<li class="row"><dl><dt><a class="topictitle" href="${urlOf(thread)}">${thread.title}</a></dt>
<dd>${thread.posts.length - 1} Replies</dd><dd>${thread.views} Views</dd>
<dd>by <a href="/talk/memberlist.php?mode=viewprofile&amp;u=${thread.id}">${last(thread).author}</a> ${stamp(last(thread))}</dd></dl></li>`,
    )}</ul>`,
  posts: (thread, posts, own) =>
    `<h2 class="topic-title">${thread.title}</h2><a href="${own}&amp;view=print">Print view</a>${each(
      posts,
      (post) => `<div id="p${post.id}" class="post"><div class="postbody">
<p class="author">by <a class="username" href="/talk/memberlist.php?mode=viewprofile&amp;u=${post.id}">${post.author}</a> » ${stamp(post)}</p>
<div class="content">${post.text}</div></div></div>`,
    )}`,
};

let glances = 0;

/** No engine's: plain addresses, no ids on posts, no counts on the index, and times that drift. */
const homemade: ForumLayout = {
  name: 'homemade',
  lang: 'en',
  index: '/community/',
  board: (id, page) => `/community/room/${id}${page > 1 ? `?page=${page}` : ''}`,
  thread: ({ id }, page) => `/community/chat/${id}${page > 1 ? `?page=${page}` : ''}`,
  parse(path) {
    const [, kind, id, page = 1] = path.match(/^\/community\/(room|chat)\/(\d+)(?:\?page=(\d+))?$/) ?? [];
    return kind ? [kind === 'room' ? 'board' : 'thread', Number(id), Number(page)] : undefined;
  },
  frame: (title, main) => `<!doctype html><html lang="en"><head><title>${title} | Riverside forum</title></head><body>
<nav><a href="/community/">Rooms</a> <a href="/signin">Sign in</a></nav><main>${main}</main></body></html>`,
  indexRows: (boards) =>
    each(
      boards,
      ({ url, name }) => `<div class="room"><h3><a href="${url}">${name} in Riverside</a></h3><p>All welcome</p></div>`,
    ),
  boardRows: (threads, urlOf, own) =>
    `<a href="${own}?sort=top">Top</a><div class="chats">${each(
      threads,
      (thread) => `<div class="chat"><h3><a href="${urlOf(thread)}">${thread.title}</a></h3>
<span>${thread.posts.length - 1} replies</span> <span>${thread.views} views</span> <span>${(++glances % 50) + 2} minutes ago</span></div>`,
    )}</div>`,
  posts: (thread, posts) =>
    `<h1>${thread.title}</h1><div class="posts">${each(
      posts,
      (post) => `<div class="post"><div class="meta"><a class="author" href="/users/${post.author}">${post.author}</a>
<time datetime="${new Date(post.time).toISOString()}">${stamp(post)}</time></div><div class="message">${post.text}</div><a href="/signin">Reply</a></div>`,
    )}</div>`,
};

export const FORUM_LAYOUTS = [tables, lists, homemade];
