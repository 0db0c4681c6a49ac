import {
  CATEGORY_LIMITS,
  type Category,
  type CategoryEntry,
  catalogueOf,
  findNamed,
  generalOf,
  type Subcategory,
} from '../../domain/category.ts';
import { type Message, notFound, Problem } from '../../domain/problem.ts';
import type { SourceOptions } from '../../domain/source.ts';
import type { Session } from '../engine/session.ts';
import { startJob } from '../jobs/progress.ts';
import { beginChange, refuseIfFrozen } from './change.ts';
import { modelsInUse } from './models.ts';

export interface CategoryChanges {
  name?: Partial<Message>;
  /** They replace the earlier ones. */
  seeds?: string[];
}

export async function loadEntries({ db }: Session): Promise<CategoryEntry[]> {
  const rows = await db.selectFrom('categories').selectAll().orderBy('id').execute();
  return rows.map(({ code, parent, name, seeds, own }) => ({
    code,
    parent: parent ?? undefined,
    name: JSON.parse(name),
    seeds: JSON.parse(seeds),
    own: own === 1,
  }));
}

export async function listCategories(session: Session): Promise<Category[]> {
  return catalogueOf(await loadEntries(session), (await modelsInUse(session, 'category')).installed?.labels);
}

const flatten = (catalogue: Category[]): Subcategory[] => catalogue.flatMap((each) => [each, ...each.subcategories]);

async function requireCode(session: Session, code: string): Promise<Subcategory> {
  const found = flatten(await listCategories(session)).find((item) => item.code === code);
  if (!found) throw notFound({ en: 'category', zh: '分类' });
  return found;
}

async function putEntry({ db }: Session, { code, parent, name, seeds, own }: CategoryEntry): Promise<void> {
  const changing = { name: JSON.stringify(name), seeds: JSON.stringify([...new Set(seeds)]) };
  await db
    .insertInto('categories')
    .values({ code, parent, own: Number(own), ...changing })
    .onConflict((conflict) => conflict.column('code').doUpdateSet(changing))
    .execute();
}

/** With a `parent`, it adds a subcategory. */
export async function addCategory(
  session: Session,
  { code, parent, name = {}, seeds = [] }: CategoryChanges & { code: string; parent?: string },
): Promise<void> {
  await refuseIfFrozen(session);
  await beginChange(session);
  const catalogue = await listCategories(session);
  const items = flatten(catalogue);
  if (items.some((item) => item.code === code) || code.endsWith(generalOf('')))
    throw new Problem('conflict', { en: `The code ${code} is taken.`, zh: `代码 ${code} 已被占用。` });
  if (parent !== undefined && !catalogue.some((category) => category.code === parent))
    throw new Problem('invalid', { en: `There is no category ${parent}.`, zh: `没有 ${parent} 这个分类。` });
  if (items.filter(({ own }) => own).length >= CATEGORY_LIMITS.entries)
    throw new Problem('too-large', {
      en: `You can add ${CATEGORY_LIMITS.entries} categories and subcategories at most.`,
      zh: `最多只能添加 ${CATEGORY_LIMITS.entries} 个分类和子类。`,
    });
  await session.db.deleteFrom('categories').where('code', '=', code).execute();
  await putEntry(session, { code, parent, name, seeds, own: true });
}

export async function editCategory(session: Session, code: string, { name, seeds }: CategoryChanges): Promise<void> {
  if (seeds) await refuseIfFrozen(session);
  await beginChange(session);
  const item = await requireCode(session, code);
  const earlier = (await loadEntries(session)).find((entry) => entry.code === code)?.name;
  const names = { en: name?.en ?? earlier?.en, zh: name?.zh ?? earlier?.zh };
  await putEntry(session, { code, own: item.own, name: names, seeds: seeds ?? item.seeds });
}

/**
 * Removes a user's own category, and gives the job that labels its documents again. Any other goes back to its first
 * name and seeds.
 */
export async function removeCategory(session: Session, code: string): Promise<number | undefined> {
  const { db } = session;
  await refuseIfFrozen(session);
  await beginChange(session);
  const item = await requireCode(session, code);
  const codes = (item.own ? [item, ...((item as Partial<Category>).subcategories ?? [])] : [item]).map(
    (each) => each.code,
  );
  await db.deleteFrom('categories').where('code', 'in', codes).execute();
  if (!item.own) return undefined;
  const values = codes.map((each) => JSON.stringify(each));
  await db
    .deleteFrom('corrections')
    .where('field', 'in', ['category', 'subcategory'])
    .where('value', 'in', values)
    .execute();
  return startJob(session, 'relabel', { code });
}

/** The category that a user means by a code or a name. */
export function categoryNamed(catalogue: Category[], given: string): Category {
  const found = findNamed(catalogue, given);
  if (found) return found;
  const codes = catalogue.map(({ code }) => code);
  throw new Problem('invalid', {
    en: `There is no category "${given}". The codes are ${codes.join(', ')}.`,
    zh: `没有“${given}”这个分类。可用的代码：${codes.join('、')}。`,
  });
}

/** Turns a source's fixed category into its code, which outlasts a renaming. */
export async function withCategoryCode(session: Session, options: SourceOptions): Promise<SourceOptions> {
  if (!options.category) return options;
  return { ...options, category: categoryNamed(await listCategories(session), options.category).code };
}
