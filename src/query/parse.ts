import { type Message, Problem } from '../domain/problem.ts';
import { type FieldName, fieldValue } from './fields.ts';
import { type Lexeme, lex } from './lexer.ts';
import { MAX_NESTING, MAX_QUERY_CHARACTERS, MAX_TERMS, MIN_PREFIX_LETTERS } from './limits.ts';
import { mistake } from './mistake.ts';
import { isWord, tokenize } from './tokens.ts';
import { allOf, anyOf, not, type Query, type Term } from './tree.ts';

type Text = Extract<Lexeme, { kind: 'text' }>;

/** The field that applies to what is being read, and how deep that lies. */
interface Scope {
  field?: FieldName | 'title';
  depth: number;
}

const NOTHING_TO_FIND: Message = { en: 'there is no word to search for', zh: '这里没有可供搜索的文字' };

function termOf(lexeme: Text, inTitle: boolean): Term {
  const { text, exact, prefix } = lexeme;
  const tokens = tokenize(text);
  if (!tokens) throw mistake(lexeme, NOTHING_TO_FIND);
  if (prefix && tokens.length < MIN_PREFIX_LETTERS && isWord(tokens.charCodeAt(0))) {
    throw mistake(lexeme, {
      en: `* needs at least ${MIN_PREFIX_LETTERS} letters before it`,
      zh: `* 前面至少要有 ${MIN_PREFIX_LETTERS} 个字母`,
    });
  }
  if (!lexeme.quoted && /^\*+[a-z]+$|^[a-z]+\*+[a-z]+$/i.test(text)) {
    throw mistake(lexeme, { en: '* can only end a word', zh: '* 只能放在词尾' });
  }
  return { type: 'term', text, ...(exact && { exact }), ...(prefix && { prefix }), ...(inTitle && { inTitle }) };
}

function sideOfNear(side: Query, near: Lexeme): Term[] {
  const terms = side.type === 'or' ? side.children : [side];
  if (terms.every((term) => term.type === 'term')) return terms;
  throw mistake(near, {
    en: 'NEAR can only join words, phrases, or lists of them with OR',
    zh: 'NEAR 两侧只能是词、短语，或用 OR 连接的一组词',
  });
}

/** From loosest to tightest: OR, AND, NOT, NEAR, a field. */
function parseLexemes(source: string, lexemes: Lexeme[]): Query {
  let at = 0;
  const take = <Kind extends Lexeme['kind']>(kind: Kind): (Lexeme & { kind: Kind }) | undefined =>
    lexemes[at]?.kind === kind ? (lexemes[at++] as Lexeme & { kind: Kind }) : undefined;

  function missingWord(): Problem {
    const previous = lexemes[at - 1];
    const place = previous ?? (lexemes[at] as Lexeme);
    const sign = source.slice(place.start, place.end);
    if (previous) return mistake(place, { en: `${sign} needs a word after it`, zh: `${sign} 后面缺少关键词` });
    return mistake(place, { en: `${sign} needs a word before it`, zh: `${sign} 前面缺少关键词` });
  }

  function deeper(scope: Scope, cause: Lexeme): Scope {
    if (scope.depth < MAX_NESTING) return { ...scope, depth: scope.depth + 1 };
    throw mistake(cause, { en: `the nesting passes ${MAX_NESTING} levels`, zh: `嵌套超过了 ${MAX_NESTING} 层` });
  }

  function operand(scope: Scope): Query {
    const field = take('field');
    if (field) return negation({ ...deeper(scope, field), field: field.name }, operand);
    const open = take('open');
    if (open) {
      const inner = alternatives(deeper(scope, open));
      if (!take('close')) throw mistake(open, { en: 'this bracket is never closed', zh: '这个括号没有闭合' });
      return inner;
    }
    const text = take('text');
    if (!text) throw missingWord();
    if (!scope.field || scope.field === 'title') return termOf(text, scope.field === 'title');
    return { type: 'field', name: scope.field, value: fieldValue(scope.field, text.text, text) };
  }

  function nearness(scope: Scope): Query {
    const pairs: Query[] = [];
    let left = operand(scope);
    for (let near = take('near'); near; near = take('near')) {
      const right = operand(scope);
      pairs.push({
        type: 'near',
        left: sideOfNear(left, near),
        right: sideOfNear(right, near),
        distance: near.distance,
      });
      left = right;
    }
    return pairs.length ? allOf(pairs) : left;
  }

  function negation(scope: Scope, inner: (scope: Scope) => Query): Query {
    const sign = take('not');
    return sign ? not(negation(deeper(scope, sign), inner)) : inner(scope);
  }

  function sequence(scope: Scope): Query {
    const parts: Query[] = [];
    do {
      take('and');
      parts.push(negation(scope, nearness));
    } while (lexemes[at] && lexemes[at]?.kind !== 'or' && lexemes[at]?.kind !== 'close');
    return allOf(parts);
  }

  function alternatives(scope: Scope): Query {
    const parts = [sequence(scope)];
    while (take('or')) parts.push(sequence(scope));
    return anyOf(parts);
  }

  const query = alternatives({ depth: 0 });
  const extra = lexemes[at];
  if (extra) throw mistake(extra, { en: 'this bracket was never opened', zh: '这个括号没有对应的左括号' });
  return query;
}

/** Such as the dash in a pasted headline. */
function isLoosePunctuation(lexeme: Lexeme, previous: Lexeme | undefined): boolean {
  return lexeme.kind === 'text' && !lexeme.quoted && previous?.kind !== 'field' && !tokenize(lexeme.text);
}

function parseSyntax(source: string): Query {
  const all = lex(source);
  const lexemes = all.filter((lexeme, index) => !isLoosePunctuation(lexeme, all[index - 1]));
  if (!lexemes.length) throw mistake({ start: 0, end: source.length }, NOTHING_TO_FIND);
  const excess = lexemes.filter(({ kind }) => kind === 'text')[MAX_TERMS];
  if (excess) throw mistake(excess, { en: `the terms pass ${MAX_TERMS}`, zh: `关键词超过了 ${MAX_TERMS} 个` });
  return parseLexemes(source, lexemes);
}

/** Chinese with brackets or quotes, but no operator for them to group, was likely copied from a document. */
function isCopied(text: string): boolean {
  const isProse = !/\s/.test(text) || /[。，！？\n]/.test(text.replace(/"[^"]*"/g, ''));
  const hasOperator = /[|｜+＋]|(?:^|\s)(?:[-=]|[a-z]+:)|\b(?:AND|OR|NOT|NEAR)\b/.test(text);
  return /\p{sc=Han}/u.test(text) && /[（）“”「」『』]|.[()"]./s.test(text) && isProse && !hasOperator;
}

/** A copied run may stop anywhere: inside a bracket, a quotation or a Latin word. */
function parseCopied(text: string): Query {
  const run: Term = { type: 'term', text };
  try {
    const parsed = parseSyntax(text);
    return /^[a-z\d]|[a-z\d]$/i.test(text) ? anyOf([parsed, run]) : parsed;
  } catch (error) {
    if (error instanceof Problem) return run;
    throw error;
  }
}

/** Reads a query, or throws a Problem that points at its first mistake. A blank query matches every document. */
export function parseQuery(source: string): Query {
  if (source.length > MAX_QUERY_CHARACTERS) {
    throw mistake(
      { start: MAX_QUERY_CHARACTERS, end: source.length },
      { en: `the length passes ${MAX_QUERY_CHARACTERS} characters`, zh: `长度超过了 ${MAX_QUERY_CHARACTERS} 个字符` },
    );
  }
  const text = source.trim();
  if (!text) return allOf([]);
  return isCopied(text) ? parseCopied(text) : parseSyntax(source);
}
