import type { Language } from '../domain/problem.ts';
import outlets from './texts/outlets.json' with { type: 'json' };

export const SECTIONS = {
  news: { zh: '要闻', en: 'News' },
  world: { zh: '国际', en: 'World' },
  business: { zh: '财经', en: 'Business' },
  auto: { zh: '汽车', en: 'Cars' },
  tech: { zh: '科技', en: 'Technology' },
  life: { zh: '生活', en: 'Life' },
  leisure: { zh: '文体', en: 'Culture and Sport' },
} as const;

export type Section = keyof typeof SECTIONS;

/** What a site is called, and how it is added as a source. */
export interface Masthead {
  host: string;
  name: string;
  group: string;
  tier: number;
  /** The path that a user would paste. */
  entry: string;
}

/** One invented news site. */
export interface Outlet extends Masthead {
  language: Language;
  layout: 'gazette' | 'portal' | 'broadsheet';
  motto: string;
  colour: string;
  /** What the site offers beside its pages. */
  offers?: 'feed' | 'sitemap';
  reporters: string[];
  adverts: string[];
}

/** By the short name that the texts use. */
export const OUTLETS = outlets as Record<string, Outlet>;

export const DISCLAIMER: Record<Language, string> = {
  zh: '本站是采风的演示站点，所有机构、人物和事件均属虚构。',
  en: 'This is a demo site of Caifeng. Every organisation, person and event on it is invented.',
};
