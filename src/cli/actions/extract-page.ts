import { about, messageOf } from '../../domain/problem.ts';
import type { RawPage } from '../../domain/reading.ts';
import { jsonLine } from '../../exchange/json-lines.ts';
import { type ExtractOptions, extract } from '../../extract/index.ts';
import { print } from '../output.ts';
import { say } from '../terminal.ts';

/** `place` names the page in messages. */
export function printPage(id: unknown, place: string, page: RawPage, options: ExtractOptions): Promise<void> {
  const { reading, hints } = extract(page, options);
  for (const rule of hints.failedRules ?? []) {
    const en = `The rule ${rule} matched nothing, so automatic reading stood in.`;
    say(about(place, { en, zh: `规则 ${rule} 没有匹配，已改用自动识别。` }));
  }
  return print([jsonLine({ id, ...reading })]);
}

/** Fails the run, which goes on with the other pages. */
export function fail(place: string, error: unknown): void {
  say(about(place, messageOf(error)));
  process.exitCode = 1;
}
