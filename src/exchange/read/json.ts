import { Problem } from '../../domain/problem.ts';
import type { Peeked } from './bytes.ts';
import { type Columns, columnsOf } from './columns.ts';
import { type Fault, type FileRecord, isBlank, MAX_NESTING, MAX_ROW_LENGTH, TOO_LONG } from './record.ts';

type RecordReader = (number: number, value: unknown) => FileRecord | Fault;

const TOO_DEEP = { en: `It is nested more than ${MAX_NESTING} levels deep.`, zh: `嵌套超过 ${MAX_NESTING} 层。` };

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || !value) return false;
  return !levels || Object.values(value).some((inner) => isDeeper(inner, levels - 1));
}

function recordReader(): RecordReader {
  let last: { names: string; columns: Columns } | undefined;
  return (number, value) => {
    if (typeof value !== 'object' || !value || Array.isArray(value))
      return { number, fault: { en: 'It is not a JSON object.', zh: '不是 JSON 对象。' } };
    if (isDeeper(value, MAX_NESTING)) return { number, fault: TOO_DEEP };
    const names = Object.keys(value);
    if (last?.names !== names.join('\n')) last = { names: names.join('\n'), columns: columnsOf(names) };
    const cells = Object.fromEntries(Object.entries(value).filter(([, cell]) => !isBlank(cell)));
    return { number, cells, columns: last.columns };
  };
}

/** A line past the limit comes out cut just above it. */
async function* linesOf({ head, all }: Peeked<string>): AsyncGenerator<string> {
  const ending = head.includes('\r') && !head.includes('\n') ? '\r' : '\n';
  let open = '';
  for await (const chunk of all) {
    const [first, ...others] = chunk.split(ending);
    if (open.length <= MAX_ROW_LENGTH) open += first;
    for (const line of others) {
      yield open;
      open = line;
    }
  }
  yield open;
}

const STRING_OR_ODDITY = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<=:\s*)(?:(\d{16,})|(NaN|-?Infinity))(?=\s*[,}])/g;

/** The id of a post on Weibo or X has more digits than a number can hold, and Python writes a missing value as NaN. */
function parseExactly(line: string): unknown {
  if (!/:\s*(\d{16}|NaN|-?Inf)/.test(line)) return JSON.parse(line);
  return JSON.parse(
    line.replace(STRING_OR_ODDITY, (all, digits, missing) => (digits ? `"${digits}"` : missing ? 'null' : all)),
  );
}

function parseRecord(read: RecordReader, number: number, json: string): FileRecord | Fault {
  if (json.length > MAX_ROW_LENGTH) return { number, fault: TOO_LONG };
  try {
    return read(number, parseExactly(json.trim().replace(/,$/, '')));
  } catch {
    return { number, fault: { en: 'It is not valid JSON.', zh: '不是有效的 JSON。' } };
  }
}

async function* lineRecords(text: Peeked<string>): AsyncGenerator<FileRecord | Fault> {
  const read = recordReader();
  let number = 0;
  for await (const line of linesOf(text)) {
    number++;
    if (!isBlank(line)) yield parseRecord(read, number, line);
  }
}

/** The items of an array, or objects that follow each other over several lines each. */
async function* valueRecords(text: AsyncIterable<string>, array: boolean): AsyncGenerator<FileRecord | Fault> {
  const { Tokenizer, TokenParser } = await import('@streamparser/json');
  class ExactTokenizer extends Tokenizer {
    protected override parseNumber(digits: string): number {
      return (/^\d{16,}$/.test(digits) ? digits : Number(digits)) as number;
    }
  }
  const tokenizer = new ExactTokenizer();
  const parser = new TokenParser({ paths: [array ? '$.*' : '$'], keepStack: false, separator: '' });
  const read = recordReader();
  const records: (FileRecord | Fault)[] = [];
  let number = 0;
  let pending = 0;
  let broken = false;
  tokenizer.onToken = (token) => parser.write(token);
  tokenizer.onError = () => {
    broken = true;
  };
  parser.onValue = ({ value }) => {
    pending = 0;
    records.push(read(++number, value));
  };
  for await (const chunk of text) {
    pending += chunk.length;
    tokenizer.write(chunk);
    yield* records.splice(0);
    broken ||= pending > MAX_ROW_LENGTH;
    if (broken) break;
  }
  try {
    parser.end();
  } catch {
    broken = true;
  }
  if (!broken) return;
  throw new Problem('unreadable', {
    en: `The JSON is broken or cut short at item ${number + 1}.`,
    zh: `JSON 在第 ${number + 1} 项处有误或被截断。`,
  });
}

export function jsonRecords({ head, all }: Peeked<string>): AsyncGenerator<FileRecord | Fault> {
  if (/^\s*\[/.test(head)) return valueRecords(all, true);
  return /^\s*\{\s*\n/.test(head) ? valueRecords(all, false) : lineRecords({ head, all });
}

/** A title or a broken line may come first, but a table's cell would have its quotation marks doubled. */
export function isJson(head: string): boolean {
  return /^\s*(\{|\[\s*[{\]])|^(.*\r?\n){1,3}\{"[^"\n]+"\s*:/.test(head);
}
