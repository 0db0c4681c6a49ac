import { type Command, InvalidArgumentError } from 'commander';
import { CATEGORY_CODE, CATEGORY_LIMITS } from '../../domain/category.ts';
import type { Edits } from '../../domain/document.ts';
import type { LabelCorrections } from '../../domain/model.ts';
import type { Message } from '../../domain/problem.ts';
import { sentimentNamed } from '../../domain/sentiment-names.ts';
import { wholeNumber } from '../options.ts';
import { storeRunner } from '../store-runner.ts';

const run = storeRunner(() => import('../actions/labels.ts'));

function newCode(code: string): string {
  if (CATEGORY_CODE.test(code)) return code.toLowerCase();
  throw new InvalidArgumentError('Use letters, digits and hyphens, such as electric-cars.');
}

/** Seeds may be separate arguments, or one list with commas. */
function addSeeds(given: string, earlier: string[] = []): string[] {
  const { seeds: most, seedLength } = CATEGORY_LIMITS;
  const seeds = [...earlier, ...given.split(/[,，、;；\n]/).flatMap((seed) => seed.trim() || [])];
  if (seeds.length <= most && seeds.every(({ length }) => length <= seedLength)) return seeds;
  throw new InvalidArgumentError(`Give up to ${most} seeds, of up to ${seedLength} characters each.`);
}

function name(given: string): string {
  if (given.trim()) return given.trim();
  throw new InvalidArgumentError('A name cannot be empty.');
}

function withNames(command: Command): Command {
  return command.option('--en <name>', 'its name in English', name).option('--zh <name>', 'its name in Chinese', name);
}

export function categoryCommand(program: Command): void {
  const category = program.command('category').description('list and rename categories, and add your own');
  category
    .command('list')
    .description('print the codes and names of the categories and their subcategories')
    .action((_options, command: Command) => run(command, (to, store) => to.listCategories(store)));
  withNames(category.command('add'))
    .description('add a category that these seed words point to')
    .argument('<code>', 'its name in queries and exports', newCode)
    .argument('[seed...]', 'words and phrases', addSeeds)
    .option('--parent <code>', 'make it a subcategory')
    .action(
      (code: string, seeds: string[], { parent, ...name }: Partial<Message> & { parent?: string }, command: Command) =>
        run(command, (_, store) => store.categories.add({ code, parent, name, seeds })),
    );
  withNames(category.command('edit <code>'))
    .description('rename a category or subcategory, or replace your seed words for it')
    .option('--seeds <seed...>', 'words and phrases', addSeeds)
    .action((code: string, { seeds, ...name }: Partial<Message> & { seeds?: string[] }, command: Command) =>
      run(command, (_, store) => store.categories.edit(code, { name, seeds })),
    );
  category
    .command('remove <code>')
    .description('remove your own category, or reset the name and seeds of a shipped one')
    .action((code: string, _options, command: Command) =>
      run(command, (to, store, settings) => to.removeCategory(store, settings, code)),
    );
}

function tone(given: string): string {
  const found = given && sentimentNamed(given);
  if (found === undefined) throw new InvalidArgumentError('Give negative, neutral or positive.');
  return found;
}

export function correctCommand(program: Command): void {
  program
    .command('correct')
    .description("correct a document's labels, title, time or text; no later reading or model undoes it")
    .argument('<id>', 'from `search --json`', wholeNumber(1))
    .option('--category <code>', 'for each label, "" hands it back to the model')
    .option('--subcategory <code>', 'from `category list`')
    .option('--sentiment <tone>', 'negative, neutral or positive', tone)
    .option('--title <text>', '"" if it has none')
    .option('--published <time>', 'such as "2026-03-05 14:30"; "" if it has none')
    .option('--text <text>', 'the whole text')
    .action((id: number, given: LabelCorrections & Edits, command: Command) =>
      run(command, (to, store, settings) => to.correct(store, settings, id, given)),
    );
}
