import { basename } from 'node:path';
import { prepareInstall } from '../../analyze/labels/install.ts';
import type { Edits } from '../../domain/document.ts';
import {
  type LabelCorrections,
  MODEL_TASKS,
  type ModelTask,
  OUTCOME_MESSAGES,
  type Round,
} from '../../domain/model.ts';
import type { Settings } from '../../domain/settings.ts';
import type { Store } from '../../store/index.ts';
import { parseFile } from '../read-file.ts';
import { printJson, printRow } from '../rows.ts';
import { runJob } from '../run-job.ts';
import { say, translate, WrongCall } from '../terminal.ts';

export async function listModels(store: Store): Promise<void> {
  for (const task of MODEL_TASKS) printJson(await store.models.status(task));
}

export async function install(store: Store, path: string): Promise<void> {
  const { id } = await store.models.add({
    origin: 'installed',
    name: basename(path),
    ...parseFile(path, prepareInstall),
  });
  printRow(id);
  say({
    en: 'New documents are labelled by it. `caifeng model relabel` applies it to the stored ones.',
    zh: '新文章将使用该模型。运行 `caifeng model relabel` 可重新标注已有文章。',
  });
}

export async function learn(store: Store, settings: Settings, task: ModelTask): Promise<void> {
  const { state } = await runJob(store, settings, await store.models.startRound(task), {
    en: 'Learning',
    zh: '正在学习',
  });
  if (!state) return;
  printJson(state);
  say(OUTCOME_MESSAGES[(state as Round).outcome]);
}

export async function relabel(store: Store, settings: Settings): Promise<void> {
  await finishRelabelling(store, settings, await store.jobs.start('relabel', {}));
}

export async function removeCategory(store: Store, settings: Settings, code: string): Promise<void> {
  const job = await store.categories.remove(code);
  if (job) await finishRelabelling(store, settings, job);
}

async function finishRelabelling(store: Store, settings: Settings, job: number): Promise<void> {
  const { done } = await runJob(store, settings, job, {
    en: 'Labelling',
    zh: '正在重新标注',
  });
  say({ en: `Labelled ${done} documents again.`, zh: `已重新标注 ${done} 篇文章。` });
}

export async function listCategories(store: Store): Promise<void> {
  for (const { code, name, subcategories } of await store.categories.list()) {
    printRow(code, translate(name));
    for (const each of subcategories) printRow(`  ${each.code}`, translate(each.name));
  }
}

/** The document is analysed again by the next process that runs, which brings its monitors and story up to date. */
export async function correct(
  store: Store,
  { timezone }: Settings,
  id: number,
  given: LabelCorrections & Edits,
): Promise<void> {
  if (!Object.keys(given).length)
    throw new WrongCall({
      en: 'Say what to correct, such as --sentiment negative.',
      zh: '请指定要更正的内容，例如 --sentiment negative。',
    });
  const cleared = Object.entries(given).map(([field, value]) => [
    field,
    value === '' && field !== 'text' ? null : value,
  ]);
  await store.labels.correct(id, Object.fromEntries(cleared), timezone);
  say({ en: `Corrected document ${id}.`, zh: `已更正文章 ${id}。` });
}
