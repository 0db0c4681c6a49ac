import { parseWebUrl } from '../../net/redirect.ts';
import type { Item, Letter, Link } from './letter.ts';

/** In characters. Slack's header takes 150. */
const MAX_TITLE = 140;
const MAX_LINE = 400;
const MIN_LINE = 25;
const MAX_LINES = 40;
const MAX_URL = 1000;

/** More would fill several screens of a chat. */
const CHAT_ITEMS = 15;

/** Controls, halves of characters, and the marks that turn text around. */
const UNPRINTABLE = /[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]+/gu;

/** One line of at most `length` UTF-16 units, cut between characters. */
export function oneLine(text: string, length: number): string {
  const line = text.replace(UNPRINTABLE, ' ').trim();
  return line.length > length ? `${line.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…` : line;
}

const percent = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** Only web addresses are linked, without a password, and with nothing that could end a link in any markup. */
function safeLink(link: Link | undefined): Link | undefined {
  const url = link && parseWebUrl(link.url);
  if (!url || !/^([\w.-]+|\[[\da-f:]+\])$/.test(url.hostname)) return undefined;
  const address = url.origin + (url.pathname + url.search + url.hash).replace(/[()[\]<>|"'`*\\{} ]/g, percent);
  return address.length > MAX_URL ? undefined : { label: link.label, url: address };
}

function clipped({ heading = '', lines, link }: Item, length: number): Item {
  const most = Math.ceil((MAX_LINES * length) / MAX_LINE);
  const shown = lines.length > most ? [...lines.slice(0, most), '…'] : lines;
  return {
    heading: oneLine(heading, length),
    lines: shown.map((line) => oneLine(line, length)).filter(Boolean),
    link: safeLink(link),
  };
}

/** A letter whose every text is one printable line and whose links are safe, with a last item for what is left out. */
export function tidy(letter: Letter, count = letter.items.length, length = MAX_LINE): Letter {
  const items = letter.items.slice(0, count).map((item) => clipped(item, length));
  const omitted = letter.omitted + letter.items.length - items.length;
  const rest = { en: `… and ${omitted} more in Caifeng.`, zh: `…另有 ${omitted} 条，请在采风中查看。` }[
    letter.language
  ];
  return {
    ...letter,
    title: oneLine(letter.title, MAX_TITLE),
    items: [...(letter.intro ? [{ lines: [letter.intro] }] : []), ...items, ...(omitted ? [{ lines: [rest] }] : [])],
    link: safeLink(letter.link),
  };
}

/** Lists fewer items, and then shortens the one that is left, until what is written fits. No markup is ever cut. */
export function fit<Body>(letter: Letter, write: (letter: Letter) => Body, fits: (body: Body) => boolean): Body {
  let count = Math.min(letter.items.length, CHAT_ITEMS);
  let length = MAX_LINE;
  for (;;) {
    const body = write(tidy(letter, count, length));
    if (!count || fits(body)) return body;
    if (count === 1 && length > MIN_LINE) length = Math.floor(length * 0.8);
    else count--;
  }
}
