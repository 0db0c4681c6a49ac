import { z } from 'zod';
import { deadline } from '../../crawl/fetch/deadline.ts';
import { leadImage } from '../../crawl/images/lead-image.ts';
import { route } from '../route.ts';
import { byId, id } from '../schemas/common.ts';

const IMAGE_MS = 45_000;

const line = z.string().max(2000).optional();

export const articles = {
  'POST /documents': route({
    role: 'analyst',
    summary: 'Paste in an article; with an address that is known, it revises that document',
    body: z.strictObject({ text: z.string(), title: line, url: line, published: line, author: line, source: line }),
    reply: z.object({ id, fate: z.enum(['stored', 'revised', 'duplicate']) }),
    async handle({ store, settings, body }) {
      const { pasteDocument } = await import('../../crawl/paste.ts');
      return pasteDocument(store, body, settings.timezone);
    },
  }),

  'GET /documents/{id}/image': route({
    role: 'viewer',
    summary: "A document's lead image, which is fetched on first view and kept",
    params: byId,
    produces: 'image/*',
    async handle({ courier, params, http }) {
      const { type, body } = await leadImage(courier, params.id, deadline(IMAGE_MS));
      return http.body(body as Uint8Array<ArrayBuffer>, 200, {
        'Content-Type': type,
        'Cache-Control': 'private, max-age=3600',
      });
    },
  }),
};
