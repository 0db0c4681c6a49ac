/** The memory of each `body` in a list of pages, where it holds nothing else and so can move to another thread uncopied. */
export function bodiesOf(pages: unknown): ArrayBuffer[] {
  if (!Array.isArray(pages)) return [];
  return pages.flatMap((page) => {
    const body = page?.body;
    const isOwn = body instanceof Uint8Array && body.length > 0 && body.length === body.buffer.byteLength;
    return isOwn ? [body.buffer as ArrayBuffer] : [];
  });
}
