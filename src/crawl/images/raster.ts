/** By their first bytes, read as Latin-1. SVG is left out because it can hold scripts. */
const SIGNATURES: [type: string, start: RegExp][] = [
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/png', /^\x89PNG\r\n.{6}IHDR/s],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF.{4}WEBPVP8/s],
  ['image/avif', /^.{4}ftypavi[fs]/s],
];

export const RASTER_TYPES = SIGNATURES.map(([type]) => type);

/** What kind of image the bytes are, whatever their server called them. */
export function rasterType(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}
