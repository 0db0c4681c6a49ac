import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../../domain/problem.ts';
import { STORE_FILE } from '../engine/embedded.ts';
import { inspect } from '../engine/sqlite-file.ts';

/** Copies one moment of a store, while others go on writing to it. The copy holds secrets, so it is its owner's alone. */
export function snapshot(file: string, target: string, beforeItAppears?: () => void): void {
  const partial = `${target}.${process.pid}.part`;
  const handle = openSync(partial, 'w', 0o600);
  try {
    try {
      inspect(file, (db) => db.prepare('vacuum into ?').run(partial));
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    beforeItAppears?.();
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

export function backUp(folder: string, target: string): void {
  const file = join(folder, STORE_FILE);
  if (!existsSync(file))
    throw new Problem('not-found', { en: `There is no store in ${folder}.`, zh: `${folder} 中没有数据。` });
  if (existsSync(target))
    throw new Problem('conflict', {
      en: `${target} exists: choose another name.`,
      zh: `${target} 已存在，请换一个文件名。`,
    });
  snapshot(file, target);
}
