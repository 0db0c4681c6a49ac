import type { Settings } from '../../domain/settings.ts';
import { jsonLine } from '../../exchange/json-lines.ts';
import { rowProblem } from '../../exchange/read/record.ts';
import { fieldOf, readRows, type ScanOptions } from '../../exchange/read/rows.ts';
import { instantOf } from '../../text/zone.ts';
import type { AnalyzeFlags, AnalyzeTask, TextRow } from '../commands/analyze.ts';
import { print } from '../output.ts';
import { say } from '../terminal.ts';

export async function analyzeFile(
  task: AnalyzeTask,
  file: string,
  flags: AnalyzeFlags & Pick<ScanOptions, 'undated'>,
  settings: Settings,
): Promise<void> {
  const { timezone } = settings;
  const ids: unknown[] = [];
  let faults = 0;
  async function* rows(): AsyncGenerator<TextRow> {
    for await (const row of readRows(file, { ...flags, timezone, keepBroken: true })) {
      if ('fault' in row) {
        say(rowProblem(row).data.message);
        faults++;
        continue;
      }
      const { id = row.number, title, text = '', published } = row;
      ids.push(id);
      yield {
        title,
        text,
        section: fieldOf(row, 'section'),
        publishedAt: published ? instantOf(published, timezone) : undefined,
      };
    }
  }
  async function* lines(): AsyncGenerator<string> {
    let at = 0;
    for await (const result of task(rows(), flags, settings)) yield jsonLine({ id: ids[at++], ...result });
  }
  await print(lines());
  if (faults && !ids.length) process.exitCode = 1;
}
