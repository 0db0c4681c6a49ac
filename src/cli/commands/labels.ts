import { Argument, type Command } from 'commander';
import { MODEL_TASKS, type ModelTask } from '../../domain/model.ts';
import type { TrainFlags } from '../actions/train.ts';
import { settingsOf, wholeNumber } from '../options.ts';
import { storeRunner } from '../store-runner.ts';

const run = storeRunner(() => import('../actions/labels.ts'));
const taskArgument = (): Argument => new Argument('<task>', 'what the model finds').choices(MODEL_TASKS);

export function trainCommand(program: Command): void {
  program
    .command('train')
    .description('train a model on labelled rows, and report its cross-validated scores')
    .addArgument(taskArgument())
    .argument('<file>', 'rows of {title?, text?, label}, as JSON Lines, CSV or XLSX')
    .requiredOption('--out <file>', 'where to write the model')
    .option('--unlabelled <file>', 'more rows of the same kind, to learn from without their labels')
    .option('--encoding <name>', 'for files that are not UTF-8, such as gbk')
    .action(async (task: ModelTask, file: string, flags: TrainFlags) =>
      (await import('../actions/train.ts')).train(task, file, flags),
    );
}

export function modelCommand(program: Command): void {
  const model = program.command('model').description('choose and improve the category and sentiment models');
  model
    .command('list')
    .description('print the models and their scores as JSON')
    .action((_options, command: Command) => run(command, (to, store) => to.listModels(store)));
  model
    .command('install <file>')
    .description('use a model from `train`, and print its id')
    .action((file: string, _options, command: Command) => run(command, (to, store) => to.install(store, file)));
  model
    .command('use')
    .description('go back to an earlier model, or without an id to the shipped one')
    .addArgument(taskArgument())
    .argument('[id]', 'from `model list`', wholeNumber(1))
    .action((task: ModelTask, id: number | undefined, _options, command: Command) =>
      run(command, (_, store) => store.models.use(task, id ?? null)),
    );
  model
    .command('remove')
    .description('remove a model that is not in use')
    .argument('<id>', 'from `model list`', wholeNumber(1))
    .action((id: number, _options, command: Command) => run(command, (_, store) => store.models.remove(id)));
  model
    .command('automatic')
    .description('turn learning in the background on or off')
    .addArgument(taskArgument())
    .addArgument(new Argument('<state>').choices(['on', 'off']))
    .action((task: ModelTask, state: string, _options, command: Command) =>
      run(command, (_, store) => store.models.setAutomatic(task, state === 'on')),
    );
  model
    .command('learn')
    .description('learn from corrections and recent documents now; the result is used only if it validates better')
    .addArgument(taskArgument())
    .action((task: ModelTask, _options, command: Command) =>
      run(command, (to, store) => to.learn(store, settingsOf(command), task)),
    );
  model
    .command('relabel')
    .description('label the stored documents again; corrections stay')
    .action((_options, command: Command) => run(command, (to, store) => to.relabel(store, settingsOf(command))));
}
