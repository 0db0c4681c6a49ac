import type { Command } from 'commander';
import { storeRunner } from '../store-runner.ts';

const run = storeRunner(() => import('../actions/packs.ts'));

export function packCommand(program: Command): void {
  const pack = program.command('pack').description('add well-known sources from starter packs');
  pack
    .command('list [pack]')
    .description("print the packs, or one pack's sources")
    .action((id: string | undefined, _options, command: Command) => run(command, (to, store) => to.list(store, id)));
  pack
    .command('add <pack...>')
    .description('add the sources of these packs')
    .action((ids: string[], _options, command: Command) => run(command, (to, store) => to.add(store, ids)));
  pack
    .command('edit <pack>')
    .description('add addresses to a pack, or take them out; a new name makes a new pack')
    .option('--with <url...>', 'to add', [])
    .option('--without <url...>', 'to take out', [])
    .action((id: string, options, command: Command) => run(command, (to, store) => to.edit(store, id, options)));
  pack
    .command('reset <pack>')
    .description('return a shipped pack to how it came, or delete your own')
    .action((id: string, _options, command: Command) => run(command, (to, store) => to.resetPack(store, id)));
}
