import { printable } from './terminal.ts';

/** Prints one line of tab-separated cells to stdout. */
export function printRow(...cells: (string | number | undefined)[]): void {
  process.stdout.write(`${cells.map((cell) => printable(String(cell ?? '')).replace(/[\t\n]/g, ' ')).join('\t')}\n`);
}
