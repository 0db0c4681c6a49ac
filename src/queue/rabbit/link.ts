import { type ConfirmChannel, connect } from 'amqplib';
import { messageOf, Problem } from '../../domain/problem.ts';
import { PRIORITY, type Priority, QUEUES, type QueueName } from '../../domain/task.ts';

/** The broker sets a message aside once this many consumers have died holding it. The store then sends it afresh. */
const DELIVERY_LIMIT = 20;
const MAX_DEAD_MESSAGES = 10_000;
const CONNECT_TIMEOUT_MS = 10_000;

/** By this the broker takes back a frozen worker's messages, about as soon as the store ends its leases. */
const HEARTBEAT_SECONDS = 10;

/** Quorum queues have no priorities before RabbitMQ 4, so each priority is a queue of its own. */
export interface Lane {
  queue: QueueName;
  priority: Priority;
}

export const LANES: Lane[] = QUEUES.flatMap((queue) =>
  Object.values(PRIORITY).map((priority) => ({ queue, priority })),
);

/** One connection to the broker. Any failure ends the whole link, and a new one starts from nothing. */
export interface Link {
  channel: ConfirmChannel;
  /** Aborts, with the cause, when the link has ended. */
  ended: AbortSignal;
  nameOf(lane: Lane): string;
  /** Declares a lane's queue if it is missing, and says how many messages wait in it. */
  declare(lane: Lane): Promise<number>;
  /** Resolves when the broker has confirmed them all. */
  publish(lane: Lane, taskIds: number[]): Promise<void>;
  close(cause?: unknown): Promise<void>;
}

export function brokerProblem(cause: unknown): Problem {
  const { en, zh } = messageOf(cause);
  return new Problem(
    'unavailable',
    { en: `Cannot reach the broker: ${en}.`, zh: `无法连接消息队列：${zh}。` },
    { cause },
  );
}

/** `prefix` keeps apart the queues of stores that share a broker. */
export async function openLink(address: string, prefix: string): Promise<Link> {
  const url = new URL(address);
  if (!url.searchParams.has('heartbeat')) url.searchParams.set('heartbeat', String(HEARTBEAT_SECONDS));
  const connection = await connect(url.href, { timeout: CONNECT_TIMEOUT_MS, noDelay: true });
  const ending = new AbortController();
  async function close(cause?: unknown): Promise<void> {
    if (ending.signal.aborted) return;
    ending.abort(cause ?? new Error('the connection was closed'));
    // It may be gone already.
    await connection.close().catch(() => {});
  }
  connection.on('error', close).on('close', close);

  const dead = `${prefix}.dead`;
  const quorum = { 'x-queue-type': 'quorum' };
  const limited = { ...quorum, 'x-delivery-limit': DELIVERY_LIMIT };
  const nameOf = ({ queue, priority }: Lane): string =>
    `${prefix}.${queue}${priority === PRIORITY.bulk ? '.bulk' : ''}`;
  try {
    const channel = await connection.createConfirmChannel();
    channel.on('error', close).on('close', close);
    const declare = async (lane: Lane): Promise<number> =>
      (
        await channel.assertQueue(nameOf(lane), {
          arguments: limited,
          deadLetterExchange: '',
          deadLetterRoutingKey: dead,
        })
      ).messageCount;
    await channel.assertQueue(dead, { arguments: quorum, maxLength: MAX_DEAD_MESSAGES });
    for (const lane of LANES) await declare(lane);
    return {
      channel,
      ended: ending.signal,
      nameOf,
      declare,
      close,
      async publish(lane, taskIds) {
        for (const id of taskIds) channel.sendToQueue(nameOf(lane), Buffer.from(String(id)), { persistent: true });
        await channel.waitForConfirms();
      },
    };
  } catch (error) {
    await close(error);
    throw error;
  }
}
