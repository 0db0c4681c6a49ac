import type { Letter, Link } from './letter.ts';

const fullWidth = (text: string): string =>
  text.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));

/** Chats make a mention of a bare `@name`, and a link of a bare address. */
export function unmentioned(text: string): string {
  return text.replace(/@|:(?=\/\/)/g, fullWidth);
}

/** For services that have no way to escape: what could be markup gives way to its full-width twin. */
export function defused(text: string): string {
  return unmentioned(text).replace(/[[\]<>*#`_~|\\]|&(?=#?\w+;)|^[-+=]|(?<=^\d+)[.)](?= |$)/g, fullWidth);
}

/** Exactly these three, since Slack decodes no others. */
export function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export function anchor({ label, url }: Link): string {
  return `<a href="${escaped(url)}">${label}</a>`;
}

/** How one kind of markup writes the parts of a letter. */
export interface Style {
  text(text: string): string;
  strong(markup: string): string;
  link(link: Link): string;
  lineBreak: string;
}

/** A tidy letter as paragraphs, the first of them its title. */
export function paragraphs({ title, items, link }: Letter, style: Style): string[] {
  const { text, strong, lineBreak } = style;
  return [{ heading: title, lines: [] }, ...items, { lines: [], link }]
    .map(({ heading, lines, link }: Letter['items'][number]) =>
      [heading && strong(text(heading)), ...lines.map(text), link && style.link(link)].filter(Boolean).join(lineBreak),
    )
    .filter(Boolean);
}

export function markdown(letter: Letter, lineBreak: string): string {
  const link = ({ label, url }: Link): string => `[${label}](${url.replaceAll('@', '%40')})`;
  return paragraphs(letter, { text: defused, strong: (text) => `**${text}**`, link, lineBreak }).join('\n\n');
}

export function plainText(letter: Letter, text: Style['text'] = String): string {
  const link = ({ label, url }: Link): string => `${label}: ${url}`;
  return paragraphs(letter, { text, strong: String, link, lineBreak: '\n' }).join('\n\n');
}
