import { type Command, InvalidArgumentError } from 'commander';
import { DIMENSIONS, type Dimension, type Selection } from '../../domain/selection.ts';
import { THRESHOLD_RANGES } from '../../domain/trend.ts';
import type { Store } from '../../store/index.ts';
import { wholeNumber } from '../options.ts';
import { addSelectionOptions, selectionOf } from '../selection.ts';
import { storeRunner } from '../store-runner.ts';

type Actions = typeof import('../actions/trends.ts');

const run = storeRunner(() => import('../actions/trends.ts'));

const OTHER_NAMES: Record<string, string> = { tone: 'sentiment', source: 'sourceid', language: 'lang', date: 'day' };

function dimensions(list: string, earlier: Dimension[] = []): Dimension[] {
  const named = list
    .toLowerCase()
    .replace(/[-_]/g, '')
    .split(/[\s,;，、]+/)
    .filter(Boolean);
  const found = named.flatMap((name) =>
    DIMENSIONS.filter((each) => each.toLowerCase() === (OTHER_NAMES[name] ?? name)),
  );
  if (found.length && found.length === named.length) return [...new Set([...earlier, ...found])];
  throw new InvalidArgumentError(`Give some of ${DIMENSIONS.join(', ')}.`);
}

function ratio(text: string): number {
  const [least, most] = THRESHOLD_RANGES.burstRatio;
  if (Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
}

/** Makes a command work on what `--query` and `--monitor` select. */
function selecting<Options>(
  command: Command,
  act: (to: Actions, store: Store, selection: Selection, options: Options) => Promise<void>,
): void {
  command.option('--query <query>', 'as for search; after: and before: give a period, and story: a story');
  addSelectionOptions(command).action(async (options) => {
    const selection = await selectionOf(command, options.query);
    await run(command, (to, store) => act(to, store, selection, options));
  });
}

export function trendCommands(program: Command): void {
  const stats = program
    .command('stats')
    .description('print a table of counts as CSV')
    .requiredOption('--by <dimensions>', `some of ${DIMENSIONS.join(', ')}`, dimensions);
  selecting<{ by: Dimension[] }>(stats, (to, store, selection, { by }) => to.stats(store, selection, by));

  const trends = program
    .command('trends')
    .description('print attention, growth, bursts, and hot and rising stories as JSON');
  selecting(trends, (to, store, selection) => to.trends(store, selection));

  const spots = program
    .command('hot-spots')
    .description('group the newest 10,000 documents of a selection into hot spots')
    .option('--limit <n>', 'print no more than this many', wholeNumber(1), 20)
    .option('--json', 'print each as a line of JSON, with its documents');
  selecting<{ limit: number; json?: boolean }>(spots, (to, store, selection, options) =>
    to.hotSpots(store, selection, options),
  );

  const whole = (name: keyof typeof THRESHOLD_RANGES): ((text: string) => number) =>
    wholeNumber(...THRESHOLD_RANGES[name]);
  program
    .command('thresholds')
    .description('print or set what counts as hot, a focus and a burst')
    .option('--attention-hours <n>', 'attention is the number of documents in this many hours', whole('attentionHours'))
    .option('--hot <n>', 'the attention from which something is hot', whole('hot'))
    .option('--focus-hours <n>', 'growth is the change in attention over this many hours', whole('focusHours'))
    .option('--focus <n>', 'the growth from which something is a focus', whole('focus'))
    .option('--burst-documents <n>', 'the fewest documents in the hour of a burst', whole('burstDocuments'))
    .option('--burst-ratio <n>', 'how many times the usual a burst has', ratio)
    .option('--baseline-days <n>', 'the earlier days that give the usual', whole('baselineDays'))
    .action((options, command: Command) => run(command, (to, store) => to.thresholds(store, options)));
}
