import type { Command } from 'commander';
import { KEPT_THINGS, MAX_RETENTION_DAYS } from '../../domain/retention.ts';
import { wholeNumber } from '../options.ts';
import { storeRunner } from '../store-runner.ts';

const run = storeRunner(() => import('../actions/storage.ts'));

function age(text: string): number | 'forever' {
  return /^\s*for ?ever\s*$/i.test(text) ? 'forever' : wholeNumber(1, MAX_RETENTION_DAYS)(text);
}

export function storageCommand(program: Command): void {
  const storage = program.command('storage').description('print disk use, and set how long things are kept');
  for (const thing of KEPT_THINGS)
    storage.option(`--keep-${thing} <days>`, 'from when they were fetched, or `forever`', age);
  storage
    .option('--prune', 'remove now what is past its age, as `start` does each minute')
    .action((options, command: Command) => run(command, (to, store) => to.storage(store, options)));
}

export function eraseCommand(program: Command): void {
  const erase = program.command('erase').description('remove a document or a site for good');
  erase
    .command('document')
    .description('erase a document, and never store it again')
    .argument('<id>', 'as `search --json` prints it', wholeNumber(1))
    .action((id: number, _options, command: Command) => run(command, (_, store) => store.erasures.document(id)));
  erase
    .command('site <host>')
    .description('erase a site with its subdomains and sources, and never collect from it again')
    .action((host: string, _options, command: Command) =>
      run(command, (to, store, settings) => to.eraseSite(store, settings, host)),
    );
  erase
    .command('list')
    .description("print each erasure's id, kind, name and time")
    .action((_options, command: Command) => run(command, (to, store) => to.listErasures(store)));
  erase
    .command('lift')
    .description('let it be stored again; this brings nothing back')
    .argument('<id>', 'as `erase list` prints it', wholeNumber(1))
    .action((id: number, _options, command: Command) => run(command, (_, store) => store.erasures.lift(id)));
}
