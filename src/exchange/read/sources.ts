import { Parser } from 'htmlparser2';
import type { NewSource } from '../../domain/source.ts';
import { decode } from '../../extract/decode.ts';
import { readWhole } from './pages.ts';

/** `number` is its place among an OPML file's feeds, or its line in a list. */
export type FileSource = NewSource & { number: number };

/** As long as a name that is typed into the app may be. */
const MAX_NAME_LENGTH = 200;

const ADDRESS = /^"?(?:(?:https?|feed):\S+?|[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:\/\S*?)?)"?[,;]?(?:\s+#.*)?$/i;
const NOT_AN_ENTRY = /^(#|\/\/|$)|^"?(urls?|links?|address|网址|链接|地址)"?$/i;

function entriesOf(text: string): FileSource[] {
  const lines = text.split(/\r\n?|\n/).map((line, i) => ({ number: i + 1, url: line.trim() }));
  return lines.filter(({ url }) => !NOT_AN_ENTRY.test(url));
}

/** Whether most lines are an address and nothing else. */
export function isAddressList(head: string): boolean {
  const entries = entriesOf(head);
  const addresses = entries.filter(({ url }) => ADDRESS.test(url) && !/,.*,/.test(url));
  return addresses.length > 0 && addresses.length * 2 >= entries.length;
}

export function isOpml(head: string): boolean {
  return /<opml[\s>]/i.test(head.slice(0, 2000));
}

/** Feed readers write bare ampersands and odd cases, which a strict XML parser would refuse. */
function outlinesOf(xml: string): FileSource[] {
  const sources: FileSource[] = [];
  const folders: (string | undefined)[] = [];
  const parser = new Parser(
    {
      onopentag(tag, { xmlurl, url, title, text }) {
        if (tag !== 'outline') return;
        const address = xmlurl || url;
        const label = title || text;
        const name = (label === address ? '' : label)?.trim().slice(0, MAX_NAME_LENGTH) || undefined;
        if (address) sources.push({ number: sources.length + 1, url: address, name, group: folders.findLast(Boolean) });
        folders.push(address ? undefined : name);
      },
      onclosetag(tag) {
        if (tag === 'outline') folders.pop();
      },
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  parser.end(xml);
  return sources;
}

/** The sources of an OPML file, whose folders become groups, or of a list with one address to a line. */
export async function* fileSources(bytes: AsyncIterable<Buffer>, encoding?: string): AsyncGenerator<FileSource> {
  const text = decode({ bytes: await readWhole(bytes) }, encoding);
  if (isOpml(text)) yield* outlinesOf(text);
  else for (const { number, url } of entriesOf(text)) yield { number, url: url.replace(/^"|"?[,;]?(\s+#.*)?$/g, '') };
}
