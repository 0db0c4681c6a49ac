import { endpointOf } from '../../../domain/channel.ts';
import { fit } from '../fit.ts';
import { anchor, escaped, paragraphs, type Style, unmentioned } from '../inert.ts';
import type { Letter } from '../letter.ts';
import { isSuccess, type Protocol } from '../protocol.ts';

/** Telegram counts after it has taken the markup out, so this errs on the safe side. */
const MAX_CHARACTERS = 4096;

const STYLE: Style = {
  // It also makes links of #tags and /commands.
  text: (text) =>
    escaped(
      unmentioned(text)
        .replaceAll('#', '＃')
        .replace(/(?<![\w/])\/(?=\w)/g, '／'),
    ),
  strong: (markup) => `<b>${markup}</b>`,
  link: anchor,
  lineBreak: '\n',
};

const textOf = (letter: Letter): string => paragraphs(letter, STYLE).join('\n\n');

export const telegram: Protocol = {
  write({ channel, letter }) {
    const text = fit(letter, textOf, ({ length }) => length <= MAX_CHARACTERS);
    const url = endpointOf(channel);
    url.pathname = `${url.pathname.replace(/\/$/, '')}/bot${channel.secret}/sendMessage`;
    const body = { chat_id: channel.chatId, text, parse_mode: 'HTML', link_preview_options: { is_disabled: true } };
    return { url: url.href, body: JSON.stringify(body) };
  },
  judge({ status, json }) {
    if (isSuccess(status) && json.ok === true) return undefined;
    const said = json.description;
    const seconds = Number((json.parameters as { retry_after?: unknown } | undefined)?.retry_after);
    if (seconds > 0) return { cause: 'outage', said, waitMs: seconds * 1000 };
    return { said, ...(status === 400 && !/chat/i.test(String(said)) && { cause: 'content' }) };
  },
};
