import type { Category } from '../../domain/category.ts';
import { fold } from '../../text/fold.ts';
import { readShipped } from './shipped.ts';

const MAX_SECTION_LENGTH = 200;
const PADDING = /^the\s+|\s*(频道|新闻|资讯|要闻|中心|专区|动态|版块|\bnews|\bsection)$/g;

/** Gives the category that a section's name, such as 财经频道 or "Sport > Tennis", stands for. */
export function createSectionReader(catalogue: readonly Category[]): (section?: string) => string | undefined {
  const categories = new Map(Object.entries(readShipped('sections')));
  for (const category of catalogue)
    for (const { name, own } of [category, ...category.subcategories])
      if (own) for (const each of [name.en, name.zh]) categories.set(fold(each), category.code);
  return (section = '') => {
    const names = fold(section.slice(0, MAX_SECTION_LENGTH)).split(/[>/|›»·,]/);
    const found = names.map((name) => categories.get(name.trim().replace(PADDING, '')));
    return found.findLast(Boolean);
  };
}
