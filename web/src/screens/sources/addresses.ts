/** A comma may be part of an address, so it separates only before a space or another address. */
const SEPARATOR = /[\s，；、]+|[,;](?=\s|$|https?:)/;

/** The addresses in a pasted list. */
export function addressesIn(text: string): string[] {
  return text.split(SEPARATOR).filter(Boolean);
}
