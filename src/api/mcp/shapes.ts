import type { Document } from '../../domain/document.ts';
import type { Citation, StoryItem } from '../../domain/story.ts';
import { appLink } from '../../monitor/report/links.ts';
import { tidy } from '../../monitor/report/wording.ts';
import { formatInstant } from '../../text/zone.ts';
import { selection } from '../schemas/selection.ts';
import type { Library } from './tool.ts';

/** A page decides how long its title or address is, and an assistant's context is dear. */
const LINE_CHARACTERS = 200;
const URL_CHARACTERS = 500;

const { query, monitor, from, to, sentiment, site, kind, lang, story, reprints } = selection.shape;

/** The arguments that choose documents, the same for every tool. */
export const choosing = {
  query: query.describe(
    'Words must all match. Also "a phrase", OR, -word, (brackets), a NEAR/5 b, =ExactCase, prefix*, and the fields ' +
      'title: site: tag: category: author:. Chinese matches as a substring. Leave it out for every document.',
  ),
  monitor: monitor.describe('The id of a monitor: only its matches, with the tone toward its subject'),
  from: from.describe('A date such as 2024-03-05, or an age such as 24h or 7d'),
  to: to.describe('As `from`, and not included'),
  sentiment: sentiment.describe('Any of these tones'),
  site: site.describe('Any of these host names'),
  kind: kind.describe('Articles, or posts from forums and social services'),
  lang: lang.describe('Any of these language codes, such as zh or en'),
  story: story.describe('Any of these story ids'),
  reprints,
};

export const short = (text: string | undefined): string | undefined => text && tidy(text, LINE_CHARACTERS);

export function cite({ appUrl }: Library, { id, title, site, published, url }: Citation): object {
  const address = url && url.length <= URL_CHARACTERS ? url : undefined;
  return {
    id,
    title: short(title),
    site: short(site),
    published,
    url: address,
    link: appLink(appUrl, `/documents/${id}`),
  };
}

export function describeDocument(library: Library, document: Document): object {
  const { kind, sentiment, story, reprintOf } = document;
  return { ...cite(library, document), kind, sentiment, story, reprintOf };
}

export function describeStory({ settings }: Library, item: StoryItem): object {
  const { id, headline, keywords, documents, reprints, sites, tone } = item;
  const [first, last] = [item.first, item.last].map((time) => formatInstant(settings.timezone, time));
  return {
    id,
    headline: short(headline),
    keywords: keywords.map(short),
    documents,
    reprints,
    sites,
    tone,
    first,
    last,
  };
}
