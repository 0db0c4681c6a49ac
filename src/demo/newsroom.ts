import { pick } from './dice.ts';
import { OUTLETS, type Outlet, type Section } from './outlets.ts';
import brand from './texts/brand.json' with { type: 'json' };
import live from './texts/live.json' with { type: 'json' };
import newsEn from './texts/news-en.json' with { type: 'json' };
import newsZh from './texts/news-zh.json' with { type: 'json' };
import { lagMs, type Stamp, stampOf, timeOf } from './timeline.ts';

/** An article as the files under texts/ hold it. */
interface Draft {
  at: string;
  by: string;
  title: string;
  /** Paragraphs, one to a line. */
  text: string;
  /** Each an outlet, and after a colon its own headline if it writes one. */
  reprints?: string[];
}

/** The reports of one event. */
interface Story {
  section: string;
  articles: Draft[];
}

export interface Article {
  outlet: Outlet;
  section: Section;
  path: string;
  time: number;
  stamp: Stamp;
  title: string;
  paragraphs: string[];
  author: string;
  /** The outlet that wrote it, which in a reprint is another. */
  credit: Outlet;
  /** The seed of its picture, which reprints share. */
  picture: number;
}

const STORIES: Story[] = [...brand, ...live, ...newsZh, ...newsEn];

function outletNamed(key: string): Outlet {
  const outlet = OUTLETS[key];
  if (!outlet) throw new Error(`A demo text names the unknown outlet "${key}".`);
  return outlet;
}

function pathOf({ layout }: Outlet, section: string, title: string, day: string, id: number): string {
  if (layout === 'gazette') return `/content/${day.slice(0, 7)}/${day.slice(8)}/content_${id}.htm`;
  if (layout === 'portal') return `/${section}/${day.replaceAll('-', '')}/${id}.html`;
  const slug = title.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return `/${section}/${day.replaceAll('-', '/')}/${slug.join('-')}`;
}

/** The original, then its reprints. */
function printingsOf(draft: Draft, section: Section, serial: number, startedAt: number): Article[] {
  const credit = outletNamed(draft.by);
  const shared = {
    section,
    credit,
    paragraphs: draft.text.split('\n'),
    author: pick(draft.title, credit.reporters),
    picture: serial,
  };
  let time = timeOf(draft.at, credit.language, startedAt);
  return [draft.by, ...(draft.reprints ?? [])].map((printing, index) => {
    const [, key = '', title = draft.title] = /^(\w+)(?:: (.+))?$/.exec(printing) ?? [];
    const outlet = outletNamed(key);
    if (index > 0) time += lagMs(draft.at, draft.title + key);
    const stamp = stampOf(time, outlet.language);
    const path = pathOf(outlet, section, title, stamp.day, 408_100 + serial * 7 + index);
    return { ...shared, outlet, path, time, stamp, title };
  });
}

/** Every article, newest first, those still to come included. */
export function writeArticles(startedAt: number): Article[] {
  return STORIES.flatMap(({ section, articles }) => articles.map((draft) => ({ draft, section: section as Section })))
    .flatMap(({ draft, section }, serial) => printingsOf(draft, section, serial, startedAt))
    .sort((a, b) => b.time - a.time);
}
