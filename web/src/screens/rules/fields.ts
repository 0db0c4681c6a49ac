import type { Reading } from '../../../../src/domain/reading.ts';
import { counted, formatNumber, t } from '../../lib/i18n.ts';
import { formatDay, formatMoment, isBareDate } from '../../lib/time.ts';

export const PARTS = ['article', 'thread', 'list'] as const;

/** The part of the rules that applies to one kind of page. */
export type Part = (typeof PARTS)[number];

export interface Field {
  part: Part;
  name: string;
  label: string;
  /** Whether a click stands for all elements like the one clicked. */
  many?: boolean;
  /** Whether it gives an address, which a template can build. */
  link?: boolean;
}

export const pathOf = ({ part, name }: Field): string => `${part}.${name}`;

export function pageKindName(kind: Reading['kind']): string {
  return {
    article: t('Article', '文章'),
    thread: t('Thread', '论坛主题'),
    list: t('List', '列表'),
    feed: t('Feed', '订阅源'),
    other: t('Nothing to read', '无可读内容'),
  }[kind];
}

export function fieldsOf(part: Part): Field[] {
  const title = { name: 'title', label: t('Title', '标题') };
  const next = { name: 'next', label: t('Next page', '下一页'), link: true };
  const fields = {
    article: [
      title,
      { name: 'published', label: t('Time', '发布时间') },
      { name: 'text', label: t('Text', '正文') },
      { name: 'author', label: t('Author', '作者') },
      { name: 'source', label: t('Credit', '来源') },
      { name: 'section', label: t('Section', '栏目') },
      { name: 'image', label: t('Lead image', '题图'), link: true },
      next,
    ],
    thread: [
      title,
      { name: 'post', label: t('Each post', '每条帖子'), many: true },
      { name: 'text', label: t("Post's text", '帖子正文'), many: true },
      { name: 'author', label: t("Post's author", '发帖人'), many: true },
      { name: 'published', label: t("Post's time", '发帖时间'), many: true },
      { name: 'views', label: t('Views', '浏览数') },
      { name: 'replies', label: t('Replies', '回复数') },
      next,
    ],
    list: [
      { name: 'block', label: t('List area', '列表区域') },
      { name: 'links', label: t('Links', '文章链接'), many: true, link: true },
      next,
    ],
  };
  return fields[part].map((field) => ({ part, ...field }));
}

/** `article.title` and its like, in words. */
export function ruleNames(paths: string[]): string {
  const fields = PARTS.flatMap(fieldsOf);
  return paths.map((path) => fields.find((field) => pathOf(field) === path)?.label ?? path).join(t(', ', '、'));
}

function shown(record: object, name: string): string | undefined {
  const value = (record as Record<string, string | number | undefined>)[name];
  if (typeof value === 'number') return formatNumber(value);
  if (name !== 'published' || !value) return value;
  return isBareDate(value) ? formatDay(value) : formatMoment(Date.parse(value));
}

/** What a page gave for a field. */
export function resultOf({ part, name, many }: Field, reading?: Reading): string | undefined {
  if (reading?.kind !== part) return undefined;
  if (reading.kind === 'list' && name === 'block') return counted(reading.links.length, 'link', '个链接');
  if (reading.kind === 'list' && many) return reading.links.join('\n');
  if (reading.kind === 'thread' && name === 'post') return counted(reading.posts.length, 'post', '条帖子');
  if (reading.kind === 'thread' && many) return reading.posts.map((post) => shown(post, name) ?? '—').join('\n');
  return shown(reading, name);
}
