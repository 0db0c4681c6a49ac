import { Problem } from '../../domain/problem.ts';
import { inflate } from '../../net/body.ts';
import type { LeadImage, Picture } from '../../store/images/operations.ts';
import { HOUR_MS, MINUTE_MS } from '../../text/zone.ts';
import type { Courier } from '../fetch/request.ts';
import { statusProblem } from '../fetch/retry.ts';
import { parseUrl } from '../url.ts';
import { RASTER_TYPES, rasterType } from './raster.ts';

/** A news photograph is near 200 KB, and one straight from a phone a few MiB. */
const MAX_IMAGE_BYTES = 5 * 1024 * 1024;

const TIMEOUT_MS = 20_000;

/** How long a failure answers for its image, after the first attempt and each later one. */
const REST_MS = [MINUTE_MS, 10 * MINUTE_MS, HOUR_MS];

/** They wait for their hosts' delays side by side. */
const WANTED_AT_ONCE = 8;

const NO_IMAGE = {
  en: 'The lead image is not a JPEG, PNG, GIF, WebP or AVIF file.',
  zh: '题图不是 JPEG、PNG、GIF、WebP 或 AVIF 文件。',
};

async function download(
  { client, pacer, checkRobots }: Courier,
  address: string,
  signal: AbortSignal,
): Promise<Picture> {
  async function beforeRedirect(location: string): Promise<void> {
    const url = parseUrl(location);
    if (!url) throw new Problem('unreadable', NO_IMAGE);
    await checkRobots(url, signal);
    await pacer.turn(url.hostname, signal);
  }

  await beforeRedirect(address);
  const options = { headers: { accept: RASTER_TYPES.join() }, maxBytes: MAX_IMAGE_BYTES, timeoutMs: TIMEOUT_MS };
  const response = await client.request(address, { ...options, signal, beforeRedirect });
  if (response.status !== 200) throw statusProblem(response.url, response.status);
  const body = inflate(response.body, response.encoding, MAX_IMAGE_BYTES);
  const type = rasterType(body);
  if (!type) throw new Problem('unreadable', NO_IMAGE);
  return { type, body };
}

async function fetchAndKeep(
  courier: Courier,
  { id, url, attempts }: LeadImage,
  signal: AbortSignal,
): Promise<LeadImage> {
  const image: LeadImage = { id, url, attempts: attempts + 1 };
  try {
    image.picture = await download(courier, url, signal);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const restMs = error.data.kind === 'unavailable' ? REST_MS[attempts] : undefined;
    Object.assign(image, { error: error.data.message, dueAt: restMs && Date.now() + restMs });
  }
  await courier.store.images.put(image);
  return image;
}

/** A document's lead image: from the store, or else fetched now and kept. */
export async function leadImage(courier: Courier, documentId: number, signal: AbortSignal): Promise<Picture> {
  const known = await courier.store.images.get(documentId);
  const resting = known.error && Date.now() < (known.fetchedAt ?? 0) + (REST_MS[known.attempts - 1] ?? HOUR_MS);
  const { picture, error = NO_IMAGE } = known.picture || resting ? known : await fetchAndKeep(courier, known, signal);
  if (!picture) throw new Problem('not-found', error);
  return picture;
}

/** Fetches the images that were asked for at collection, until none is due. */
export async function fetchWantedImages(courier: Courier, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const due = await courier.store.images.due(WANTED_AT_ONCE);
    if (!due.length) return;
    await Promise.all(due.map((image) => fetchAndKeep(courier, image, signal)));
  }
}
