import type { UserRole } from '../../../src/domain/account.ts';
import type { DocumentKind, Sentiment } from '../../../src/domain/document.ts';
import { locale, t } from './i18n.ts';

export function toneName(tone: Sentiment): string {
  return { negative: t('Negative', '负面'), neutral: t('Neutral', '中性'), positive: t('Positive', '正面') }[tone];
}

export function kindName(kind: DocumentKind): string {
  return { article: t('Article', '文章'), post: t('Post', '帖子') }[kind];
}

/** A page may declare anything as its language. */
export function languageName(code: string): string {
  try {
    return new Intl.DisplayNames(locale(), { type: 'language' }).of(code) ?? code;
  } catch {
    return code;
  }
}

export function roleName(role: UserRole): string {
  return { viewer: t('Viewer', '查看者'), analyst: t('Analyst', '分析员'), admin: t('Admin', '管理员') }[role];
}

export function titleOf({ title }: { title?: string }): string {
  return title || t('Untitled', '无标题');
}
