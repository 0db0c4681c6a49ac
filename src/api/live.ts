import type { Context } from 'hono';
import { type SSEStreamingApi, streamSSE } from 'hono/streaming';
import type { Credential } from '../domain/account.ts';
import type { StoreEvent } from '../domain/event.ts';
import { Problem } from '../domain/problem.ts';
import type { Store } from '../store/index.ts';

/** The store's events that anyone signed in may hear of. */
const TOPICS = ['alerts', 'channels', 'documents', 'jobs', 'monitors', 'reports', 'sources'] as const;
type Topic = (typeof TOPICS)[number];

/** A second's worth of changes to one kind of thing. */
export interface LiveEvent {
  type: Topic;
  /** How many changes there were. */
  count: number;
  /** What the latest of them touched. */
  ids: number[];
}

/** Changes are gathered this long, so that a fast crawl costs a browser one refresh a second. */
const BEAT_MS = 1000;
const MAX_IDS = 100;

/** Proxies close a connection that has been silent for a minute or so. */
const BEATS_PER_KEEP_ALIVE = 20;
const MAX_STREAMS_PER_USER = 32;

type Recheck = () => Promise<Credential | undefined>;

export interface LiveStreams {
  /** Streams until the client leaves, the server stops, or `recheck` no longer finds the caller. */
  open(http: Context, caller: Credential, recheck: Recheck): Response;
  close(): void;
}

function isTopic(event: StoreEvent): event is Extract<StoreEvent, { type: Topic }> {
  return (TOPICS as readonly string[]).includes(event.type);
}

async function relay(store: Store, stream: SSEStreamingApi, recheck: Recheck): Promise<void> {
  // A client that reads slowly makes these counts grow, and nothing else.
  const pending = new Map<Topic, LiveEvent>();
  const unsubscribe = store.subscribe((event) => {
    if (!isTopic(event) || !event.ids.length) return;
    const { count = 0, ids = [] } = pending.get(event.type) ?? {};
    const latest = [...new Set([...ids, ...event.ids])].slice(-MAX_IDS);
    pending.set(event.type, { type: event.type, count: count + event.ids.length, ids: latest });
  });
  try {
    for (let beat = 0; ; beat++) {
      if (beat % BEATS_PER_KEEP_ALIVE === 0) await stream.write(': alive\n\n');
      await stream.sleep(BEAT_MS);
      // The store is asked each time, since another process may have revoked the credential.
      if (stream.aborted || stream.closed || !(await recheck())) return;
      const events = [...pending.values()];
      pending.clear();
      for (const event of events) await stream.writeSSE({ data: JSON.stringify(event) });
    }
  } finally {
    unsubscribe();
  }
}

export function createLiveStreams(store: Store, onError: (error: unknown) => void): LiveStreams {
  const userOf = new Map<SSEStreamingApi, number>();
  return {
    open(http, { userId }, recheck) {
      // Nobody would read this stream, or end it.
      if (http.req.method === 'HEAD') return http.body(null, 200, { 'Content-Type': 'text/event-stream' });
      if ([...userOf.values()].filter((id) => id === userId).length >= MAX_STREAMS_PER_USER) {
        throw new Problem('rate-limited', {
          en: `A user can have ${MAX_STREAMS_PER_USER} event streams open: close some first.`,
          zh: `每个用户最多同时打开 ${MAX_STREAMS_PER_USER} 个事件流，请先关闭一些。`,
        });
      }
      // Without this, nginx holds events back until its buffer is full.
      http.header('X-Accel-Buffering', 'no');
      return streamSSE(http, async (stream) => {
        userOf.set(stream, userId);
        await relay(store, stream, recheck).catch(onError);
        userOf.delete(stream);
      });
    },
    close() {
      for (const stream of userOf.keys()) void stream.close();
    },
  };
}
