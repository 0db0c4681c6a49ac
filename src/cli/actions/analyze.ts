import type { Settings } from '../../domain/settings.ts';
import { jsonLine } from '../../exchange/json-lines.ts';
import { decode } from '../../extract/decode.ts';
import { gunzipIfNeeded } from '../../extract/gzip.ts';
import { instantOf } from '../../text/zone.ts';
import type { AnalyzeFlags, AnalyzeTask, TextRow } from '../commands/analyze.ts';
import { print } from '../output.ts';
import { readWholeFile } from '../read-file.ts';

export async function analyzeFile(
  task: AnalyzeTask,
  file: string,
  flags: AnalyzeFlags,
  settings: Settings,
): Promise<void> {
  const ids: unknown[] = [];
  async function* rows(): AsyncGenerator<TextRow> {
    for (const line of decode({ bytes: gunzipIfNeeded(readWholeFile(file)) }).split('\n')) {
      if (!line.trim()) continue;
      const { id = ids.length + 1, title, text, section, published } = JSON.parse(line);
      ids.push(id);
      const publishedAt = published ? instantOf(published, settings.timezone) : undefined;
      yield { title: title ?? undefined, text: text ?? '', section, publishedAt };
    }
  }
  async function* lines(): AsyncGenerator<string> {
    let at = 0;
    for await (const result of task(rows(), flags, settings)) yield jsonLine({ id: ids[at++], ...result });
  }
  await print(lines());
}
