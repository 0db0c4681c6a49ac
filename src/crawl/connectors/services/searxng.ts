import { z } from 'zod';
import { type Connector, endpoint, excerpt, refusal } from '../connector.ts';
import { expectJson, soundItems } from '../json.ts';
import { printTerms } from '../keywords.ts';
import { isoTime } from '../values.ts';

const answer = z.object({
  results: z.array(z.unknown()),
  unresponsive_engines: z.array(z.array(z.unknown())).optional(),
});

const result = z.object({
  url: z.string(),
  title: z.string().nullish(),
  content: z.string().nullish(),
  engines: z.array(z.string()).optional(),
  publishedDate: z.string().nullish(),
});

export const searxng: Connector = {
  // It passes each request on to engines that ban a hasty one.
  delayMs: 3000,
  firstPages: 3,

  request({ service, key, terms, paging }) {
    // It looks for its commands word by word, even between quotation marks.
    const q = printTerms(terms).replace(/(?<=^|\s)[!:<]+/g, '');
    return {
      url: endpoint(service.url, 'search', { q, format: 'json', categories: 'news', pageno: paging.pageno ?? '1' }),
      headers: key ? { authorization: `Basic ${Buffer.from(key).toString('base64')}` } : undefined,
    };
  },

  check({ status, text }) {
    if (status === 403) {
      throw refusal({
        en: 'It refuses JSON: add json to search.formats in its settings.yml.',
        zh: '它拒绝返回 JSON：请在其 settings.yml 的 search.formats 中加入 json。',
      });
    }
    if (status !== 200) return true;
    const { results, unresponsive_engines: failed = [] } = expectJson(text, answer);
    if (results.length || !failed.length) return true;
    const engines = excerpt(failed.map((pair) => pair.join(': ')).join('; '));
    throw refusal({
      en: `It found nothing while its engines failed (${engines}).`,
      zh: `它的上游引擎出错，没有结果（${engines}）。`,
    });
  },

  read(text, { paging }) {
    const results = soundItems(expectJson(text, answer).results, result).map((each) => ({
      url: each.url,
      title: each.title || undefined,
      text: each.content || undefined,
      published: isoTime(each.publishedDate),
      votes: each.engines?.length,
    }));
    // Results come by relevance, so there is no place to go on from: later runs read the first page alone.
    const next = results.length && !paging.since ? { pageno: String(Number(paging.pageno ?? 1) + 1) } : undefined;
    return { results, next, cursor: 'read' };
  },
};
