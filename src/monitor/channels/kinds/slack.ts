import { endpointOf } from '../../../domain/channel.ts';
import { fit } from '../fit.ts';
import { defused, escaped, unmentioned } from '../inert.ts';
import type { Item, Letter } from '../letter.ts';
import { isSuccess, type Protocol } from '../protocol.ts';

const MAX_SECTION_CHARACTERS = 3000;

type Text = { type: string; text: string; emoji?: boolean; verbatim?: boolean };
type Block = { type: 'header' | 'section'; text: Text };

const plain = (text: string): Text => ({ type: 'plain_text', text, emoji: false });

/** Slack cannot escape `*_~`, so only our own links are written in its markup. */
function blocksOf({ heading, lines, link }: Item): Block[] {
  const words = [heading, ...lines].filter(Boolean).join('\n');
  const texts = [
    words && plain(escaped(unmentioned(words))),
    link && { type: 'mrkdwn', text: `<${escaped(link.url)}|${link.label}>`, verbatim: true },
  ];
  return texts.flatMap((text) => (text ? { type: 'section', text } : []));
}

function bodyOf({ title, items, link }: Letter): { blocks: Block[] } & Record<string, unknown> {
  return {
    // What a notification shows.
    text: escaped(defused([title, items[0]?.heading].filter(Boolean).join(' · '))),
    unfurl_links: false,
    unfurl_media: false,
    // Entities could take a header past its limit.
    blocks: [
      { type: 'header', text: plain(defused(title).replaceAll('&', '＆')) },
      ...[...items, { lines: [], link }].flatMap(blocksOf),
    ],
  };
}

export const slack: Protocol = {
  write({ channel, letter }) {
    const body = fit(letter, bodyOf, ({ blocks }) =>
      blocks.every(({ text }) => text.text.length <= MAX_SECTION_CHARACTERS),
    );
    return { url: endpointOf(channel).href, body: JSON.stringify(body) };
  },
  judge({ status, text }) {
    const said = /^\w{1,60}$/.exec(text.trim())?.[0];
    if (isSuccess(status) && said === 'ok') return undefined;
    return { said, ...(status === 400 && { cause: 'content' }) };
  },
};
