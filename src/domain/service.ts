import type { Message } from './problem.ts';

export const SERVICE_KINDS = ['searxng', 'gdelt', 'template', 'mastodon', 'x', 'rsshub'] as const;
export type ServiceKind = (typeof SERVICE_KINDS)[number];

/** The kinds of source that need only keywords. */
export const KEYWORD_KINDS = ['search', 'social'] as const;
export type KeywordKind = (typeof KEYWORD_KINDS)[number];

/** What an admin may change. */
export interface ServiceSettings {
  name: string;
  /** The server, or for a template the feed's address with `{query}` in it. */
  url: string;
  enabled: boolean;
  /** Between requests. By default what the service documents. */
  delayMs?: number;
  /** For a template: whether the server is the user's own, so that its robots.txt is not consulted. */
  own?: boolean;
  /** For X: the most to spend in a calendar month (UTC), in US dollars. */
  monthlyCap?: number;
  /** For X: what reading one post costs, in US dollars. */
  postPrice?: number;
}

/** A search engine or social account, set up once and asked for every source's keywords. It never holds its key. */
export interface Service extends ServiceSettings {
  id: number;
  kind: ServiceKind;
  hasKey: boolean;
  /** For X: US dollars this month. */
  spent?: number;
}

export interface NewService extends Partial<ServiceSettings> {
  kind: ServiceKind;
  key?: string;
}

/** A null key removes it. */
export type ServiceChanges = Partial<ServiceSettings & { key: string | null }>;

/** X's price in August 2026. */
export const X_POST_PRICE = 0.005;

export interface ServiceFacts {
  serves: KeywordKind;
  title: string;
  /** Where there is one usual server. */
  url?: string;
  key: 'none' | 'optional' | 'required';
  note: Message;
}

export const SERVICE_FACTS: Record<ServiceKind, ServiceFacts> = {
  searxng: {
    serves: 'search',
    title: 'SearXNG',
    key: 'optional',
    note: {
      en: 'Your own server, with json among its search.formats and its limiter off. A key is user:password.',
      zh: '自建的服务器：search.formats 中须含 json，并关闭限流器。密钥格式为“用户名:密码”。',
    },
  },
  gdelt: {
    serves: 'search',
    title: 'GDELT',
    url: 'https://api.gdeltproject.org/',
    key: 'none',
    note: {
      en: 'Free, with no key. It searches English translations of world news, so give English keywords.',
      zh: '免费，无需密钥。它检索全球新闻的英文译文，请使用英文关键词。',
    },
  },
  template: {
    serves: 'search',
    title: 'Feed',
    key: 'optional',
    note: {
      en: "Any address that returns a feed, with {query} for the keywords and {key} for a key. Bing's and Google's news feeds are for personal, non-commercial reading only.",
      zh: '任何返回订阅源的地址，以 {query} 表示关键词、{key} 表示密钥。必应和谷歌的新闻订阅源仅限个人非商业阅读。',
    },
  },
  mastodon: {
    serves: 'social',
    title: 'Mastodon',
    url: 'https://mastodon.social/',
    key: 'optional',
    note: {
      en: 'Public posts by hashtag. Some servers need an access token.',
      zh: '按话题标签获取公开帖子。部分服务器需要访问令牌。',
    },
  },
  x: {
    serves: 'social',
    title: 'X',
    url: 'https://api.x.com/',
    key: 'required',
    note: {
      en: 'Needs your own bearer token and a monthly cap, since X charges for each post read.',
      zh: '需要你自己的 Bearer 令牌和每月限额，因为 X 按读取的帖子数收费。',
    },
  },
  rsshub: {
    serves: 'social',
    title: 'Weibo (RSSHub)',
    key: 'optional',
    note: {
      en: 'Weibo posts by keyword, through your own RSSHub with its headless browser. A key is its ACCESS_KEY.',
      zh: '通过自建的 RSSHub（需启用无头浏览器）按关键词获取微博。密钥即其 ACCESS_KEY。',
    },
  },
};
