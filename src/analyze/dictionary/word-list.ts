import { MAX_WORD_LENGTH } from '../../domain/dictionary.ts';
import { Problem } from '../../domain/problem.ts';
import { fold } from '../../text/fold.ts';

const HEADING =
  /^(?:词|词语|词条|词汇|单词|新词|关键词|名称|词频|词性|频率|频次|权重|备注|序号|(?:key)?words?|terms?)$/;

/** Segmentation keeps whole only a run of Han characters, with any letters and digits in it. */
function isWord(folded: string): boolean {
  return (
    /^[\u3400-\u9fffa-z\d]{2,}$/.test(folded) && /[\u3400-\u9fff]/.test(folded) && folded.length <= MAX_WORD_LENGTH
  );
}

/** Folds words that someone typed, and refuses them all if one is none. */
export function checkWords(typed: string[]): string[] {
  return typed.map((each) => {
    const word = fold(each).trim();
    if (isWord(word)) return word;
    throw new Problem('invalid', {
      en: `"${each}" cannot be a word here: give 2 to ${MAX_WORD_LENGTH} characters, some of them Chinese, with no spaces or marks.`,
      zh: `“${each}”不能作为词条：须为 2 至 ${MAX_WORD_LENGTH} 个字符，含有汉字，且不含空格或标点。`,
    });
  });
}

/**
 * Reads words that lines, commas or spaces divide, as in a typed list, a spreadsheet's CSV or jieba's `word count tag`.
 * `skipped` are the lines that gave none.
 */
export function readWordList(list: string): { words: string[]; skipped: string[] } {
  const lines = list.split(/[\r\n]+/).filter((line) => /[\p{L}\p{N}]/u.test(line) && !/^\s*(?:#|\/\/)/.test(line));
  const rows = lines.map((line) => ({
    line,
    cells: fold(line)
      .split(/[\s,;|、"“”]+/)
      .filter(Boolean),
  }));
  // Whatever stands above a header is a title.
  const header = rows.slice(0, 3).findIndex(({ cells }) => cells.some((cell) => HEADING.test(cell)));
  const read = rows.slice(header + 1).map(({ line, cells }) => {
    const words = cells.filter(isWord);
    // Under a header, the other columns describe the word.
    return { line, words: header < 0 ? words : words.slice(0, 1) };
  });
  return {
    words: [...new Set(read.flatMap(({ words }) => words))],
    skipped: read.flatMap(({ line, words }) => (words.length ? [] : line.trim().slice(0, 100))),
  };
}
