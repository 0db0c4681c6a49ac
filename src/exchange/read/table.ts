import { Problem } from '../../domain/problem.ts';
import { CONTINUED, columnsOf } from './columns.ts';
import { type Fault, type FileRecord, isBlank } from './record.ts';

/** Titles, notes and empty rows may stand above the header. */
export const HEADER_ROWS = 30;

export interface Line {
  number: number;
  values: unknown[];
}

/** How many fields a row names, if one of them is the title or the text. */
export function headerScore(values: unknown[]): number {
  const columns = columnsOf(values.filter((value) => typeof value === 'string' && value.length < 100) as string[]);
  return columns.title || columns.text ? Object.keys(columns).length : 0;
}

export function noHeader(): Problem {
  return new Problem('unreadable', {
    en: 'No header row was found: name a column title or text (or 标题, 正文).',
    zh: '找不到表头：请把某一列命名为“标题”或“正文”（或 title、text）。',
  });
}

function namesOf(values: unknown[]): string[] {
  const names = new Set<string>();
  for (const [i, value] of values.slice(0, values.findLastIndex((value) => !isBlank(value)) + 1).entries()) {
    const name = isBlank(value) ? `column ${i + 1}` : String(value).trim();
    names.add(names.has(name) ? `${name} ${i + 1}` : name);
  }
  return [...names];
}

/** `strict` takes a cell beyond the header for a sign that the row's cells have slipped. */
function recordReader(header: Line, strict: boolean): (line: Line | Fault) => FileRecord | Fault | undefined {
  const names = namesOf(header.values);
  const columns = columnsOf(names);
  const continued = names.indexOf(CONTINUED);
  return (line) => {
    if ('fault' in line) return line;
    const { number, values } = line;
    // Files that were joined repeat their header.
    if (names.length > 1 && header.values.every((value, i) => value === values[i])) return undefined;
    const rest = continued < 0 ? '' : values.splice(continued).join('');
    const filled = [...values.entries()].filter(([, value]) => !isBlank(value));
    if (strict && filled.some(([i]) => i >= header.values.length)) {
      const en = 'It has more cells than the header: put quotation marks around a text that holds the separator.';
      return { number, fault: { en, zh: '单元格比表头多：含有分隔符的文本须加引号。' } };
    }
    const cells = Object.fromEntries(filled.map(([i, value]) => [names[i] ?? `column ${i + 1}`, value]));
    if (rest && columns.text) cells[columns.text] = `${cells[columns.text] ?? ''}${rest}`;
    return filled.length ? { number, cells, columns } : undefined;
  };
}

/** The rows below a table's header. Returns whether it has one. */
export async function* tableRecords(
  lines: AsyncIterable<Line | Fault>,
  strict: boolean,
): AsyncGenerator<FileRecord | Fault, boolean> {
  const top: (Line | Fault)[] = [];
  let read: ReturnType<typeof recordReader> | undefined;
  function begin(): (FileRecord | Fault)[] {
    const scores = top.map((line) => ('values' in line ? headerScore(line.values) : 0));
    const best = Math.max(0, ...scores);
    if (!best) return [];
    const at = scores.indexOf(best);
    read = recordReader(top[at] as Line, strict);
    return top.slice(at + 1).flatMap((line) => read?.(line) ?? []);
  }
  for await (const line of lines) {
    const record = read?.(line);
    if (record) yield record;
    if (read || top.push(line) < HEADER_ROWS) continue;
    yield* begin();
    if (!read) return false;
  }
  if (!read) yield* begin();
  return read !== undefined;
}
