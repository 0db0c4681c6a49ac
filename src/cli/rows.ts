import { jsonLine } from '../exchange/json-lines.ts';
import { oneLine } from './terminal.ts';

/** Prints one line of tab-separated cells to stdout. */
export function printRow(...cells: (string | number | undefined)[]): void {
  process.stdout.write(`${cells.map((cell) => oneLine(String(cell ?? ''))).join('\t')}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(jsonLine(value));
}
