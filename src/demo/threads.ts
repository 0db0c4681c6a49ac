import { roll } from './dice.ts';
import type { Masthead } from './outlets.ts';
import forum from './texts/forum.json' with { type: 'json' };
import { lagMs, timeOf } from './timeline.ts';

export interface Board {
  id: number;
  name: string;
  about: string;
}

export interface ForumPost {
  id: number;
  floor: number;
  author: string;
  time: number;
  text: string;
}

export interface Thread {
  id: number;
  board: Board;
  title: string;
  posts: ForumPost[];
}

export const FORUM: Masthead = forum.masthead;
export const BOARDS: Board[] = forum.boards.map(({ name, about }, index) => ({ id: index + 2, name, about }));

/** Every thread, with the posts still to come. A post is written as `author: text`. */
export function writeThreads(startedAt: number): Thread[] {
  return BOARDS.flatMap((board, boardIndex) =>
    (forum.boards[boardIndex]?.threads ?? []).map(({ at, title, posts }, threadIndex) => {
      const id = 5000 + board.id * 100 + threadIndex;
      let time = timeOf(at, 'zh', startedAt);
      const written = posts.map((post, index) => {
        const [, author = '', text = ''] = /^(.+?): (.+)$/s.exec(post) ?? [];
        if (index > 0) time += lagMs(at, post);
        return { id: id * 100 + index, floor: index + 1, author, time, text };
      });
      return { id, board, title, posts: written };
    }),
  );
}

export function lastPostOf(thread: Thread): ForumPost {
  return thread.posts.at(-1) as ForumPost;
}

export function viewsOf({ title, posts }: Thread): number {
  return posts.length * roll(title, 90, 260) + roll(title, 1, 89);
}

export function memberId(author: string): number {
  return roll(author, 1000, 99_999);
}
