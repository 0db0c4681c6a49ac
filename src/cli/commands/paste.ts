import type { Command } from 'commander';
import { storeRunner } from '../store-runner.ts';

const run = storeRunner(() => import('../actions/paste.ts'));

export function pasteCommand(program: Command): void {
  program
    .command('paste')
    .description("store an article whose text is on stdin, and print the document's id")
    .option('--title <text>', 'its headline')
    .option('--url <url>', 'where it was published')
    .option('--published <time>', 'when it was published')
    .option('--author <name>', 'who wrote it')
    .option('--source <name>', 'its credit line')
    .option('--encoding <name>', 'of the text, if not UTF-8')
    .action((options, command: Command) => run(command, (to, store, settings) => to.paste(store, settings, options)));
}
