/** What a spreadsheet would run, also behind spaces, in full width, or behind the apostrophes that guard it. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** Keeps a CSV cell as text. `restoreFormula` undoes it exactly. */
export function disarmFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function restoreFormula(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
