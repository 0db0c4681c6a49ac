import type { Command } from 'commander';
import { Problem } from '../domain/problem.ts';
import type { Place, Selection } from '../domain/selection.ts';
import { findMonitor } from './find.ts';
import { repeated, settingsOf } from './options.ts';
import { WrongCall } from './terminal.ts';

/** How much of a query is shown on each side of its mistake. */
const CONTEXT_CHARACTERS = 30;

/** Adds what narrows a query, for every command that takes one. */
export function addSelectionOptions(command: Command): Command {
  return command
    .option('--mask <text>', 'a longer text inside which a term does not count; repeatable', repeated)
    .option('--monitor <monitor>', "only this monitor's matches, by id or name, with the tone toward its subject")
    .option('--no-reprints', 'leave reprints out');
}

function columnsOf(text: string): number {
  return text.replace(/[\u2e80-\ud7a3\uff01-\uff60]/g, '  ').length;
}

/** The query around a place, with the place underlined. */
function pointAt(query: string, { start, end }: Place): string {
  const line = query.replace(/\s/g, ' ');
  const before = line.slice(Math.max(0, start - CONTEXT_CHARACTERS), start);
  const wrong = line.slice(start, Math.min(end, start + CONTEXT_CHARACTERS));
  const rest = line.slice(start, start + wrong.length + CONTEXT_CHARACTERS);
  return `\n  ${before}${rest}\n  ${' '.repeat(columnsOf(before))}${'^'.repeat(columnsOf(wrong))}`;
}

async function monitorOf(command: Command): Promise<number | undefined> {
  const { monitor } = command.opts<{ monitor?: string }>();
  if (monitor === undefined) return undefined;
  const { withStore } = await import('./with-store.ts');
  return withStore(settingsOf(command), async (store) => (await findMonitor(store, monitor)).id);
}

/** The words of a query. `-word` is one of them, so commander lets unknown options through. */
export function queryOf(command: Command, words: string[]): string {
  const unknown = words.find((word) => /^--[a-z]/i.test(word));
  if (unknown) command.error(`error: unknown option '${unknown}'`);
  return words.join(' ');
}

/** What a command's query and options select. A mistake is reported before any store or file is opened. */
export async function selectionOf(command: Command, query = ''): Promise<Selection> {
  const { mask: masks, reprints } = command.opts<{ mask?: string[]; reprints: boolean }>();
  const { compileQuery } = await import('../query/compile.ts');
  try {
    compileQuery(query, masks);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { message, details } = error.data;
    const pointer = details ? pointAt(query, { start: Number(details.start), end: Number(details.end) }) : '';
    throw new WrongCall({ en: message.en + pointer, zh: message.zh + pointer });
  }
  return { query, masks, reprints, monitor: await monitorOf(command), timezone: settingsOf(command).timezone };
}
