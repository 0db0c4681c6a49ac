import type { ArticleReading } from '../../domain/reading.ts';
import type { Rules } from '../../domain/rules.ts';
import { fieldOf, type Job, nextOf } from './fields.ts';
import { find, type Piece, whole } from './find.ts';
import { imageIn, lineIn, nameIn, textIn, timeIn } from './values.ts';

export function applyToArticle(job: Job, rules: NonNullable<Rules['article']>, found: ArticleReading): ArticleReading {
  const field = (name: keyof typeof rules, read: (piece: Piece) => string | undefined): string | undefined =>
    fieldOf(job, `article.${name}`, rules[name], read, { links: name === 'image' }) ?? found[name];
  const text = rules.text && textIn(find(rules.text, whole(job.page)));
  if (rules.text && !text) job.failed.push('article.text');
  return {
    ...found,
    title: field('title', lineIn),
    published: field('published', (piece) => timeIn(piece, job.times)),
    author: field('author', nameIn),
    source: field('source', nameIn),
    text: text ?? found.text,
    image: field('image', (piece) => imageIn(piece, rules.image?.template)),
    section: field('section', lineIn),
    next: nextOf(job, 'article', rules.next, found.next),
  };
}
