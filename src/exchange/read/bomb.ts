import { Problem } from '../../domain/problem.ts';

/** Text and spreadsheets shrink 3 to 40 times. Only a file that repeats itself nears deflate's most, about 1,000. */
const MAX_RATIO = 250;

/** Up to this, a file does no harm whatever its ratio. */
const FREE_BYTES = 32 * 2 ** 20;

/** Refuses a small file that would take hours to read, or fill the disk. */
export function checkUnpacking(packedBytes: number, unpackedBytes: number): void {
  if (unpackedBytes <= Math.max(FREE_BYTES, packedBytes * MAX_RATIO)) return;
  throw new Problem('too-large', {
    en: `This file unpacks to more than ${MAX_RATIO} times its size, which no real data does.`,
    zh: `该文件解压后超过原大小的 ${MAX_RATIO} 倍，不像是正常的数据。`,
  });
}
