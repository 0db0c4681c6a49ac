import { join } from 'node:path';
import { MAX_PAGE_BYTES } from '../../src/domain/limits.ts';
import { fileOpener, openBytes } from '../../src/exchange/read/bytes.ts';
import { warcPages } from '../../src/exchange/read/pages.ts';
import { fileSources } from '../../src/exchange/read/sources.ts';
import { inflate } from '../../src/net/body.ts';
import { withFolder } from '../bench/harness.ts';
import { caifeng, type Suite } from './harness.ts';

/** `all` counts records or feeds. `sizes` are those of the HTML pages, decoded. */
const COUNTS = {
  'wget-archive-org.warc.gz': { all: 36, pages: 2, sizes: [30_550, 30_459] },
  'webrecorder-revisit.warc.gz': { all: 6, pages: 1, sizes: [1270] },
  'commoncrawl.warc.gz': { all: 1, pages: 1, sizes: [20_289] },
  'netnewswire-subs.opml': { all: 207, rejected: 0, folders: 4 },
  'plenary-india.opml': { all: 36, rejected: 0, folders: 1 },
};

async function countsOf(path: string, data: string): Promise<object> {
  const { stored, merged, rejected, skipped, pages } = JSON.parse(caifeng(['import', path, '--data', data]));
  const all = stored + merged + rejected + skipped;
  const bytes = (await openBytes(fileOpener(path))).all;
  if (path.endsWith('.opml')) {
    const groups = new Set<string>();
    for await (const { group } of fileSources(bytes)) if (group) groups.add(group);
    return { all, rejected, folders: groups.size };
  }
  const sizes: number[] = [];
  for await (const page of warcPages(bytes))
    if ('body' in page) sizes.push(inflate(page.body, page.encoding, MAX_PAGE_BYTES).length);
  return { all, pages, sizes };
}

/** Files that wget, Webrecorder, Common Crawl and two feed readers wrote. */
export const imports: Suite = {
  name: 'imports',
  expected: { filesRight: { floor: 5, target: 5 } },
  run: ({ shared, misses }) =>
    withFolder(async (data) => {
      let filesRight = 0;
      for (const [name, expected] of Object.entries(COUNTS)) {
        const found = JSON.stringify(await countsOf(join(shared, 'data/imports', name), data));
        if (found === JSON.stringify(expected)) filesRight++;
        else if (misses) console.error(`${name}: ${found}`);
      }
      return { filesRight };
    }),
};
