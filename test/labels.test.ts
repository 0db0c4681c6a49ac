import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openStore } from '../src/store/index.ts';
import { jsonLines, runCli } from './support/cli.ts';
import { tempFolder } from './support/folder.ts';
import { textsOn } from './support/lessons.ts';

function workspace() {
  const folder = tempFolder();
  const data = join(folder, 'data');
  const save = (name: string, rows: object[]) => {
    writeFileSync(join(folder, name), rows.map((row) => JSON.stringify(row)).join('\n'));
    return join(folder, name);
  };
  return { data, model: join(folder, 'model'), save, run: (...args: string[]) => runCli([...args, '--data', data]) };
}

const labelled = (label: string) => (row: object) => ({ ...row, label });

test('train writes a model that analyze uses, and mistakes get one clear sentence', { timeout: 60_000 }, async () => {
  const { model, save, run } = workspace();
  const rows = save('rows.jsonl', [
    ...textsOn('sports', 8).map(labelled('a')),
    ...textsOn('jargon', 8).map(labelled('b')),
  ]);
  const asked = save('asked.jsonl', [...textsOn('jargon', 1, 5), ...textsOn('sports', 1, 5)]);
  expect((await run('train', 'category', rows, '--out', model)).stderr).toContain('(chosen)');
  const { stdout } = await run('analyze', 'category', asked, '--model', model);
  expect(jsonLines(stdout).map(({ label }) => label)).toEqual(['b', 'a']);

  const mistakes = [
    [['analyze', 'category', asked, '--model', rows], 'not a model'],
    [['analyze', 'category', 'none.csv'], 'none.csv: There is no such file.'],
    [['analyze', 'category', asked, '--among', 'sports,sprots'], 'sprots'],
    [['train', 'category', asked, '--out', model], 'has a "label"'],
    [['train', 'category', rows, '--out', rows], 'would overwrite'],
  ] as const;
  for (const [args, words] of mistakes) {
    const { code, stderr } = await run(...args);
    expect([code === 0, stderr]).toEqual([false, expect.stringContaining(words)]);
  }
});

test('corrections stick, train a model, and reach similar documents', { timeout: 90_000 }, async () => {
  const { data, save, run } = workspace();
  await run(
    'import',
    save('rows.jsonl', [...textsOn('jargon', 24), ...textsOn('sports', 20), ...textsOn('finance', 20)]),
  );
  const exported = async () => jsonLines((await run('export', '--query', 'zorvex OR quillon')).stdout);
  const before = await exported();
  expect(new Set(before.map(({ category }) => category))).toEqual(new Set(['military']));

  const store = await openStore({ data });
  const [odd, ...others] = before.filter(({ reprintOf }) => !reprintOf);
  for (const { id } of others.slice(0, 9)) await store.labels.correct(id, { category: 'tech' }, 'UTC');
  await store.close();
  await run('correct', String(odd.id), '--sentiment', '正面');
  expect(jsonLines((await run('model', 'learn', 'category')).stdout)).toMatchObject([{ outcome: 'adopted' }]);
  await run('model', 'relabel');
  const after = await exported();
  expect(new Set(after.map(({ category }) => category))).toEqual(new Set(['tech']));
  expect(after.find(({ id }) => id === odd.id).sentiment).toBe('positive');
});
