/** A file as a stream whose pieces end in awkward places. */
export async function* inPieces(file: string | Buffer, size = 7) {
  const bytes = Buffer.from(file);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}
