import { useEffect, useState } from 'react';
import type { LiveEvent } from '../../../src/api/contract.ts';
import { queryClient } from './queries.ts';

const RECONNECT_MS = 3000;

/** What is worked out from a resource, and so changes with it. */
const DERIVED: Record<string, string[]> = {
  documents: ['stories', 'trends'],
  channels: ['deliveries'],
  sources: ['services'],
};

/** For each resource that is being refreshed, whether it has changed again since. */
const changedAgain = new Map<string, boolean>();

/** One refresh at a time, and as long a rest after it, so that a slow query neither piles up nor starves. */
async function refresh(resource: string): Promise<void> {
  const busy = changedAgain.has(resource);
  changedAgain.set(resource, true);
  if (busy) return;
  const filter = { queryKey: [resource] };
  while (changedAgain.get(resource)) {
    // A request that is already under way may have been answered before the change.
    changedAgain.set(resource, queryClient.isFetching(filter) > 0);
    const began = performance.now();
    await queryClient.invalidateQueries(filter, { cancelRefetch: false });
    await new Promise((resolve) => setTimeout(resolve, performance.now() - began));
  }
  changedAgain.delete(resource);
}

/** Keeps every query on screen fresh from the server's event stream. Returns whether the stream is up. */
export function useLiveUpdates(): boolean {
  const [connected, setConnected] = useState(true);

  useEffect(() => {
    let stream: EventSource | undefined;
    let retry: number | undefined;

    function disconnect(): void {
      stream?.close();
      clearTimeout(retry);
    }

    function connect(): void {
      disconnect();
      // A browser allows six connections to a host, which streams in hidden tabs would use up.
      if (document.hidden) return;
      stream = new EventSource('/api/events');
      stream.onopen = () => {
        setConnected(true);
        const missed = queryClient.getQueryCache().findAll({ type: 'active' });
        for (const resource of new Set(missed.map(({ queryKey }) => String(queryKey[0])))) void refresh(resource);
      };
      stream.onmessage = ({ data }) => {
        const { type } = JSON.parse(data) as LiveEvent;
        for (const resource of [type, ...(DERIVED[type] ?? [])]) void refresh(resource);
      };
      stream.onerror = () => {
        disconnect();
        setConnected(false);
        // The server ends the stream of a session that was revoked.
        void refresh('session');
        retry = window.setTimeout(connect, RECONNECT_MS);
      };
    }

    connect();
    document.addEventListener('visibilitychange', connect);
    return () => {
      disconnect();
      document.removeEventListener('visibilitychange', connect);
    };
  }, []);

  return connected;
}
