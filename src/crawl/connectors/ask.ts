import { about, Problem } from '../../domain/problem.ts';
import { type Service, X_POST_PRICE } from '../../domain/service.ts';
import type { Store } from '../../store/index.ts';
import type { Reservation } from '../../store/services/operations.ts';
import type { Courier } from '../fetch/request.ts';
import { checkStatus } from '../fetch/retry.ts';
import { type Connector, type Question, refusal } from './connector.ts';
import { awaitTurn, boundedWait, send } from './exchange.ts';
import { CONNECTORS } from './services/index.ts';

async function reserve(
  store: Store,
  service: Service,
  { least, most }: NonNullable<Connector['billing']>,
): Promise<Reservation> {
  const { kind, monthlyCap = 0, postPrice = X_POST_PRICE } = service;
  const reservation = await store.services.reserve({ kind, posts: most, postPrice }, least, monthlyCap);
  if (reservation) return reservation;
  throw refusal({
    en: `This month's cap of $${monthlyCap} has been reached: raise it, or wait for next month.`,
    zh: `已达到本月 ${monthlyCap} 美元的限额：请调高限额，或等到下月。`,
  });
}

/** A request that timed out or was cut off may have been served, and so billed. These never were. */
function neverArrived(error: unknown): boolean {
  if (!(error instanceof Problem)) return false;
  const refused = (error.cause as NodeJS.ErrnoException | undefined)?.code === 'ECONNREFUSED';
  return (
    refused ||
    error.data.kind === 'invalid' ||
    ['dns', 'tls', 'private-address'].includes(String(error.data.details?.reason))
  );
}

async function askOnce(courier: Courier, question: Question, signal: AbortSignal): Promise<string | undefined> {
  const { store } = courier;
  const { service, key } = question;
  const { request, check, billing, delayMs: usualDelayMs } = CONNECTORS[service.kind];
  const { delayMs = usualDelayMs } = service;
  const robots = service.kind === 'template' && !service.own;
  await awaitTurn(courier, { ...request(question), robots }, delayMs, signal);

  const paid = billing && (await reserve(store, service, billing));
  const sent = { ...request({ ...question, paidFor: paid?.posts }), key, robots };
  const reply = await send(courier, sent, delayMs, signal).catch(async (error: unknown) => {
    if (paid && neverArrived(error)) await store.services.settle(paid, 0);
    throw error;
  });
  if (paid) await store.services.settle(paid, reply.status === 200 ? billing.count(reply.text) : 0);
  if (!check(reply)) return undefined;
  checkStatus(sent.url, reply);
  return reply.text;
}

/** A service's answer, unless it found nothing. A `Problem` names the service, since a source has several. */
export async function ask(courier: Courier, question: Question, signal: AbortSignal): Promise<string | undefined> {
  try {
    return await askOnce(courier, question, signal);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { kind, message, details } = error.data;
    const { name } = question.service;
    const named = message.en.startsWith(name) ? message : about(name, message);
    throw new Problem(kind, named, { details: { ...details, waitMs: boundedWait(details?.waitMs) } });
  }
}
