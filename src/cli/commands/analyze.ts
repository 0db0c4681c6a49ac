import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { DATE_ORDERS, type DateOrder } from '../../domain/import.ts';
import { settingsOf } from '../options.ts';

export interface AnalyzeFlags {
  model?: string;
  among?: string[];
  toward?: string[];
  encoding?: string;
  dateOrder?: DateOrder;
}

export interface TextRow {
  title?: string;
  text: string;
  section?: string;
  /** In milliseconds. */
  publishedAt?: number;
}

/** Yields a label for each row, in order, with any further fields to print. It may read ahead. */
export type AnalyzeTask = (
  rows: AsyncIterable<TextRow>,
  flags: AnalyzeFlags,
) => AsyncIterable<{ label: string | number }>;

/** Each is loaded when asked for. */
const TASKS: Record<string, () => Promise<AnalyzeTask>> = {
  category: async () => (await import('../actions/analyze-labels.ts')).labelRows('category'),
  sentiment: async () => (await import('../actions/analyze-labels.ts')).labelRows('sentiment'),
  stories: async () => (await import('../../analyze/stories/group.ts')).groupTexts,
};

const FLAGS_OF_OTHERS: Record<string, (keyof AnalyzeFlags)[]> = {
  category: ['toward'],
  stories: ['toward', 'model', 'among'],
};

const loadToward = async (): Promise<AnalyzeTask> => (await import('../actions/analyze-toward.ts')).analyzeToward;

function addName(name: string, names: string[] = []): string[] {
  if (!/[\p{L}\p{N}]/u.test(name)) throw new InvalidArgumentError('Give a name, such as Acme.');
  return [...names, name];
}

export function analyzeCommand(program: Command): void {
  program
    .command('analyze')
    .description("run one of the pipeline's analysers over a file, print {id, label} for each row, and store nothing")
    .addArgument(new Argument('<task>', 'what to find').choices(Object.keys(TASKS)))
    .argument('<file>', 'rows of {id, title?, text?, published?}, as JSON Lines, CSV or XLSX')
    .option('--model <file>', 'a model from `train`, instead of the shipped one')
    .option('--among <labels>', 'choose only among these, such as sports,finance', (labels) =>
      labels.split(/\s*[,，]\s*/).filter(Boolean),
    )
    .addOption(
      new Option(
        '--toward <name>',
        'the sentiment toward a brand, with the sentences that decided it; repeat for its other names',
      )
        .argParser(addName)
        .conflicts(['model', 'among']),
    )
    .option('--encoding <name>', 'for a file that is not UTF-8, such as gbk')
    .addOption(new Option('--date-order <order>', 'for stories: dates such as 03/05/2024').choices(DATE_ORDERS))
    .action(async (task: string, file: string, flags: AnalyzeFlags, command: Command) => {
      const misplaced = FLAGS_OF_OTHERS[task]?.find((name) => flags[name] !== undefined);
      if (misplaced) command.error(`error: --${misplaced} does not go with \`analyze ${task}\``);
      const load = flags.toward ? loadToward : TASKS[task];
      const [{ analyzeFile }, run] = await Promise.all([import('../actions/analyze.ts'), load?.()]);
      await analyzeFile(run as AnalyzeTask, file, { ...flags, undated: task !== 'stories' }, settingsOf(command));
    });
}
