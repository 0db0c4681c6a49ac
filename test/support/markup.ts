import * as fc from 'fast-check';

const TAGS =
  'a article b body br button div figure h1 h2 head li noscript p pre script span svg table td time title tr ul';
const NAMES = ['', 'author', 'article-body', 'comments', 'crumb', 'source', 'title', 'related', 'date'];

const tag = fc.constantFrom(...TAGS.split(' '));
const startTag = fc
  .tuple(tag, fc.constantFrom(...NAMES), fc.constantFrom('', ' href="/a/1.html"', ' hidden', ' datetime="x"', '/'))
  .map(([name, className, more]) => `<${name} class="${className}"${more}>`);
const text = fc.constantFrom(
  '青川河下游的清淤工程已经完成，沿岸居民不再需要转移。',
  'The ferry returns in May, with six sailings a day. ',
  '2024-03-05 14:30',
  '来源：',
  '作者：',
  '（记者 周小禾）',
  'By Mara Quill',
  '<meta property="article:published_time" content="2024-13-45">',
  '<script type="application/ld+json">{"@type":"Article","author":[null,{"@id":1},[]],"image":7}</script>',
  '&#xd800;&bogus;',
  '<!--',
  '"',
  '<',
);

/** Tag soup, made of the pieces that readers look for. */
export const markup = fc
  .array(
    fc.oneof(
      { arbitrary: startTag, weight: 4 },
      { arbitrary: text, weight: 4 },
      { arbitrary: tag.map((name) => `</${name}>`), weight: 2 },
      fc.string({ unit: 'grapheme' }),
    ),
    { maxLength: 60, size: 'max' },
  )
  .map((pieces) => pieces.join(''));
