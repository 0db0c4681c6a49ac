let codes: Map<string, number[]> | undefined;

/** Node decodes GBK but cannot encode it, so the decoder's table is read backwards. */
function readCodes(): Map<string, number[]> {
  const decoder = new TextDecoder('gbk');
  const table = new Map<string, number[]>();
  for (let lead = 0x81; lead <= 0xfe; lead++) {
    for (let trail = 0x40; trail <= 0xfe; trail++) table.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
  }
  return table;
}

/** HTML in GBK. A character that GBK lacks becomes a reference. */
export function encodeGbk(markup: string): Uint8Array<ArrayBuffer> {
  codes ??= readCodes();
  const bytes = [...markup].flatMap((character) => {
    const point = character.codePointAt(0) ?? 0;
    return point < 0x80 ? point : (codes?.get(character) ?? [...Buffer.from(`&#${point};`)]);
  });
  return Uint8Array.from(bytes);
}
