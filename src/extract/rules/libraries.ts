import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** Most sources have no rules, and extraction is synchronous, so these load on first use and without `await`. */
export const cssSelect = (): typeof import('css-select') => require('css-select');
export const re2js = (): typeof import('re2js') => require('re2js');

/** Rules arrive as plain data with every page, and users may try any number of them in the editor. */
const MAX_COMPILED = 500;

/** Remembers what a selector or pattern compiles to. */
export function compiledOnce<T>(compile: (source: string) => T): (source: string) => T {
  const known = new Map<string, T>();
  return (source) => {
    const compiled = known.get(source) ?? compile(source);
    if (known.size >= MAX_COMPILED) known.clear();
    known.set(source, compiled);
    return compiled;
  };
}
