/** Short names by prefix, inheriting from the enclosing element's. The prefix of the default namespace is ''. */
export type Prefixes = Record<string, string | undefined>;

/** A file may bind any prefix, so a vocabulary goes by its address. The formats themselves have no short name. */
const VOCABULARIES: [address: RegExp, name: string][] = [
  [/purl\.org\/dc\//i, 'dc'],
  [/modules\/content/i, 'content'],
  [/yahoo\.com\/mrss/i, 'media'],
  [/sitemap-news/i, 'news'],
  [/sitemap-image/i, 'image'],
  [/sitemap-video/i, 'video'],
  [/itunes\.com/i, 'itunes'],
  [/rdf-syntax/i, 'rdf'],
  [/\/atom(?:\/ns#?)?\/?$|purl\.org\/rss\/1\.0\/?$|schemas\/sitemap\//i, ''],
];

/** Feeds often use a usual prefix without declaring it, and then it stands for itself. */
export const UNDECLARED: Prefixes = Object.assign(Object.create(null), { atom: '' });

export function withDeclarations(outer: Prefixes, attributes: ReadonlyMap<string, string>): Prefixes {
  let prefixes = outer;
  for (const [name, address] of attributes) {
    if (name !== 'xmlns' && !name.startsWith('xmlns:')) continue;
    if (prefixes === outer) prefixes = Object.create(outer);
    const prefix = name.slice('xmlns:'.length);
    prefixes[prefix] = VOCABULARIES.find(([pattern]) => pattern.test(address))?.[1] ?? prefix;
  }
  return prefixes;
}

/** `title`, `dc:date` or `news:title`, whatever prefix and letter case the file has. */
export function shortName(written: string, prefixes: Prefixes): string {
  const name = written.toLowerCase();
  const colon = name.indexOf(':');
  const prefix = colon < 0 ? '' : name.slice(0, colon);
  const short = prefixes[prefix] ?? prefix;
  if (short === prefix) return name;
  return short ? `${short}:${name.slice(colon + 1)}` : name.slice(colon + 1);
}
