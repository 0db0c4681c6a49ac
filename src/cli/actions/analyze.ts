import { about } from '../../domain/problem.ts';
import type { Settings } from '../../domain/settings.ts';
import { jsonLine } from '../../exchange/json-lines.ts';
import { rowProblem } from '../../exchange/read/record.ts';
import { fieldOf, readRows, type ScanOptions } from '../../exchange/read/rows.ts';
import { instantOf } from '../../text/zone.ts';
import type { AnalyzeFlags, AnalyzeTask, TextRow } from '../commands/analyze.ts';
import { print } from '../output.ts';
import { fromFile } from '../read-file.ts';
import { say } from '../terminal.ts';

/** Prints a line for every row, in order. One that cannot be used has no label, and an `error`. */
export async function analyzeFile(
  task: AnalyzeTask,
  file: string,
  flags: AnalyzeFlags & Pick<ScanOptions, 'undated'>,
  { timezone }: Settings,
): Promise<void> {
  const seen: { id: unknown; error?: string }[] = [];
  let printed = 0;

  async function* rows(): AsyncGenerator<TextRow> {
    for await (const row of fromFile(file, readRows(file, { ...flags, timezone, keepBroken: true }))) {
      seen.push({ id: row.id ?? row.number, error: 'fault' in row ? row.fault.en : undefined });
      if ('fault' in row) say(about(file, rowProblem(row).data.message));
      else {
        const { title, text = '', published } = row;
        const publishedAt = published ? instantOf(published, timezone) : undefined;
        yield { title, text, section: fieldOf(row, 'section'), publishedAt };
      }
    }
  }

  function* faults(): Generator<string> {
    for (let row = seen[printed]; row?.error; row = seen[++printed])
      yield jsonLine({ id: row.id, label: null, error: row.error });
  }

  async function* lines(): AsyncGenerator<string> {
    for await (const result of task(rows(), flags)) {
      yield* faults();
      yield jsonLine({ id: seen[printed++]?.id, ...result });
    }
    yield* faults();
  }

  await print(lines());
  if (!seen.length) say(about(file, { en: 'It has no rows.', zh: '没有任何数据行。' }));
  if (seen.every(({ error }) => error)) process.exitCode = 1;
}
