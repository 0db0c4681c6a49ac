import { type Command, Option } from 'commander';
import { STORY_ORDERS, type StoryOrder } from '../../domain/story.ts';
import { repeatedIds, wholeNumber } from '../options.ts';
import { addSelectionOptions, queryOf, selectionOf } from '../selection.ts';
import { storeRunner } from '../store-runner.ts';

export interface StoryFlags {
  json?: boolean;
  sort: StoryOrder;
  limit: number;
  min: number;
}

const run = storeRunner(() => import('../actions/stories.ts'));
const id = wholeNumber(1);

export function storiesCommand(program: Command): void {
  const command = program
    .command('stories')
    .description('list the stories among all documents, or among those that match a query')
    .argument('[query...]', 'as for `search`')
    .addOption(new Option('--sort <order>', 'which come first').choices(STORY_ORDERS).default('hot'))
    .option('--limit <n>', 'print no more than this many', wholeNumber(1, 10_000), 20)
    .option('--min <n>', 'leave out stories with fewer documents', wholeNumber(1), 1)
    .option('--json', 'print each as a line of JSON')
    .allowUnknownOption();
  addSelectionOptions(command).action(async (words: string[], flags: StoryFlags) => {
    const selection = await selectionOf(command, queryOf(command, words));
    await run(command, (to, store) => to.listStories(store, selection, flags));
  });
}

export function storyCommand(program: Command): void {
  const story = program.command('story').description('show, merge and mend stories');
  story
    .command('show', { isDefault: true })
    .description("print a story's summary, turns and sites")
    .argument('<story>', 'its id', id)
    .option('--json', 'print it as JSON')
    .action((which: number, { json }: StoryFlags) =>
      run(story, (to, store, settings) => to.showStory(store, settings, which, json)),
    );
  story
    .command('spread')
    .description("print who took a document's text from whom")
    .argument('<document>', 'its id', id)
    .option('--json', 'print it as JSON')
    .action((which: number, { json }: StoryFlags) =>
      run(story, (to, store, settings) => to.showSpread(store, settings, which, json)),
    );
  story
    .command('merge')
    .description('make stories part of the first')
    .argument('<story>', 'the id that stays', id)
    .argument('<others...>', 'ids', repeatedIds)
    .action((into: number, others: number[]) => run(story, (to, store) => to.mergeStories(store, into, others)));
  story
    .command('move')
    .description('move a document, with its reprints and its thread')
    .argument('<document>', 'its id', id)
    .argument('[story]', 'where to; without it, to a new story', id)
    .action((which: number, into?: number) => run(story, (to, store) => to.moveDocument(store, which, into)));
}

export function freezeCommand(program: Command): void {
  const command = program
    .command('freeze')
    .description('pin the dictionary, word frequencies and models, so that an import always gives the same results')
    .option('--off', 'let them learn again')
    .action(({ off }: { off?: boolean }) => run(command, (to, store) => to.freeze(store, !off)));
}
