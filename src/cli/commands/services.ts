import { Argument, type Command, InvalidArgumentError } from 'commander';
import { SERVICE_KINDS, type ServiceKind } from '../../domain/service.ts';
import { wholeNumber } from '../options.ts';
import { storeRunner } from '../store-runner.ts';

const run = storeRunner(() => import('../actions/services.ts'));

function dollars(text: string): number {
  if (/^\s*\$?\d{1,6}(\.\d{1,6})?\s*$/.test(text)) return Number(text.replace('$', ''));
  throw new InvalidArgumentError('Give an amount in US dollars, such as 20 or 0.005.');
}

function price(text: string): number {
  if (dollars(text) > 0) return dollars(text);
  throw new InvalidArgumentError('Give a price above 0.');
}

/** A key among the arguments would stay in the shell's history, and show in the list of processes. */
function withSettings(command: Command): Command {
  return command
    .option('--name <text>', 'what to call it')
    .option('--key-stdin', 'read its key from stdin')
    .option('--monthly-cap <dollars>', 'for X: the most to spend in a calendar month', dollars)
    .option('--post-price <dollars>', 'for X: what reading one post costs', price)
    .option('--own', 'for a template: the server is yours, so its robots.txt is not consulted')
    .option('--delay-ms <ms>', 'between its requests; by default what it documents', wholeNumber(0, 60_000));
}

export function serviceCommand(program: Command): void {
  const service = program.command('service').description('set up search engines and social accounts');
  const id = (): Argument => new Argument('<id>', 'as `service list` prints it').argParser(wholeNumber(1));
  withSettings(service.command('add'))
    .description('add one, and print its id')
    .addArgument(new Argument('<kind>').choices(SERVICE_KINDS))
    .argument('[url]', "the server, or for a template the feed's address with {query} in it")
    .action((kind: ServiceKind, url: string | undefined, options, command: Command) =>
      run(command, (to, store) => to.add(store, kind, { ...options, url })),
    );
  withSettings(service.command('set'))
    .description('change one')
    .addArgument(id())
    .option('--url <url>', 'its new address')
    .option('--enabled', 'switch it on')
    .option('--no-enabled', 'switch it off')
    .action((id: number, options, command: Command) => run(command, (to, store) => to.change(store, id, options)));
  service
    .command('list')
    .description("print each one's id, kind, name, address and state")
    .action((_options, command: Command) => run(command, (to, store) => to.list(store)));
  service
    .command('remove')
    .description('delete one, with its key')
    .addArgument(id())
    .action((id: number, _options, command: Command) => run(command, (_, store) => store.services.remove(id)));
  service
    .command('try <keywords>')
    .description('print what the search engines find now, merged, and store nothing')
    .option('--only <id>', 'ask this service alone, which may be a social one', wholeNumber(1))
    .action((keywords: string, { only }, command: Command) =>
      run(command, (to, store, settings) => to.tryKeywords(store, settings, keywords, only)),
    );
}
