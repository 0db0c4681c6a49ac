import { Hono } from 'hono';
import { boardPage, boardPath, indexPage, noticePage, threadPage, threadPath } from './layouts/forum.ts';
import type { Markup } from './layouts/parts.ts';
import { pageOf } from './paging.ts';
import { BOARDS, lastPostOf, type Thread } from './threads.ts';

const THREADS_A_PAGE = 6;
const POSTS_A_PAGE = 8;

/** The threads as they stand, with the last answered first. */
function threadsAt(written: Thread[], time: number): Thread[] {
  return written
    .map((thread) => ({ ...thread, posts: thread.posts.filter((post) => post.time <= time) }))
    .filter(({ posts }) => posts.length)
    .sort((a, b) => lastPostOf(b).time - lastPostOf(a).time);
}

function pageAt(path: string, threads: Thread[]): Markup | undefined {
  const [, kind, id, number] = /^\/(forum|thread)-(\d+)-(\d+)(?:-1)?\.html$/.exec(path) ?? [];
  const board = kind === 'forum' && BOARDS.find((candidate) => candidate.id === Number(id));
  if (board) {
    const own = threads.filter((thread) => thread.board === board);
    const page = pageOf(own, THREADS_A_PAGE, Number(number), (target) => boardPath(board, target));
    return page && boardPage(board, page);
  }
  const thread = kind === 'thread' && threads.find((candidate) => candidate.id === Number(id));
  if (!thread) return undefined;
  const page = pageOf(thread.posts, POSTS_A_PAGE, Number(number), (target) => threadPath(thread, target));
  return page && threadPage(thread, page);
}

/** A city forum, with the profiles, sort orders and print views that a crawler should leave alone. */
export function createForumSite(written: Thread[], now: () => number): Hono {
  return new Hono()
    .get('/robots.txt', (c) => c.text('User-agent: *\nDisallow: /search.php\n'))
    .get('/', (c) => c.html(indexPage(threadsAt(written, now()))))
    .get('/:page{(?:member|search)\\.php}', (c) => c.html(noticePage('提示信息', '演示站点不开放登录、注册和搜索。')))
    .get('/:page{space-uid-\\d+\\.html}', (c) => c.html(noticePage('个人资料', '该会员没有公开个人资料。')))
    .get('*', (c) => {
      const page = pageAt(c.req.path, threadsAt(written, now()));
      return page ? c.html(page) : c.notFound();
    });
}
