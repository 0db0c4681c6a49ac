import { webAddress } from './links.ts';

/** Splits what was pasted into addresses. One without a scheme is taken as https, as a browser takes it. */
export function readAddresses(text: string): { addresses: string[]; unreadable: string[] } {
  const addresses = new Set<string>();
  const unreadable: string[] = [];
  for (const word of text.split(/[\s，；、]+|[,;](?=\s|$|https?:)/).filter(Boolean)) {
    const bare = /^[^/:@]+\.[^/:@]+(:\d+)?([/?#]|$)/.test(word);
    const address = webAddress(bare ? `https://${word}` : word);
    if (address) addresses.add(address);
    else unreadable.push(word);
  }
  return { addresses: [...addresses], unreadable };
}
