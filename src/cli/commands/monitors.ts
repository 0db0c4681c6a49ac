import { type Command, InvalidArgumentError, Option } from 'commander';
import { RULES, SEVERITIES } from '../../domain/alert.ts';
import { KEYWORD_KINDS } from '../../domain/service.ts';
import { withDeliveryFlags } from '../delivery-flags.ts';
import { wholeNumber } from '../options.ts';
import { storeRunner } from '../store-runner.ts';

const run = storeRunner(() => import('../actions/monitors.ts'));
const onAlerts = storeRunner(() => import('../actions/alerts.ts'));

/** An empty value gives an empty list, which is how `edit` clears one. */
const listed = (value: string, earlier: string[] = []): string[] => (value.trim() ? [...earlier, value] : earlier);

function someOf<Name extends string>(names: readonly Name[]): (text: string) => Name[] {
  return (text) =>
    (text.toLowerCase().match(/[^\s,，]+/g) ?? []).map((word) => {
      const name = names.find((each) => each === word);
      if (!name) throw new InvalidArgumentError(`Give some of ${names.join(', ')}.`);
      return name;
    });
}

function addSettings(command: Command): Command {
  return withDeliveryFlags(command)
    .option('--mask <text>', 'a longer text inside which a term does not count; repeatable', listed)
    .option('--rival <name=query>', 'a rival for share of voice, or just its query; repeatable', listed)
    .option('--source <source>', 'only this source, by id or address; repeatable', listed)
    .option('--topic <id>', 'only documents that are on this topic; 0 for none', wholeNumber(0))
    .option('--channel <channel>', 'send its alerts to this channel, by id or name; repeatable', listed)
    .option('--rules <rules>', `the alert rules that are on, of ${RULES.join(', ')} (at first, all)`, someOf(RULES))
    .option('--discover <kinds>', `start sources from its keywords: ${KEYWORD_KINDS.join(', ')}`, someOf(KEYWORD_KINDS))
    .option('--crisis', 'poll its sources every minute, and sum up every hour')
    .option('--muted', 'raise no alerts');
}

export function monitorCommand(program: Command): void {
  const monitor = program.command('monitor').description('add, list, edit and remove monitors');
  const add = monitor
    .command('add <name> [query]')
    .description('add a monitor, fill it from history, and print its id; the query is by default the name');
  addSettings(add).action((name: string, query: string | undefined, options, command: Command) =>
    run(command, (to, store, settings) => to.addMonitor(store, settings, { ...options, name, query: query ?? name })),
  );
  monitor
    .command('list')
    .description("print each monitor's id, name, number of matches and query")
    .option('--json', 'print each whole, as a line of JSON')
    .action((options, command: Command) =>
      run(command, (to, store, settings) => to.listMonitors(store, settings, options)),
    );
  const edit = monitor
    .command('edit <monitor>')
    .description('change a monitor, given by id or name; a list replaces the old one, and "" empties it')
    .option('--name <name>', 'a new name')
    .option('--query <query>', 'a new query');
  addSettings(edit)
    .option('--no-crisis', 'end the crisis')
    .option('--no-muted', 'raise alerts again')
    .action((which: string, options, command: Command) =>
      run(command, (to, store, settings) => to.editMonitor(store, settings, which, options)),
    );
  monitor
    .command('remove <monitor>')
    .description('remove a monitor with its alerts, marks and notes; its documents stay')
    .action((which: string, _options, command: Command) => run(command, (to, store) => to.removeMonitor(store, which)));
}

export function alertsCommand(program: Command): void {
  program
    .command('alerts')
    .description('print the latest alerts')
    .option('--monitor <monitor>', "only this monitor's, by id or name")
    .addOption(new Option('--severity <severity>', 'only those of at least this severity').choices(SEVERITIES))
    .option('--open', 'only those that nobody has acknowledged')
    .option('--acknowledge', 'acknowledge those that are printed')
    .option('--limit <n>', 'print no more than this many', wholeNumber(1), 50)
    .option('--json', 'print each as a line of JSON')
    .action((options, command: Command) =>
      onAlerts(command, (to, store, settings) => to.list(store, settings, options)),
    );
}
