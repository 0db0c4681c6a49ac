import { addSources } from '../../crawl/sources.ts';
import type { ImportBatch, ImportKind, ImportOptions, Outcome } from '../../domain/import.ts';
import { Problem } from '../../domain/problem.ts';
import type { Opener, Peeked } from '../../exchange/read/bytes.ts';
import { type FilePage, savedPage, warcPages } from '../../exchange/read/pages.ts';
import { type Row, scanRows } from '../../exchange/read/rows.ts';
import { type FileSource, fileSources } from '../../exchange/read/sources.ts';
import type { Context } from '../context.ts';

/** Large enough to spread the cost of a commit, and small enough that other writers hardly wait. */
const BATCH_ITEMS = 250;
const BATCH_BYTES = 2 * 1024 * 1024;

type Numbered = { number: number };
export type Prepared = Pick<ImportBatch, 'rows' | 'pages' | 'outcomes'>;

/** A part of a file that has been read, and is being made ready to store. */
export interface Part {
  through: number;
  prepare(): Promise<Prepared>;
}

/** What was read before a file turned out to be damaged is passed on before the error. */
async function* partsOf<Item extends Numbered>(
  items: AsyncIterable<Item | Outcome>,
  after: number,
  sizeOf: (item: Item) => number,
  prepare: (items: Item[]) => Promise<Partial<Prepared>>,
): AsyncGenerator<Part> {
  const held: (Item | Outcome)[] = [];
  let size = 0;
  function cut(): Part {
    const all = held.splice(0);
    size = 0;
    const wanted = all.filter((item): item is Item => !('fate' in item));
    return {
      through: (all.at(-1) as Numbered).number,
      async prepare() {
        const { outcomes = [], ...ready } = wanted.length ? await prepare(wanted) : {};
        return { ...ready, outcomes: [...outcomes, ...all.filter((item): item is Outcome => 'fate' in item)] };
      },
    };
  }
  try {
    for await (const item of items) {
      if (item.number <= after) continue;
      size += 'fate' in item ? 0 : sizeOf(item);
      if (held.push(item) >= BATCH_ITEMS || size >= BATCH_BYTES) yield cut();
    }
  } catch (error) {
    if (held.length) yield cut();
    throw error;
  }
  if (held.length) yield cut();
}

async function addEach({ store }: Context, sources: FileSource[]): Promise<Prepared> {
  const outcomes: Outcome[] = [];
  for (const { number, ...source } of sources) {
    try {
      const [result] = await addSources(store, [source]);
      outcomes.push(result?.added ? { number, fate: 'stored' } : { number, fate: 'merged', into: result?.id });
    } catch (error) {
      if (!(error instanceof Problem) || error.data.kind !== 'invalid') throw error;
      outcomes.push({ number, fate: 'rejected', cause: error.data.message });
    }
  }
  return { outcomes };
}

export interface OpenFile {
  kind: ImportKind;
  bytes: Peeked<Buffer>;
  reopen: Opener;
  options: ImportOptions;
}

/** The parts of a file, from the first row numbered above `after`. */
export function readParts(
  context: Context,
  { kind, bytes, reopen, options }: OpenFile,
  after: number,
): AsyncGenerator<Part> {
  const { pool, settings } = context;
  const { encoding, timezone = settings.timezone } = options;
  if (kind === 'sources')
    return partsOf<FileSource>(
      fileSources(bytes.all, encoding),
      after,
      () => 0,
      (sources) => addEach(context, sources),
    );
  if (kind !== 'rows') {
    const pages = (kind === 'warc' ? warcPages : savedPage)(bytes.all, encoding);
    return partsOf<FilePage>(
      pages,
      after,
      (page) => page.body.length,
      async (some) => ({ pages: await pool.run('preparePages', some) }),
    );
  }
  async function* rows(): AsyncGenerator<Row | Outcome> {
    for await (const row of scanRows(reopen, { ...options, timezone }, bytes))
      yield 'fault' in row ? { number: row.number, fate: 'rejected', cause: row.fault } : row;
  }
  const sizeOf = (row: Row): number => Object.values(row.cells).join('').length * 2;
  return partsOf<Row>(rows(), after, sizeOf, async (some) => ({ rows: await pool.run('prepareRows', some, timezone) }));
}
