import type { SitePage, SiteReply, SiteRequest } from './site.ts';

export function json(value: unknown, status = 200, headers: Record<string, string> = {}): SiteReply {
  return { status, headers: { 'content-type': 'application/json', ...headers }, body: JSON.stringify(value) };
}

export const queryOf = ({ path }: SiteRequest) => new URL(path, 'http://stand-in.test').searchParams;

export function rss(
  items: { link: string; title?: string; description?: string; author?: string }[],
  self = '',
): SiteReply {
  const element = ([name, text]: [string, string]) => `<${name}><![CDATA[${text}]]></${name}>`;
  const entries = items.map((item) => `<item>${Object.entries(item).map(element).join('')}</item>`).join('');
  const body = `<?xml version="1.0"?><rss version="2.0"><channel><title>Results</title><docs>${self}</docs>${entries}</channel></rss>`;
  return { headers: { 'content-type': 'application/xml; charset=utf-8' }, body };
}

export function articlePage(name: string, head = '') {
  const paragraphs = ['opened', 'tested', 'praised', 'doubted'].map(
    (verb) =>
      `<p>Residents ${verb} the ${name} on Monday, and the council said that the work had taken three years to finish.</p>`,
  );
  return `<html><head><title>The new ${name} is ready</title>${head}</head><body><article><h1>The new ${name} is ready</h1><time datetime="2026-03-05T10:00:00Z">5 March 2026</time>${paragraphs.join('')}</article></body></html>`;
}

/** The ids from `count` down to 1 that lie between two bounds. */
function idsBetween(count: number, above: string | null, below: string | null) {
  const all = Array.from({ length: count }, (_, at) => count - at);
  return all.filter((id) => id > Number(above) && id < Number(below ?? count + 1));
}

/** A tag's timeline of `state.posts` statuses. */
export function mastodonTimeline(state: { posts: number }): SitePage {
  return (request) => {
    const query = queryOf(request);
    const ids = idsBetween(state.posts, query.get('since_id'), query.get('max_id'));
    return json(
      ids.slice(0, Math.min(40, Number(query.get('limit') ?? 20))).map((id) => ({
        id: String(id),
        url: `https://toots.test/@ann/${id}`,
        created_at: '2026-03-05T10:00:00.000Z',
        content: `<p>Status ${id} about the <a href="/tags/tram">#<span>tram</span></a> &amp; more</p>`,
        visibility: 'public',
        account: { acct: 'ann' },
      })),
    );
  };
}

/** Recent search over `state.posts` posts. It counts what it would bill. */
export function xSearch(key: string, state: { posts: number; billed: number }): SitePage {
  return (request) => {
    if (request.headers.authorization !== `Bearer ${key}`) return json({ title: 'Unauthorized', status: 401 }, 401);
    const query = queryOf(request);
    const size = Number(query.get('max_results'));
    if (size < 10 || size > 100) return json({ errors: [{ message: 'max_results is not between 10 and 100' }] }, 400);
    const ids = idsBetween(state.posts, query.get('since_id'), query.get('next_token'));
    const data = ids
      .slice(0, size)
      .map((id) => ({ id: String(id), text: `Post ${id} &amp; more`, created_at: new Date().toISOString() }));
    state.billed += data.length;
    const meta = { result_count: data.length, next_token: ids.length > size ? data.at(-1)?.id : undefined };
    return json(data.length ? { data, meta } : { meta });
  };
}

/** A Discourse forum in the folder /talk, with three topics to a page. `topics` holds each topic's post ids; a higher id is a later post. */
export function discourseForum(topics: Map<number, number[]>): SitePage {
  const timeOf = (id: number) => new Date(Date.UTC(2026, 2, 5) + id * 1000).toISOString();
  const postOf = (stream: number[]) => (id: number) => ({
    id,
    username: `user${id % 7}`,
    cooked: `<p>This is post ${id}.</p>`,
    created_at: timeOf(id),
    post_number: stream.indexOf(id) + 1,
    post_type: 1,
  });
  return (request) => {
    const query = queryOf(request);
    if (request.path.startsWith('/talk/latest.json')) {
      const all = [...topics].map(([id, stream]) => ({
        id,
        posts_count: stream.length,
        bumped_at: timeOf(stream.at(-1)!),
      }));
      all.sort((a, b) => b.bumped_at.localeCompare(a.bumped_at));
      const page = Number(query.get('page'));
      const more_topics_url = all.length > page * 3 + 3 ? `/talk/latest?page=${page + 1}` : undefined;
      return json({ topic_list: { topics: all.slice(page * 3, page * 3 + 3), more_topics_url } });
    }
    const [, id, rest] = request.path.match(/^\/talk\/t\/(\d+)(\/posts)?\.json/) ?? [];
    const stream = topics.get(Number(id));
    if (stream && rest)
      return json({ post_stream: { posts: query.getAll('post_ids[]').map(Number).map(postOf(stream)) } });
    if (stream) {
      const post_stream = { posts: stream.slice(0, 20).map(postOf(stream)), stream };
      return json({ title: `Topic ${id}`, views: 9, posts_count: stream.length, post_stream });
    }
    if (!request.path.startsWith('/talk')) return { status: 404 };
    return '<html><head><title>Tram talk</title><meta name="generator" content="Discourse 3.4.0"></head><body></body></html>';
  };
}
