import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Benchmark, CLI, measure, withFolder } from './harness.ts';

const REPEATS = 10;

/** `extract --batch` beside Readability on linkedom, by the CPU time of each whole process on the same pages. */
export const extract: Benchmark = ({ shared, peers, scale }) =>
  withFolder(async (folder) => {
    const set = join(shared, 'data/news-zh');
    const rows = readFileSync(join(set, 'gold.jsonl'), 'utf8').trim().split('\n');
    const moved = rows.map((line) => {
      const { id, file, url, contentType } = JSON.parse(line);
      return `${JSON.stringify({ id, file: relative(folder, join(set, file)), url, contentType })}\n`;
    });
    const repeats = Math.max(1, Math.round(REPEATS * scale));
    const list = join(folder, 'gold.jsonl');
    writeFileSync(list, moved.join('').repeat(repeats));

    const ours = await measure(CLI, ['extract', '--batch', list]);
    const peer = await measure(join(shared, 'peers/extract.mjs'), ['--dir', peers, 'readability-linkedom', folder]);
    const perPage = (seconds: number): string =>
      `${((1000 * seconds) / rows.length / repeats).toFixed(1)} ms of CPU a page`;
    const ratio = peer.cpuSeconds / ours.cpuSeconds;
    return [
      { name: 'Readability on linkedom', measured: perPage(peer.cpuSeconds) },
      { name: 'extract --batch', measured: perPage(ours.cpuSeconds) },
      {
        name: 'extract against Readability',
        measured: `${ratio.toFixed(2)} times`,
        target: '5 times',
        met: ratio >= 5,
      },
    ];
  });
