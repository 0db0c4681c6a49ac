/** Short names by prefix, as one element declares them. The prefix of the default namespace is ''. */
export interface Prefixes {
  declared: Map<string, string>;
  outer?: Prefixes;
}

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
export const UNDECLARED: Prefixes = { declared: new Map([['atom', '']]) };

export function withDeclarations(outer: Prefixes, attributes: ReadonlyMap<string, string>): Prefixes {
  let declared: Prefixes['declared'] | undefined;
  for (const [name, address] of attributes) {
    if (name !== 'xmlns' && !name.startsWith('xmlns:')) continue;
    const prefix = name.slice('xmlns:'.length);
    // Whatever address the root gives, its unprefixed names are the format's own.
    if (!prefix && outer === UNDECLARED) continue;
    declared ??= new Map();
    declared.set(prefix, VOCABULARIES.find(([pattern]) => pattern.test(address))?.[1] ?? prefix);
  }
  return declared ? { declared, outer } : outer;
}

function lookUp(prefix: string, { declared, outer }: Prefixes): string {
  return declared.get(prefix) ?? (outer ? lookUp(prefix, outer) : prefix);
}

/** `title`, `dc:date` or `news:title`, whatever prefix and letter case the file has. */
export function shortName(written: string, prefixes: Prefixes): string {
  const name = written.toLowerCase();
  const colon = name.indexOf(':');
  const prefix = colon < 0 ? '' : name.slice(0, colon);
  const short = lookUp(prefix, prefixes);
  if (short === prefix) return name;
  return short ? `${short}:${name.slice(colon + 1)}` : name.slice(colon + 1);
}
