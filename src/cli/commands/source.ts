import type { Command } from 'commander';
import { repeated, settingsOf } from '../options.ts';
import { type SourceFlags, withSourceFlags } from '../source-flags.ts';

const actions = (): Promise<typeof import('../actions/source.ts')> => import('../actions/source.ts');

const NAMED = ['<source...>', "a source's id or address"] as const;

const CONTROLS = {
  pause: 'stop collecting from sources until they are resumed',
  resume: 'collect from paused sources again',
  stop: 'end the runs under way; the next go on from there',
  remove: 'delete sources; their documents stay',
} as const;
export type Control = keyof typeof CONTROLS;

export function sourceCommand(program: Command): void {
  const source = program.command('source').description('add, list, edit, pause, resume, stop and remove sources');
  withSourceFlags(source.command('add'))
    .description('add sources, which `start` then collects, and print their ids')
    .argument('<url...>', 'a front page, list, feed, sitemap or forum; or search:WORDS, social:WORDS')
    .action(async (urls: string[], flags: SourceFlags, command: Command) =>
      (await actions()).add(urls, flags, settingsOf(command)),
    );
  source
    .command('list')
    .description("print each source's id, kind, health, documents, address and name")
    .argument('[source...]', NAMED[1])
    .option('--json', 'one JSON line each, with its options, sections and latest run')
    .action(async (names: string[], { json }: { json?: boolean }, command: Command) =>
      (await actions()).list(names, json, settingsOf(command)),
    );
  withSourceFlags(source.command('edit'))
    .description('change the settings that are named, and keep the others')
    .argument(...NAMED)
    .option('--unset <setting>', 'go back to the default, as in --unset cron; repeatable', repeated)
    .action(async (names: string[], flags: SourceFlags, command: Command) =>
      (await actions()).edit(names, flags, settingsOf(command)),
    );
  for (const [name, description] of Object.entries(CONTROLS)) {
    source
      .command(name)
      .description(description)
      .argument(...NAMED)
      .action(async (names: string[], _flags, command: Command) =>
        (await actions()).control(name as Control, names, settingsOf(command)),
      );
  }
}
