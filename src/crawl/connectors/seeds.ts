import type { Link } from '../../domain/frontier.ts';
import type { Message } from '../../domain/problem.ts';
import { SERVICE_FACTS, type Service } from '../../domain/service.ts';
import type { Source, Via } from '../../domain/source.ts';
import type { Store } from '../../store/index.ts';
import { digestOf } from '../prepare.ts';
import { linkTo } from '../url.ts';
import { parseKeywords, printTerms } from './keywords.ts';

export const NO_SERVICE: Message = {
  en: 'No search engine or account is switched on for this: an admin can add one (caifeng service add).',
  zh: '尚未启用可用的搜索引擎或账号：管理员可以添加（caifeng service add）。',
};

/** The services that a source of this kind asks. */
export function servicesFor(all: Service[], kind: string, chosen?: number[]): Service[] {
  return all.filter(
    (each) => each.enabled && SERVICE_FACTS[each.kind].serves === kind && (chosen?.includes(each.id) ?? true),
  );
}

/** A service's page, for the frontier. Each source has its own, and so its own cursor. */
export function serviceLink(sourceId: number, via: Via, url: URL, rank: number): Link {
  const key = `${via.connector}:${digestOf(JSON.stringify([sourceId, via, url.href]))}`;
  return { key, url: url.href, host: url.host, depth: 0, rank, via };
}

/** A Discourse forum's JSON, for the frontier. */
export function discourseLink(
  url: string,
  rest: Pick<Link, 'depth' | 'rank' | 'signature' | 'paged' | 'context'>,
): Link {
  const address = new URL(url);
  return { ...linkTo(address, rest), host: address.host, via: { connector: 'discourse' } };
}

/** Where a run of a source with a connector begins: a forum's list, or each service for each alternative. */
export async function connectorSeeds(
  store: Store,
  { id, via, options }: Pick<Source, 'id' | 'url' | 'options'> & { via: Via },
  rank: number,
): Promise<{ seeds: Link[]; error?: Message }> {
  if (via.base) return { seeds: [discourseLink(via.base, { depth: 0, rank })] };
  const alternatives = parseKeywords(via.keywords ?? '').map((terms) => printTerms(terms));
  const seeds = servicesFor(await store.services.list(), via.connector, options.services).flatMap((service) =>
    alternatives.map((keywords) =>
      serviceLink(
        id,
        { connector: service.kind, service: service.id, keywords },
        new URL(new URL(service.url).origin),
        rank,
      ),
    ),
  );
  return { seeds, error: seeds.length ? undefined : NO_SERVICE };
}
