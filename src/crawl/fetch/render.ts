import type { FetchResult, Target } from '../../domain/frontier.ts';
import { type Courier, resultOf } from './request.ts';

/** Fetches an address in the browser. The page, and each script and call of it, obeys robots.txt and the delay. */
export async function renderTarget(
  { renderer, pacer, checkRobots }: Courier,
  target: Target,
  signal: AbortSignal,
): Promise<FetchResult> {
  const hosts = new Set<string>();

  async function beforeRequest(address: string, pageOpen: AbortSignal): Promise<void> {
    const url = new URL(address);
    hosts.add(url.hostname);
    // Other pages may be waiting for the same robots.txt, so this page's closing must not abort it.
    await checkRobots(url, signal);
    await pacer.turn(url.hostname, pageOpen);
  }

  try {
    return resultOf(target, await renderer.render(target.url, { signal, beforeRequest }));
  } finally {
    for (const host of hosts) pacer.answered(host);
  }
}
