import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HotSpot } from '../../src/domain/trend.ts';
import { type Benchmark, CLI, measure, withFolder } from './harness.ts';
import { labelledIn } from './labelled.ts';

const DOCUMENTS = 10_000;

/** `hot-spots` from start to exit, over real reports of labelled events, with the first of them coming twice. */
export const hotSpots: Benchmark = ({ shared, scale }) =>
  withFolder(async (folder) => {
    const reports = labelledIn(shared, 'events-zh', 'dev');
    const rows = Array.from({ length: Math.round(DOCUMENTS * scale) }, (_, n) => {
      const { title, text } = reports[n % reports.length] ?? {};
      return JSON.stringify({ title, text, url: `https://example.com/${n}` });
    });
    const [file, data] = [join(folder, 'rows.jsonl'), ['--data', join(folder, 'data')]];
    writeFileSync(file, rows.join('\n'));
    await measure(CLI, ['import', file, ...data]);
    const { stdout, seconds, cpuSeconds } = await measure(CLI, ['hot-spots', '--json', '--limit', '500', ...data]);
    const spots = stdout
      .trim()
      .split('\n')
      .map((line): HotSpot => JSON.parse(line));
    const placed = spots.reduce((sum, { size }) => sum + size, 0);
    return [
      { name: 'Found', measured: `${spots.length} spots, holding ${placed} of ${rows.length} documents` },
      {
        name: 'Time',
        measured: `${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU`,
        target: 'under 5 s',
        met: seconds < 5,
      },
    ];
  });
