import { type Command, InvalidArgumentError, Option } from 'commander';
import { WORD_STATUSES } from '../../domain/dictionary.ts';
import { repeated, repeatedIds, wholeNumber } from '../options.ts';
import { addSelectionOptions, selectionOf } from '../selection.ts';
import { storeRunner } from '../store-runner.ts';

const onTopics = storeRunner(() => import('../actions/topics.ts'));
const onWords = storeRunner(() => import('../actions/dictionary.ts'));

const ENCODING = ['--encoding <name>', 'of files that are not in UTF-8, such as gbk'] as const;

function share(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('Give a number above 0 and up to 1, such as 0.2.');
}

function withSettings(command: Command): Command {
  return command
    .option('--keywords <list>', 'words or phrases, divided by commas; repeatable', repeated)
    .option('--url <url>', 'a sample page, in place of keywords; repeatable', repeated)
    .option('--document <id>', 'a stored document as a sample; repeatable', repeatedIds)
    .option('--file <file>', 'a text file or saved page as a sample; repeatable', repeated)
    .option(...ENCODING)
    .option('--threshold <n>', 'the least relevance of what is on the topic, up to 1', share)
    .option('--refresh', 'let it follow recent, highly relevant documents (at first, it does)')
    .option('--no-refresh', 'keep it as its samples gave it');
}

export function topicCommand(program: Command): void {
  const topic = program.command('topic').description('define the topics that focus sources and narrow monitors');
  withSettings(topic.command('add <name>'))
    .description('add a topic, from keywords or from sample pages')
    .action((name: string, options, command: Command) =>
      onTopics(command, (to, store, settings) => to.add(store, settings, { ...options, name })),
    );
  topic
    .command('list')
    .description('print each topic, with its threshold and chief words')
    .action((_options, command: Command) => onTopics(command, (to, store) => to.list(store)));
  withSettings(topic.command('edit <topic>'))
    .description('change a topic, given by id or name')
    .option('--name <name>', 'a new name')
    .action((which: string, options, command: Command) =>
      onTopics(command, (to, store, settings) => to.edit(store, settings, which, options)),
    );
  addSelectionOptions(topic.command('try <topic>'))
    .description('print the relevance of the newest documents, to choose a threshold by')
    .option('--query <query>', 'as for search')
    .option('--limit <n>', 'how many to read', wholeNumber(1, 10_000), 200)
    .action(async (which: string, { query, limit }, command: Command) => {
      const selection = await selectionOf(command, query);
      await onTopics(command, (to, store) => to.preview(store, which, selection, limit));
    });
  topic
    .command('refresh <topic>')
    .description('refresh its vector now from recent, highly relevant documents')
    .action((which: string, _options, command: Command) => onTopics(command, (to, store) => to.refresh(store, which)));
  topic
    .command('remove <topic>')
    .description('delete a topic that no source or monitor uses')
    .action((which: string, _options, command: Command) => onTopics(command, (to, store) => to.remove(store, which)));
}

export function dictionaryCommand(program: Command): void {
  const dictionary = program.command('dictionary').description('see and shape the Chinese words that are kept whole');
  dictionary
    .command('list')
    .description('print its words, newest first')
    .addOption(new Option('--status <status>', 'only these').choices(WORD_STATUSES))
    .action((options, command: Command) => onWords(command, (to, store) => to.list(store, options)));
  dictionary
    .command('add <word...>')
    .description('add words')
    .action((words: string[], _options, command: Command) =>
      onWords(command, (to, store) => to.decide(store, words, 'added')),
    );
  dictionary
    .command('reject <word...>')
    .description('stop using words, and never find them again')
    .action((words: string[], _options, command: Command) =>
      onWords(command, (to, store) => to.decide(store, words, 'rejected')),
    );
  dictionary
    .command('import <file>')
    .description('add the words of a list, a CSV file or a jieba dictionary')
    .option(...ENCODING)
    .action((file: string, { encoding }, command: Command) =>
      onWords(command, (to, store) => to.importFile(store, file, encoding)),
    );
  dictionary
    .command('discover')
    .description('look for new words in the newest documents now, and add them')
    .action((_options, command: Command) => onWords(command, (to, store) => to.discover(store)));
}
