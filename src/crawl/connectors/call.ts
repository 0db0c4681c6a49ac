import { z } from 'zod';
import type { FetchResult, Target } from '../../domain/frontier.ts';
import type { Via } from '../../domain/source.ts';
import { pack } from '../../net/body.ts';
import type { Courier } from '../fetch/request.ts';
import { checkStatus } from '../fetch/retry.ts';
import { digestOf } from '../prepare.ts';
import { ask } from './ask.ts';
import { DISCOURSE_DELAY_MS } from './discourse.ts';
import { awaitTurn, send } from './exchange.ts';
import { expectJson } from './json.ts';
import { parseKeywords } from './keywords.ts';

function resultOf(target: Target, url: string, text: string | undefined): FetchResult {
  const digest = text && digestOf(text);
  if (!digest || digest === target.digest) return { type: 'unchanged' };
  const page = {
    url,
    fetchedAt: Date.now(),
    contentType: 'text/plain; charset=utf-8',
    ...pack(Buffer.from(text), undefined),
  };
  return { type: 'page', page, digest };
}

async function callDiscourse(courier: Courier, target: Target, signal: AbortSignal): Promise<FetchResult> {
  const request = { url: target.url, headers: { accept: 'application/json' } };
  await awaitTurn(courier, request, DISCOURSE_DELAY_MS, signal);
  const reply = await send(courier, request, DISCOURSE_DELAY_MS, signal);
  checkStatus(target.url, reply);
  expectJson(reply.text, z.object({}));
  return resultOf(target, target.url, reply.text);
}

/**
 * Asks an API. The frontier and the archive know a service's page only by its server and its paging: the real address
 * is made here, from the settings and the key as they are now.
 */
export async function callConnector(
  courier: Courier,
  target: Target,
  via: Via,
  signal: AbortSignal,
): Promise<FetchResult> {
  if (!via.service) return callDiscourse(courier, target, signal);
  const { service, key } = await courier.store.services.withKey(via.service);
  if (!service.enabled) return { type: 'unchanged' };
  const url = new URL(target.url);
  if (target.cursor && !url.search) url.searchParams.set('since', target.cursor);
  const [terms = []] = parseKeywords(via.keywords ?? '');
  const paging = Object.fromEntries(url.searchParams);
  return resultOf(target, url.href, await ask(courier, { service, key, terms, paging }, signal));
}
