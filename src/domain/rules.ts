import { z } from 'zod';

/** Far more than any real selector, pattern or marker needs, and a bound on what one can cost. */
export const MAX_RULE_LENGTH = 1000;
export const MAX_LISTED_RULES = 50;

const text = z.string().min(1).max(MAX_RULE_LENGTH);

const steps = {
  /** CSS. */
  selector: text.optional(),
  /** Takes this attribute of the selected element instead of its content. */
  attribute: text.optional(),
  /** Takes what stands between these two literal strings of the page's source. */
  start: text.optional(),
  end: text.optional(),
  /** A regular expression (RE2). Takes its first group, else all that it matches. */
  pattern: text.optional(),
};

/** A bare string is short for a selector. */
function shorthand<T extends z.ZodType>(schema: T): z.ZodType<z.output<T>> {
  return z.preprocess((value) => (typeof value === 'string' ? { selector: value } : value), schema);
}

const rule = shorthand(z.strictObject(steps)).optional();
/** A template makes an address of what was found: `$1` to `$9` are the pattern's groups. */
const linkRule = shorthand(z.strictObject({ ...steps, template: text.optional() })).optional();
const filter = shorthand(z.strictObject({ selector: steps.selector, start: steps.start, end: steps.end }));
const kindRule = z.strictObject({ url: text, kind: z.enum(['article', 'thread', 'list', 'other']) });

/** The shape of a source's rules. `checkRules` also checks their selectors, patterns and templates. */
export const rulesSchema = z.strictObject({
  /** The first whose pattern is found in a page's address decides its kind. */
  kinds: z.array(kindRule).max(MAX_LISTED_RULES).optional(),
  /** Cut out of the page before anything is read. */
  filters: z.array(filter).max(MAX_LISTED_RULES).optional(),
  article: z
    .strictObject({
      title: rule,
      published: rule,
      author: rule,
      source: rule,
      text: rule,
      section: rule,
      image: linkRule,
      next: linkRule,
    })
    .optional(),
  thread: z
    .strictObject({
      title: rule,
      views: rule,
      replies: rule,
      next: linkRule,
      /** Each post's block. `author`, `published` and `text` are looked for inside it. */
      post: rule,
      author: rule,
      published: rule,
      text: rule,
    })
    .optional(),
  list: z.strictObject({ block: rule, links: linkRule, next: linkRule }).optional(),
});

export type Rules = z.output<typeof rulesSchema>;
/** Its steps narrow one another in this order: selector, attribute, markers, pattern, template. */
export type Rule = NonNullable<z.output<typeof linkRule>>;
export type Filter = z.output<typeof filter>;
export type PageKind = z.output<typeof kindRule>['kind'];
