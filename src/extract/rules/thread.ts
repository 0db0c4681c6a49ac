import type { Extraction, PageHints, Post, ThreadReading } from '../../domain/reading.ts';
import type { Rule, Rules } from '../../domain/rules.ts';
import { textOf } from '../dom/index.ts';
import { PROFILE_URL } from '../records/urls.ts';
import { fieldOf, type Job, nextOf } from './fields.ts';
import { find, type Piece, type Place, whole } from './find.ts';
import { recordsOf } from './records.ts';
import { countIn, first, lineIn, nameIn, selfAndWithin, textIn, timeIn } from './values.ts';

type ThreadRules = NonNullable<Rules['thread']>;
type PostField = keyof Post;

/** One post while it is put together. */
interface Slot {
  /** As automatic reading has it. */
  post: Post;
  id?: string | undefined;
  block?: Place | undefined;
}

const POST_FIELDS: PostField[] = ['author', 'published', 'text'];
/** Enough of a post's first line to know it by. */
const KEY_LENGTH = 40;

const keyOf = (line: string): string => line.slice(0, KEY_LENGTH);

/** For each block, the automatic post whose first line it shows. No post is given twice. */
function matchSlots(blocks: Place[], automatic: Slot[]): (Slot | undefined)[] {
  const waiting = Map.groupBy(automatic.toReversed(), ({ post }) => keyOf(post.text.split('\n', 1)[0] ?? ''));
  return blocks.map(({ element }) => {
    const key = textOf(element)
      .split('\n')
      .map(keyOf)
      .find((line) => waiting.get(line)?.length);
    return key === undefined ? undefined : waiting.get(key)?.pop();
  });
}

/** For a block that automatic reading missed. */
function plainPost(block: Place, { times }: Job): Post {
  const member = selfAndWithin(block).find((link) => link.textLength && PROFILE_URL.test(link.attr('href') ?? ''));
  const author = member && lineIn({ page: block.page, element: member });
  return { author, published: timeIn(block, times), text: textOf(block.element) };
}

function blocksAround(pieces: Piece[]): Place[] {
  const records = recordsOf(pieces.map(({ origin }) => origin.element));
  return pieces.map((piece, at) => {
    const { page, element } = piece.origin;
    return element === page.root ? piece : { page, element: records[at] ?? element };
  });
}

function slotsFor(blocks: Place[], automatic: Slot[], job: Job): Slot[] {
  const matched = matchSlots(blocks, automatic);
  return blocks.map((block, at) => ({ post: plainPost(block, job), ...matched[at], block }));
}

/** Shares out what a rule finds on the whole page: in order if there is one for each post, else by where they stand. */
function sharedOut(rule: Rule, slots: Slot[], job: Job): Piece[][] {
  const pieces = find(rule, whole(job.page));
  if (pieces.length === slots.length) return pieces.map((piece) => [piece]);
  if (slots[0]?.block) return slots.map(({ block }) => (block ? find(rule, block) : []));
  const owners = matchSlots(blocksAround(pieces), slots);
  const owned = new Map(pieces.map((piece, at) => [owners[at], piece]));
  return slots.map((slot) => [owned.get(slot) ?? []].flat());
}

function readField(field: PostField, pieces: Piece[], { times }: Job): string | undefined {
  if (field === 'text') return textIn(pieces);
  return first(pieces, field === 'author' ? nameIn : (piece) => timeIn(piece, times));
}

/** The posts are the blocks that `post` names, else the matches of `text`, else those of automatic reading. */
function ruledSlots(job: Job, rules: ThreadRules, automatic: Slot[]): Slot[] {
  const named = rules.post ? find(rules.post, whole(job.page)) : [];
  if (rules.post && !named.length) job.failed.push('thread.post');
  const blocks = named.length || !rules.text ? named : blocksAround(find(rules.text, whole(job.page)));
  let slots = blocks.length ? slotsFor(blocks, automatic, job) : automatic;
  for (const field of POST_FIELDS) {
    const rule = rules[field];
    if (!rule) continue;
    const pieces = named.length ? named.map((block) => find(rule, block)) : sharedOut(rule, slots, job);
    const values = pieces.map((own) => readField(field, own, job));
    if (!values.some(Boolean)) job.failed.push(`thread.${field}`);
    // Where the rule works, a block with no text is an advert or a picture, and its furniture is no post.
    const none = field === 'text' && values.some(Boolean) ? '' : undefined;
    slots = slots.map((slot, at) => ({
      ...slot,
      post: { ...slot.post, [field]: values[at] ?? none ?? slot.post[field] },
    }));
  }
  return blocks.length ? slots.filter(({ post }) => post.text) : slots;
}

export function applyToThread(job: Job, rules: ThreadRules, found: ThreadReading, hints: PageHints): Extraction {
  const automatic = found.posts.map((post, at) => ({ post, id: hints.postIds?.[at] }));
  const slots = ruledSlots(job, rules, automatic);
  const reading: ThreadReading = {
    ...found,
    title: fieldOf(job, 'thread.title', rules.title, lineIn) ?? found.title,
    views: fieldOf(job, 'thread.views', rules.views, countIn) ?? found.views,
    replies: fieldOf(job, 'thread.replies', rules.replies, countIn) ?? found.replies,
    next: nextOf(job, 'thread', rules.next, found.next),
    posts: slots.map(({ post }) => post),
  };
  return { reading, hints: { ...hints, postIds: slots.map(({ id }) => id) } };
}
