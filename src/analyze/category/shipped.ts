import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';
import { createScanner, type Scanner, type Seeds } from './lexicon.ts';

/** The files of models/category. */
export interface ShippedFiles {
  zh: Seeds;
  en: Seeds;
  /** The category that each name of a site's section stands for. */
  sections: Record<string, string>;
  /** Model-labelled texts of every category, which an adapted model must not forget. */
  examples: { label: string; title: string }[];
}

export function readShipped<Name extends keyof ShippedFiles>(name: Name): ShippedFiles[Name] {
  const path = createRequire(import.meta.url).resolve(`#root/models/category/${name}.json.gz`);
  return JSON.parse(gunzipSync(readFileSync(path)).toString());
}

const scanners: { zh?: Scanner; en?: Scanner } = {};

/** A thread loads each language when it first meets it. */
export function shippedScanner(han: boolean): Scanner {
  const language = han ? 'zh' : 'en';
  scanners[language] ??= createScanner(readShipped(language));
  return scanners[language];
}
