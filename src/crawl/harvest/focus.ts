import { relevanceTo } from '../../analyze/topics/relevance.ts';
import { type Harvest, isHub, type Link, type PreparedDocument } from '../../domain/frontier.ts';
import type { PageHints } from '../../domain/reading.ts';
import type { Focus, Text, TopicModel } from '../../domain/topic.ts';
import { weightOf } from '../../extract/records/layout.ts';
import { segmentDocument } from '../../text/segment.ts';
import { parseUrl, urlKey } from '../url.ts';
import { isDetour, isFile, isHome, isStoryLike } from './addresses.ts';
import { chooseLinks, type Place } from './links.ts';

/** In seconds of rank: the most promising link goes before any that is up to ten years newer. */
const PROMISE_LEAD = 10 * 365 * 86_400;

/** Of a link's promise, its own text gives this much, and the page that it is on the rest. */
const ANCHOR_SHARE = 0.7;

/** A link with a shorter text than this, in letters, is part of a menu, unless its address is a story's. */
const MIN_HEADLINE_WEIGHT = 20;

/** A text's relevance over its topic's threshold: from 1 on, it is on the topic. */
export type Judge = (text: Text) => number;

export function judgeFor(topic: TopicModel): Judge {
  const relevance = relevanceTo(topic);
  return (text) => relevance(segmentDocument(text)) / topic.threshold;
}

/** The posts of a thread stand or fall together. */
function keepOnTopic(documents: PreparedDocument[], judge: Judge): PreparedDocument[] {
  const wholeOf = ({ thread, key }: PreparedDocument): string => thread ?? key;
  const kept = [...new Set(documents.map(wholeOf))].filter((whole) => {
    const parts = documents.filter((document) => wholeOf(document) === whole);
    return judge({ title: parts[0]?.title, text: parts.map(({ text }) => text).join('\n') }) >= 1;
  });
  return documents.filter((document) => kept.includes(wholeOf(document)));
}

/** An ordinary crawl takes no links from an article. A focused one does, since they lead to more of its subject. */
function linksOfArticle(place: Place, { anchors = [] }: PageHints): Link[] {
  const candidates = anchors.filter(({ url: address, text }) => {
    const url = parseUrl(address);
    if (!url || isFile(url) || isDetour(url) || isHome(url) || urlKey(url) === urlKey(place.url)) return false;
    return isStoryLike(url) || weightOf(text) >= MIN_HEADLINE_WEIGHT;
  });
  return chooseLinks(
    place,
    candidates.map(({ url }) => ({ url })),
  ).links;
}

/** How far each link's text speaks for it, from 0 to 1. Nothing is known of one with no text. */
function promisesOf(links: Link[], { anchors = [], items = [] }: PageHints, judge: Judge): (number | undefined)[] {
  const texts = new Map<string, string>();
  for (const { url: address, text } of [...anchors, ...items]) {
    const url = parseUrl(address);
    if (url && text.length > (texts.get(urlKey(url))?.length ?? 0)) texts.set(urlKey(url), text);
  }
  return links.map(({ key, context }) => {
    const title = context?.title ?? texts.get(key);
    return title ? Math.min(1, judge({ title, text: context?.text ?? '' })) : undefined;
  });
}

/** Drops what is off the topic, and puts the promising links first. `hints` are absent for a connector's answer. */
export function focusHarvest(
  harvest: Harvest,
  place: Place,
  { links: mode }: Focus,
  judge: Judge,
  hints?: PageHints,
): Harvest {
  const { role, context, seed } = place.origin;
  // The later pages of an article or a thread are fetched only if the first was on the topic.
  if (harvest.error || role === 'part' || context.thread) return harvest;
  const documents = keepOnTopic(harvest.documents, judge);
  const dropped = harvest.documents.length - documents.length;
  const focused = { ...harvest, documents, drops: { ...harvest.drops, ...(dropped && { 'off-topic': dropped }) } };
  if (!hints) return focused;
  if (dropped) Object.assign(focused, { next: undefined, joined: undefined, twin: undefined, role: 'item' });

  const isArticle = harvest.documents[0]?.kind === 'article';
  const links = isArticle ? linksOfArticle(place, hints).filter(({ key }) => key !== harvest.next?.key) : harvest.links;
  const promises = promisesOf(links, hints, judge);
  // A list is as relevant as its best link, and one that names none of them cannot be judged.
  const known = promises.filter((promise) => promise !== undefined);
  const onTopic = harvest.documents.length ? !dropped : !known.length || known.includes(1);
  const ranked = links.map((link, at) => {
    const promise = ANCHOR_SHARE * (promises[at] ?? 0) + (1 - ANCHOR_SHARE) * Number(documents.length > 0);
    // Lists cost little, and it is they that show what is promising.
    return {
      ...link,
      focused: true,
      rank: link.rank - Math.round(PROMISE_LEAD * (isHub(link.role) ? ANCHOR_SHARE : promise)),
    };
  });
  const isPruned = mode === 'prune' && !onTopic && !seed && !context.home;
  return { ...focused, links: isPruned ? ranked.filter((link) => isHub(link.role)) : ranked };
}
