import { pick, roll } from '../../src/demo/dice.ts';

export interface WebArticle {
  title: string;
  text: string;
  label: string;
}

const LINKS = 8;

/** How many of a page's links go to its own subject. The rest go anywhere. */
const RELATED_LINKS = 4;
const FRONT_PAGE_LINKS = 30;

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Articles that link to each other by their headlines, under a front page. Addresses say nothing of their subjects. */
export function topicalWeb(articles: WebArticle[]) {
  const pathOf = (n: number): string => `/news/${100_000 + n}.html`;
  const links = articles.map(({ label }, n) => {
    const related = [...articles.keys()].filter((other) => articles[other]?.label === label);
    return Array.from({ length: LINKS }, (_, at) =>
      at % (LINKS / RELATED_LINKS) ? pick(`${n} ${at}`, related) : roll(`${n} ${at}`, 0, articles.length - 1),
    );
  });
  const front = [...articles.keys()].slice(0, FRONT_PAGE_LINKS);
  const list = (numbers: number[]): string =>
    `<ul>${numbers.map((n) => `<li><a href="${pathOf(n)}">${escaped(articles[n]!.title)}</a></li>`).join('')}</ul>`;
  const page = (title: string, body: string): string =>
    `<!doctype html><html><head><title>${escaped(title)}</title></head><body>${body}</body></html>`;

  const pages: Record<string, string> = { '/': page('News', list(front)) };
  for (const [n, { title, text }] of articles.entries()) {
    const paragraphs = text.split('\n').map((line) => `<p>${escaped(line)}</p>`);
    const article = `<article><h1>${escaped(title)}</h1><time>2024-03-05 09:30</time>${paragraphs.join('')}</article>`;
    pages[pathOf(n)] = page(title, `${article}<aside>${list(links[n]!)}</aside>`);
  }

  const breadthFirst = new Set(front);
  for (const n of breadthFirst) for (const next of links[n]!) breadthFirst.add(next);
  const labels = new Map(articles.map(({ label }, n) => [pathOf(n), label]));

  return {
    pages,
    /** The articles' paths, in the order in which a crawler that follows every link, level by level, would come. */
    breadthFirst: [...breadthFirst].map(pathOf),
    /** Of the articles among these paths, the share that is on a subject; and of all on it, the share among them. */
    score(paths: string[], label: string) {
      const fetched = [...new Set(paths)].filter((path) => labels.has(path));
      const right = fetched.filter((path) => labels.get(path) === label).length;
      const all = articles.filter((article) => article.label === label).length;
      return { pages: fetched.length, harvest: right / fetched.length, recall: right / all };
    },
  };
}
