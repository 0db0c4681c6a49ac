import type { Message } from './problem.ts';
import { SHIPPED_CATEGORIES } from './shipped-categories.ts';

export interface Subcategory {
  code: string;
  name: Message;
  /** Words and phrases that a user has added as signs of it. */
  seeds: string[];
  /** Whether a user added it. */
  own: boolean;
}

export interface Category extends Subcategory {
  subcategories: Subcategory[];
}

/** What users have set: a category or subcategory of their own, or a name or seeds for one that was there. */
export interface CategoryEntry {
  code: string;
  parent?: string;
  name: Partial<Message>;
  seeds: string[];
  own: boolean;
}

export const CATEGORY_CODE = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,39}$/u;
export const CATEGORY_LIMITS = { entries: 500, seeds: 2000, seedLength: 60 } as const;

/** The subcategory of a document that fits none of the others. */
export const generalOf = (category: string): string => `${category}-general`;

/** The shipped categories, then any other labels of a user's model, then the user's own. */
export function catalogueOf(entries: readonly CategoryEntry[] = [], modelLabels: readonly string[] = []): Category[] {
  const byCode = new Map(entries.map((entry) => [entry.code, entry]));
  const item = (code: string, en = code, zh = code): Subcategory => {
    const { name = {}, seeds = [], own = false } = byCode.get(code) ?? {};
    const fallback = own ? (name.en ?? name.zh) : undefined;
    return { code, name: { en: name.en ?? fallback ?? en, zh: name.zh ?? fallback ?? zh }, seeds, own };
  };
  const ownUnder = (parent?: string): string[] =>
    entries.filter((entry) => entry.own && entry.parent === parent).map(({ code }) => code);
  const shipped = new Map(SHIPPED_CATEGORIES.map((category) => [category.named[0], category]));
  return [...new Set([...shipped.keys(), ...modelLabels, ...ownUnder()])].map((code) => ({
    ...item(...(shipped.get(code)?.named ?? ([code, code, code] as [string, string, string]))),
    subcategories: [
      ...(shipped.get(code)?.subcategories ?? []).map((named) => item(...named)),
      ...ownUnder(code).map((own) => item(own)),
      item(generalOf(code), 'General', '综合'),
    ],
  }));
}

/** What a user means by a code, or by a name in either language, in any letter case. */
export function findNamed<Item extends Subcategory>(items: readonly Item[], given: string): Item | undefined {
  const wanted = given.trim().toLowerCase();
  return (
    items.find(({ code }) => code === given) ??
    items.find(({ code, name }) => [code, name.en, name.zh].some((each) => each.toLowerCase() === wanted))
  );
}
