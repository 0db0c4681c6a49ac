import { type Site, startSite } from './site.ts';

export interface ForumPost {
  id: number;
  author: string;
  text: string;
  time: number;
}

export interface ForumThread {
  id: number;
  board: number;
  title: string;
  views: number;
  posts: ForumPost[];
}

/** How one kind of forum spells its addresses and marks up its pages. */
export interface ForumLayout {
  name: string;
  lang: 'zh' | 'en';
  index: string;
  board(id: number, page: number): string;
  thread(thread: ForumThread, page: number, boardPage: number): string;
  /** The kind of page, its id and its number. */
  parse(path: string): ['board' | 'thread', number, number] | undefined;
  frame(title: string, main: string): string;
  indexRows(boards: { url: string; name: string; threads: number; posts: number }[]): string;
  boardRows(threads: ForumThread[], urlOf: (thread: ForumThread) => string, own: string): string;
  posts(thread: ForumThread, posts: ForumPost[], own: string): string;
}

export const THREADS_A_PAGE = 10;
export const POSTS_A_PAGE = 5;
const BOARDS = {
  zh: ['城市生活', '交通出行', '消费维权', '骑行天地'],
  en: ['City life', 'Getting around', 'Shops and prices', 'Cycling'],
};
const AUTHORS = {
  zh: ['山间清风', '南门老张', '一只橘猫', '晚归的人'],
  en: ['maplefox', 'oldgate', 'tabbycat', 'nightowl'],
};

const PLACES = {
  zh: '东街 西桥 南湖 北站 老城 新港 江边'.split(' '),
  en: 'Eastgate Westbridge Southmere Northend Oldtown Newport Quayside'.split(' '),
};
const MATTERS = {
  zh: '停车 排队 噪音 路灯 供水 公交 物价 绿化'.split(' '),
  en: 'parking queues noise lights water buses prices trees'.split(' '),
};

function textOf(lang: 'zh' | 'en', id: number): string {
  return lang === 'zh'
    ? `我上周第${id}次路过那里，排队的人还是很多，工作人员说下个月会增开窗口，希望到时候能快一点。`
    : `That was trip number ${id} for me, and the queue was as long as ever. The staff say another desk opens next month.`;
}

/**
 * A forum of three boards whose threads run to three pages, with views that rise at every visit. If `nested`, the second
 * has a sub-board, which the index does not show.
 */
export async function startForum(layout: ForumLayout, count: number, nested = false) {
  const { lang } = layout;
  const threads: ForumThread[] = [];
  /** The board or thread page that each request reached, or its path if it reached none. */
  const visits: { page?: string; path: string }[] = [];
  let posted = 0;

  function reply(thread: ForumThread, text?: string, author?: string) {
    const id = 7000 + ++posted;
    const time = Date.UTC(2024, 2, 13) + posted * 600_000;
    thread.posts.push({ id, author: author ?? AUTHORS[lang][id % 4]!, text: text ?? textOf(lang, id), time });
  }
  for (let n = 1; n <= count; n++) {
    const [place, matter] = [PLACES[lang][n % 7], MATTERS[lang][n % 8]];
    const title =
      lang === 'zh' ? `${place}的${matter}问题到底有没有人管` : `What is going on with the ${matter} at ${place}?`;
    const thread: ForumThread = { id: 100 + n, board: 1 + (n % (nested ? 4 : 3)), title, views: 200 + n, posts: [] };
    for (let i = 0; i < [2, 5, 7, 12, 3][n % 5]!; i++) reply(thread);
    threads.push(thread);
  }

  const next = (url: string, more: boolean) =>
    more ? `<div class="pagination"><a href="${url}">${lang === 'zh' ? '下一页' : 'Next page'}</a></div>` : '';
  const inBoard = (id: number) =>
    threads.filter(({ board }) => board === id).sort((a, b) => b.posts.at(-1)!.time - a.posts.at(-1)!.time);

  const boards = () =>
    BOARDS[lang].map((name, i) => {
      const own = inBoard(i + 1);
      return {
        url: layout.board(i + 1, 1),
        name,
        threads: own.length,
        posts: own.flatMap(({ posts }) => posts).length,
      };
    });
  const indexPage = () =>
    layout.frame(lang === 'zh' ? '望川社区' : 'Riverside Talk', layout.indexRows(boards().slice(0, 3)));

  function boardPage(id: number, page: number) {
    const own = inBoard(id);
    const shown = own.slice((page - 1) * THREADS_A_PAGE, page * THREADS_A_PAGE);
    const rows = layout.boardRows(shown, (thread) => layout.thread(thread, 1, page), layout.board(id, 1));
    const name = BOARDS[lang][id - 1]!;
    const subBoards = nested && id === 2 ? layout.indexRows(boards().slice(3)) : '';
    return layout.frame(
      name,
      `<h1>${name}</h1>${subBoards}${rows}${next(layout.board(id, page + 1), page * THREADS_A_PAGE < own.length)}`,
    );
  }

  function threadPage(id: number, page: number) {
    const thread = threads.find((each) => each.id === id)!;
    thread.views++;
    const shown = thread.posts.slice((page - 1) * POSTS_A_PAGE, page * POSTS_A_PAGE);
    const pager = next(layout.thread(thread, page + 1, 1), page * POSTS_A_PAGE < thread.posts.length);
    return layout.frame(thread.title, layout.posts(thread, shown, layout.thread(thread, 1, 1)) + pager);
  }

  const site: Site = await startSite({
    '/robots.txt': { status: 404 },
    '*': ({ path }) => {
      const [kind, id = 0, page = 1] = layout.parse(path) ?? [];
      visits.push({ path, page: path === layout.index ? 'index' : kind && `${kind} ${id} ${page}` });
      if (path === layout.index) return indexPage();
      if (kind) return kind === 'board' ? boardPage(id, page) : threadPage(id, page);
      return layout.frame('Sign in', '<form><input name="user"><input type="password"></form>');
    },
  });

  return {
    ...site,
    threads,
    visits,
    reply,
    index: site.url(layout.index),
    texts: () => threads.flatMap(({ posts }) => posts.map(({ text }) => text)).sort(),
    /** Of all requests but robots.txt's, the share that reached a board or thread page for the first time. */
    precision: () => new Set(visits.flatMap(({ page }) => (page && page !== 'index' ? page : []))).size / visits.length,
  };
}
