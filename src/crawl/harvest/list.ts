import { type Harvest, isHub, type UrlRole } from '../../domain/frontier.ts';
import type { ListItem, ListReading, PageHints } from '../../domain/reading.ts';
import type { Section } from '../../domain/source.ts';
import { shapeOf } from '../../extract/list/links.ts';
import { BOARD_URL, THREAD_URL } from '../../extract/records/urls.ts';
import { digestOf } from '../prepare.ts';
import { cleanUrl, parseUrl, urlKey } from '../url.ts';
import { firstPageOf, isDetour, isFile, isHome, isStoryLike } from './addresses.ts';
import { sectionsOf, syndicationOf } from './discover.ts';
import { type Candidate, chooseLinks, instantOrNothing, nextLink, type Place } from './links.ts';
import { lastingPartOf } from './row.ts';

const isBoardAddress = (url: string): boolean => BOARD_URL.test(url) && !THREAD_URL.test(url);

/** The pattern that a source learns about. Stories and threads are always worth a try, however many were locked. */
function patternOf(url: URL): string | undefined {
  if (isStoryLike(url) || THREAD_URL.test(url.href)) return undefined;
  const words =
    url.pathname
      .split('/')
      .at(-1)
      ?.match(/^[a-z]+(?=[-_.\d])/i) ?? '';
  return `${shapeOf(url.href)} ${words} ${[...new URL(cleanUrl(url)).searchParams.keys()].sort()}`.slice(0, 200);
}

function candidateOf({ url, row, published }: ListItem, place: Place, onForum: boolean, paged: boolean): Candidate {
  const parsed = parseUrl(url);
  const isBoard = onForum && isBoardAddress(url);
  const signed = { signature: digestOf(lastingPartOf(row, place.fetchedAt, !isBoard)), signedBy: 'row' } as const;
  const unwanted = !parsed || isFile(parsed) || (onForum && isDetour(parsed));
  if (isBoard)
    return {
      url,
      ...signed,
      unwanted,
      leads: true,
      role: /\d/.test(row) ? 'board' : 'section',
      context: { whole: true },
    };
  // A board is in order of last replies, so its rows keep their page's rank.
  const dated = published && !onForum ? { time: instantOrNothing(published), context: { published } } : {};
  return { url, ...signed, ...dated, unwanted, paged, shape: parsed && patternOf(parsed) };
}

/** Links to boards that are spelt as this one is: its sub-boards, which its list of threads leaves out. */
function subBoardsOf({ url: page }: Place, { anchors = [] }: PageHints): Candidate[] {
  return anchors.flatMap(({ url: address }) => {
    const url = isBoardAddress(address) ? parseUrl(address) : undefined;
    const isAlike = url && patternOf(url) === patternOf(page) && !isDetour(url) && firstPageOf(url) === cleanUrl(url);
    return isAlike ? { url: address, role: 'section', leads: true, sameLevel: true, context: { whole: true } } : [];
  });
}

/** Whether a link that was to give a document gave a list by mistake, or by a redirect from a page that is gone. */
export function isStray({ url, origin }: Place, { next }: ListReading, { board }: PageHints): boolean {
  if (origin.seed || origin.role !== 'item') return false;
  const isEntry = origin.context.title !== undefined || origin.context.updated !== undefined;
  const isListed = origin.source.kind === 'site' || origin.source.kind === 'forum';
  return !isListed || isEntry || isHome(url) || (!board && !next && isStoryLike(url));
}

const hubOf = ({ url }: Section): Candidate => ({ url, role: 'section', leads: true });

/** What a source's own page offers besides its list, or in its place if sections have been chosen. */
function fromHome(place: Place, hints: PageHints, rows: Candidate[], robots?: string): [Candidate[], Section[]] {
  const isFront = isHome(place.url) || hints.front;
  const boards = (hints.items ?? [])
    .filter(({ url }) => isBoardAddress(url))
    .map(({ url, text }) => ({ url, name: text }));
  const sections = hints.board ? boards : isFront ? sectionsOf(place, hints) : [];
  const chosen = place.origin.source.options.sections;
  if (chosen?.length) return [chosen.map((url) => hubOf({ url, name: '' })), sections];
  if (hints.board) return [rows, sections];
  return [[...syndicationOf(place, hints, robots), ...rows, ...sections.map(hubOf)], sections];
}

function roleOf({ origin: { role, seed } }: Place): UrlRole | undefined {
  return seed || isHub(role) || role === 'more' ? undefined : 'section';
}

/** A front page, a section's list, or a forum's index or board. */
export function harvestList(place: Place, { next }: ListReading, hints: PageHints, robots?: string): Harvest {
  const { seed, context, source, role, depth } = place.origin;
  const onForum = !!hints.board;
  let candidates = (hints.items ?? []).map((item) => candidateOf(item, place, onForum, !!next));
  const oldest = candidates.at(-1)?.time;
  let sections: Section[] | undefined;
  if (seed || context.home) [candidates, sections] = fromHome(place, hints, candidates, robots);
  else if (onForum && context.whole) candidates.push(...subBoardsOf(place, hints));
  else if (hints.front && role === 'section' && depth === 1 && !isHome(place.url))
    candidates.push(...sectionsOf(place, hints).map(hubOf));

  const own = urlKey(place.url);
  const found = chooseLinks(place, candidates);
  const isReplaced = sections && source.options.sections?.length;
  return {
    documents: [],
    ...found,
    links: found.links.filter(({ key }) => key !== own),
    next: isReplaced ? undefined : nextLink(place, next, { role: 'more', time: oldest && oldest - 1000 }),
    role: roleOf(place),
    identified: sections && { kind: onForum ? 'forum' : 'site', name: hints.title, sections },
  };
}
