import type { Extraction } from '../domain/reading.ts';
import { isDated, outlineOf, readArticle } from './article/index.ts';
import type { Context } from './context.ts';
import type { Page } from './dom/index.ts';
import { kindOf } from './kind.ts';
import { readList } from './list/index.ts';
import { isMainlyList } from './list/kind.ts';
import { readThread } from './thread/index.ts';

function readAs(kind: 'article' | 'thread' | 'list', page: Page, context: Context): Extraction {
  if (kind === 'list') return readList(page, context);
  if (kind === 'article') return { reading: readArticle(page, context), hints: {} };
  return (
    readThread(page, context, true) ?? { reading: { kind, url: page.url, lang: context.lang, posts: [] }, hints: {} }
  );
}

/** Reads an HTML page as the kind that it is, or as the one given. The hints are only those of that kind. */
export function readPage(page: Page, context: Context, forced?: 'article' | 'thread' | 'list'): Extraction {
  if (forced) return readAs(forced, page, context);
  const thread = readThread(page, context);
  if (thread) return thread;
  const outline = outlineOf(page);
  const kind = kindOf(page, outline, () => isDated(page, context, outline));
  const isOpen = kind === 'article' || kind === 'script' || kind === 'empty';
  if (kind === 'list' || (isOpen && isMainlyList(page, context, outline))) return readList(page, context);
  if (kind === 'article') return { reading: readArticle(page, context, outline), hints: {} };
  return { reading: { kind: 'other', url: page.url, reason: kind }, hints: {} };
}
