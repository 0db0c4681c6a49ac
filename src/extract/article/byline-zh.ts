import { isPersonalName, leadingNames } from './chinese-names.ts';
import { type Frame, isSentence, type Note } from './frame.ts';
import { firstLabelled } from './labels.ts';

const AUTHOR_LABEL =
  /(?<![图圖片影频])(?:作\s?者|撰[文稿]人?|[执執][笔筆]人?|[记記]者|采写|採訪|(?<![\u4e00-\u9fff])(?:[图圖][/、]?)?文字?(?:[/、]?[图圖])?)\s?[:：/／╱|｜丨]|(?:^|[\s|])(?:作者|撰文)(?=\s|[\u4e00-\u9fff]{2,3}(?:\s|$))/;
const NOBODY =
  /^(?:未知|佚名|匿名|不详|暂无|无|無|admin|administrator|null|none|管理员|本站|小编|最新文章|.{0,4}作者|[+＋]?[关關][注註]|简介|簡介|专栏|.{0,4}[编編][辑輯])$/i;
/** How far into an article's first and last paragraphs a dateline or signature reaches. */
const EDGE_LENGTH = 70;

/** Bylines inside the text, with the names in the first group. */
const OPENINGS = [
  // 本报讯（记者 李明）, （中央社記者李明台北3日電）, 〔記者李明／台北報導〕
  /[（(【〔[][^（(【〔）)】〕]{0,16}?(?:[记記]者|通[讯訊][员員]|特派[员員]|[编編][译譯])[:：]?([^）)】〕\]]{2,40})/,
  // 【李明／台北報導】
  /^[（(【〔[]?([\u4e00-\u9fff、\s]{2,16})[/／╱∕][^/]{0,10}[报報][道導]/,
  // 东方网记者李明3月5日报道：
  /^[^，。]{0,16}?[记記]者\s?([^，。：]{2,24}?(?:[报報][道導]|[电電讯訊]))/,
  /[（(](?:作者|文)\s?[:：/／|\s]([^）)]{2,24})/,
];
const SIGNATURES = [
  /[（(【][^（(【）)】]{0,16}?(?:[记記]者|作者|通[讯訊][员員]|[评評][论論][员員]|文\s?[/／](?:[图圖])?|[图圖][/／]?文)[:：/／]?([^）)】]{2,40})[）)】][^\u4e00-\u9fff]{0,3}$/,
  /(?:^|[。！？”\s])[^。，\s]{0,12}?(?:[记記]者|通[讯訊][员員])\s?([^。，：]{2,24})$/,
  // （李明）, （李明／台北報導）
  /(?:^|[。！？”」])\s?[（(]([\u4e00-\u9fff、\s]{2,16})(?:[/／╱][^）)]{0,10}[报報][道導])?[）)]$/,
];
const REPORTER_LINE = [
  /^[^，。：]{0,24}?(?:[记記]者|通[讯訊][员員]|特派[员員]|[评評][论論][员員]|[观觀]察[员員])([^，。]{2,40})$/,
  /(?:^|\s)((?:[\u4e00-\u9fff]{2,3}[\s、]{1,2}){0,4}[\u4e00-\u9fff]{2,3})\s?(?:[/／╱]\s?[^/]{0,8}|\s)(?:[报報][道導]|文)(?:\s|$)/,
  // 李明/中国青年报
  /^([\u4e00-\u9fff、\s]{2,16})[/／][\u4e00-\u9fff“”\s]{2,14}(?:[网網报報社]|新[闻聞]|客户端|公众?号)$/,
  /^[□■◎●○◆]\s?([\u4e00-\u9fff、\s]{2,16})$/,
];
const PHOTO_CREDIT = /[摄攝]影?[\s）)]*$|[摄攝]影[记記]者|(?<!文)[/／][摄攝图圖]/;

function namesIn(text: string | undefined, patterns: RegExp[]): string | undefined {
  for (const pattern of text ? patterns : []) {
    const match = pattern.exec(text as string);
    const names = match?.[1] && !PHOTO_CREDIT.test(match[0]) ? leadingNames(match[1]) : [];
    if (names.length) return names.join(' ');
  }
  return undefined;
}

/** After a label anything may be a name: a pen name, an account or a department. */
export function cleanChineseAuthor(value: string): string | undefined {
  const text = value.replace(/^.{0,12}?[记記]者\s?(?=[\u4e00-\u9fff]{2})/, '').replace(/[，。；;（()）].*/, '');
  const [first = ''] = text.trim().split(/(?<![A-Za-z.])\s|\s(?![A-Za-z])/);
  const names = leadingNames(text);
  // A name that runs on into its bearer's post.
  const titled =
    /^([\u4e00-\u9fff]{2,3}?)(?:[系为]|北京|上海|中国|国家|中央|[\u4e00-\u9fff]{2}大学).*(?:教授|研究员|主任|院长|博士|学者)$/.exec(
      first,
    )?.[1];
  if (titled) return titled;
  const author = names.length && !/[、&]/.test(first) ? names.join(' ') : first.split(/[、&]/).join(' ');
  return author.length > 1 && author.length < 40 && !NOBODY.test(author) ? author : undefined;
}

function firstOf<T>(items: T[], read: (item: T) => string | undefined): string | undefined {
  for (const item of items) {
    const found = read(item);
    if (found) return found;
  }
  return undefined;
}

/** The byline of a Chinese article. Editors (编辑, 责编) and photographers are not its authors. */
export function chineseByline({ notes, story }: Frame): string | undefined {
  const short = notes.filter(({ line }) => !isSentence(line) || /^.{0,40}作者[:：]/.test(line.text));
  const head = short.filter(({ place }) => place !== 'after');
  const tail = short.filter(({ place }) => place === 'after');
  const reporter = ({ text, line }: Note): string | undefined =>
    line.isLink && line.size > 30
      ? undefined
      : namesIn(text.replace(/\s(?:[来來]源|[责責]任|[编編][辑輯]).*/, ''), REPORTER_LINE);
  const opening = story.slice(0, 6).filter(({ size }) => size > 15);
  const labelled = firstLabelled(head, AUTHOR_LABEL, cleanChineseAuthor);
  if (labelled && !/[网網报報社]$/.test(labelled)) return labelled;
  return (
    firstOf(head, reporter) ??
    firstOf(opening, ({ text }) =>
      PHOTO_CREDIT.test(text.slice(-8)) ? undefined : namesIn(text.slice(0, EDGE_LENGTH), OPENINGS),
    ) ??
    firstLabelled(tail, AUTHOR_LABEL, cleanChineseAuthor) ??
    firstOf(story.slice(-4).reverse(), ({ text }) => namesIn(text.slice(-EDGE_LENGTH), SIGNATURES)) ??
    firstOf(tail.slice(0, 6), reporter) ??
    labelled ??
    firstOf(story.slice(0, 2), ({ text }) => (text.split(/[\s、]/).every(isPersonalName) ? text : undefined))
  );
}
