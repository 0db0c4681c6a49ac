import { type Message, messageOf, Problem } from '../domain/problem.ts';

const CAUSES: Record<string, Message> = {
  ENOENT: { en: 'There is no such file.', zh: '文件不存在。' },
  ENOTDIR: { en: 'There is no such file.', zh: '文件不存在。' },
  EISDIR: { en: 'This is a folder, not a file.', zh: '这是文件夹，不是文件。' },
  EACCES: { en: 'You may not read this file.', zh: '没有读取该文件的权限。' },
};

/** Why a file could not be opened, in a user's words. */
export function fileProblem(cause: unknown): Problem {
  const message = CAUSES[(cause as NodeJS.ErrnoException).code ?? ''] ?? messageOf(cause);
  return new Problem('not-found', message, { cause });
}
