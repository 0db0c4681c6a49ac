import type { ConsumeMessage } from 'amqplib';
import type { Bell } from '../../domain/async.ts';
import { PRIORITY, type QueueName } from '../../domain/task.ts';
import type { Link } from './link.ts';

/** The messages of one queue that this process holds, on one link. */
export interface Inbox {
  link: Link;
  /** Sets how many messages the broker may send ahead of their acknowledgement. */
  prefetch(count: number): Promise<void>;
  size(): number;
  /** Fresh ones first. */
  take(limit: number): { taskIds: number[]; acknowledge(): void };
}

function taskIdOf(message: ConsumeMessage): number | undefined {
  const text = message.content.toString();
  return /^\d{1,15}$/.test(text) ? Number(text) : undefined;
}

export function createInbox(link: Link, queue: QueueName, bell: Bell): Inbox {
  const { channel } = link;
  const lanes = Object.values(PRIORITY).map((priority) => ({ queue, priority, held: [] as ConsumeMessage[], tag: '' }));
  let current = 0;

  function receive(held: ConsumeMessage[], message: ConsumeMessage | null): void {
    if (!message) void link.close(new Error('a queue was deleted'));
    else if (taskIdOf(message) !== undefined) held.push(message);
    else if (!link.ended.aborted) channel.reject(message, false);
    bell.ring();
  }

  return {
    link,
    async prefetch(count) {
      // A consumer's prefetch is fixed when it subscribes, so only a real change is worth a new one.
      if (count > current / 2 && count < current * 2) return;
      current = count;
      await Promise.all(
        lanes.map(async (lane) => {
          // Issued together, so that no other queue's prefetch comes between.
          const [, , { consumerTag }] = await Promise.all([
            lane.tag && channel.cancel(lane.tag),
            channel.prefetch(count),
            channel.consume(link.nameOf(lane), (message) => receive(lane.held, message)),
          ]);
          lane.tag = consumerTag;
        }),
      );
    },
    size: () => lanes.reduce((sum, { held }) => sum + held.length, 0),
    take(limit) {
      const messages: ConsumeMessage[] = [];
      for (const { held } of lanes) messages.push(...held.splice(0, limit - messages.length));
      return {
        taskIds: messages.flatMap((message) => taskIdOf(message) ?? []),
        acknowledge() {
          // On a link that has ended the broker sends them again, and the store finds them done.
          if (!link.ended.aborted) for (const message of messages) channel.ack(message);
        },
      };
    },
  };
}
