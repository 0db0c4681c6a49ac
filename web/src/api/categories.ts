import { useQuery } from '@tanstack/react-query';
import type { Category } from '../../../src/domain/category.ts';
import { say } from '../lib/i18n.ts';
import { MINUTE_MS } from '../lib/time.ts';
import { read } from './queries.ts';

export function useCategories(): Category[] {
  return useQuery({ ...read('GET /categories'), staleTime: MINUTE_MS }).data ?? [];
}

/** Names a category or subcategory. A code that is not listed, as a user's model may give, stands for itself. */
export function useCategoryName(): (code: string) => string {
  const named = useCategories().flatMap((category) => [category, ...category.subcategories]);
  return (code) => {
    const name = named.find((each) => each.code === code)?.name;
    return name ? say(name) : code;
  };
}
