import type { Message } from '../../domain/problem.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';

export const ERASED: Message = {
  en: 'This document or its site has been erased, and is not stored again.',
  zh: '该内容或其站点已被清除，不再入库。',
};

/** A document or an address, as far as it is known. */
export interface Erasable {
  key: string;
  url?: string;
  kind?: string;
  site?: string;
}

export const siteMark = (host: string): string => `site ${host}`;

/** A post shares its address with the rest of its page, so only an article is known by that too. */
export function ownMarks({ key, url, kind }: Erasable): string[] {
  const address = kind !== 'post' && url?.replace(/^https?:\/\/(www\.)?|#.*/gs, '');
  // PostgreSQL indexes no more than 2,700 bytes.
  return [...new Set(address ? [key, address] : [key])].map((name) => `key ${name.slice(0, 800)}`);
}

/** A host and the domains above it: `a.example.com`, `example.com` and `com`. */
export function domainsOf(host: string | undefined): string[] {
  const labels = host?.toLowerCase().split('.') ?? [];
  return labels.map((_, at) => labels.slice(at).join('.'));
}

export function hostOf(url: string | undefined): string | undefined {
  return URL.parse(url ?? '')?.hostname;
}

function marksOf(item: Erasable): string[] {
  return [...ownMarks(item), ...[...domainsOf(item.site), ...domainsOf(hostOf(item.url))].map(siteMark)];
}

/** Leaves out what has been erased, or lies on a site that has. */
export async function withoutErased<Item extends Erasable>({ db }: Session, items: Item[]): Promise<Item[]> {
  const all = db.selectFrom('erased').select('mark');
  if (!items.length || !(await all.limit(1).executeTakeFirst())) return items;
  const marks = items.map(marksOf);
  const found = await inChunks([...new Set(marks.flat())], (chunk) => all.where('mark', 'in', chunk).execute());
  const erased = new Set(found.map(({ mark }) => mark));
  return items.filter((_, at) => !marks[at]?.some((mark) => erased.has(mark)));
}
