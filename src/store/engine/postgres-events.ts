import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { repeat, sleep } from '../../domain/async.ts';
import type { StoreEvent } from '../../domain/event.ts';

const CHANNEL = 'caifeng';

/** NOTIFY takes a lock on the whole server, so events go together, and outside the transactions that made them. */
const GATHER_MS = 50;

/** A payload must stay under 8,000 bytes. */
const IDS_PER_NOTICE = 400;

function merged(events: StoreEvent[]): StoreEvent[] {
  return [...new Set(events.map(({ type }) => type))].flatMap((type) => {
    const ids = [...new Set(events.flatMap((event) => (event.type === type && 'ids' in event ? event.ids : [])))];
    const notices = Math.ceil(ids.length / IDS_PER_NOTICE) || 1;
    return Array.from(
      { length: notices },
      (_, i) => ({ type, ids: ids.slice(i * IDS_PER_NOTICE, (i + 1) * IDS_PER_NOTICE) }) as StoreEvent,
    );
  });
}

export interface EventRelay {
  send(events: StoreEvent[]): void;
  close(): Promise<void>;
}

/** Tells the other processes of this one's changes, and hears of theirs. Tasks go by the broker instead. */
export function relayEvents(config: pg.ClientConfig, hear: (event: StoreEvent) => void): EventRelay {
  const self = randomUUID();
  const closing = new AbortController();
  let pending: StoreEvent[] = [];

  async function stayConnected(): Promise<void> {
    const client = new pg.Client(config);
    let lost: unknown;
    client.on('error', (error) => {
      lost = error;
    });
    client.on('notification', ({ payload = '' }) => {
      const space = payload.indexOf(' ');
      if (payload.slice(0, space) !== self) hear(JSON.parse(payload.slice(space)));
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      do {
        await sleep(GATHER_MS, closing.signal);
        const payloads = merged(pending.splice(0)).map((event) => `${self} ${JSON.stringify(event)}`);
        if (payloads.length) await client.query('select pg_notify($1, unnest($2::text[]))', [CHANNEL, payloads]);
      } while (!lost && !closing.signal.aborted);
    } finally {
      pending = [];
      await client.end();
    }
  }

  // An outage is reported by the operations that it fails.
  const running = repeat(closing.signal, () => {}, stayConnected);
  return {
    send: (events) => pending.push(...events.filter(({ type }) => type !== 'tasks')),
    close() {
      closing.abort();
      return running;
    },
  };
}
