import { isPersonalName, leadingNames } from './chinese-names.ts';
import type { Frame, Note } from './frame.ts';
import { firstLabelled } from './labels.ts';

const pattern = (parts: TemplateStringsArray, ...values: string[]): RegExp => new RegExp(String.raw(parts, ...values));

const HAN = '\u4e00-\u9fff';
const WRITER = '(?:[记記]者|通[讯訊][员員]|特派[员員]|[评評][论論][员員]|[观觀]察[员員]|[编編][译譯])';
const REPORTS = '[报報][道導]';
const SLASH = '[/／╱∕]';
const OPEN = '[（(【〔[]';
const CLOSE = '[）)】〕\\]]';
const INSIDE = '[^（(【〔）)】〕\\]]';
const NAMES = `([${HAN}、\\s]{2,16})`;
const BY_TEXT = `(?:[图圖][/、]?)?文字?(?:[/、]?[图圖])?`;

const AUTHOR_LABEL = pattern`(?<![图圖片影频])(?:作\s?者|撰[文稿]人?|[执執][笔筆]人?|[记記]者|采写|採訪|(?<![${HAN}])${BY_TEXT})\s?[:：/／╱|｜丨]|(?:^|[\s|])(?:作者|撰文)(?=\s|[${HAN}]{2,3}(?:\s|$))`;
const NOBODY =
  /^(?:未知|佚名|匿名|不详|暂无|无|無|admin|administrator|null|none|管理员|本站|小编|最新文章|.{0,4}作者|[+＋]?[关關][注註]|简介|簡介|专栏|.{0,4}[编編][辑輯])$/i;
/** 李明北京大学教授, where a tag or nothing parts the name from the post. */
const NAME_AND_POST = pattern`^([${HAN}]{2,3}?)(?:[系为]|北京|上海|中国|国家|中央|[${HAN}]{2}大学).*(?:教授|研究员|主任|院长|博士|学者)$`;
const PHOTO_CREDIT = /[摄攝]影?[\s）)]*$|[摄攝]影[记記]者|^[^文]*[/／][摄攝图圖]/;
/** How far into an article's first and last paragraphs a dateline or signature reaches. */
const EDGE_LENGTH = 70;

// In each pattern below, the first group starts with the names.

const OPENINGS = [
  // 本报讯（记者 李明）, （中央社記者李明台北3日電）, 〔記者李明／台北報導〕
  pattern`${OPEN}${INSIDE}{0,16}?${WRITER}[:：]?(${INSIDE}{2,40})`,
  // 【李明／台北報導】
  pattern`^${OPEN}?${NAMES}${SLASH}[^/]{0,10}${REPORTS}`,
  // 东方网记者李明3月5日报道：
  pattern`^[^，。]{0,16}?[记記]者\s?([^，。：]{2,24}?(?:${REPORTS}|[电電讯訊](?![员員])))`,
  // 本报讯 记者 李明 昨天……
  pattern`^[^，。]{0,16}[电電讯訊]\s[^，。\s]{0,6}[记記]者(\s[${HAN}、\s]{2,16})\s`,
  // 中新网3月5日电 (李明)
  pattern`^[^，。]{0,20}[电電讯訊]\s?[（(]${NAMES}[）)]`,
  pattern`[（(](?:作者|文)\s?[:：/／|\s]([^）)]{2,24})`,
];
const SIGNATURES = [
  // （记者 李明）, （文/李明）
  pattern`${OPEN}${INSIDE}{0,16}?(?:${WRITER}|作者|(?<![${HAN}])${BY_TEXT}(?=[\s/／:：]))[:：/／]?(${INSIDE}{2,40})${CLOSE}[^${HAN}]{0,3}$`,
  pattern`(?:^|[。！？”\s])[^。，\s]{0,12}?${WRITER}\s?([^。，：]{2,24})$`,
  // （李明）, （李明／台北報導）, （李明/文）, （市水务局 李明）
  pattern`(?:^|[。！？”」])\s?[（(](?:[${HAN}]{2,14}[局办委部科处院校司报网台社心]\s)?${NAMES}(?:${SLASH}(?:[^）)]{0,10}${REPORTS}|文))?[）)]$`,
];
const REPORTER_LINES = [
  pattern`^[^，。：]{0,24}?${WRITER}([^，。]{2,40})$`,
  // 李明 王芳 報導, 李明／台北報導
  pattern`(?:^|\s)((?:[${HAN}]{2,3}[\s、]{1,2}){0,4}[${HAN}]{2,3})\s?(?:${SLASH}\s?[^/]{0,8}|\s)(?:${REPORTS}|文)(?:\s|$)`,
  // 社會中心／李明報導
  pattern`^[${HAN}]{2,6}${SLASH}([${HAN}、]{2,12}${REPORTS})$`,
  // 李明/中国青年报
  pattern`^${NAMES}${SLASH}[${HAN}“”\s]{2,14}(?:[网網报報社]|新[闻聞]|客户端|公众?号)$`,
  pattern`^[□■◎●○◆]\s?${NAMES}$`,
];
/** 2024-03-05 14:30 中国青年报 李明 */
const AFTER_OUTLET = pattern`\d\s[${HAN}]{2,10}[网網报報社]\s${NAMES}$`;

function firstOf<T>(items: T[], read: (item: T) => string | undefined): string | undefined {
  for (const item of items) {
    const found = read(item);
    if (found) return found;
  }
  return undefined;
}

function namesIn(text: string, patterns: RegExp[]): string | undefined {
  return firstOf(patterns, (each) => {
    const match = each.exec(text);
    return match?.[1] && !PHOTO_CREDIT.test(match[0]) ? leadingNames(match[1]).join(' ') : undefined;
  });
}

/** After a label anything may be a name: a pen name, an account or a department. */
export function cleanChineseAuthor(value: string): string | undefined {
  const text = value
    .replace(/^.{0,12}?[记記]者\s?(?=[\u4e00-\u9fff]{2})/, '')
    .replace(/[，；;/／]/g, ',')
    .replace(/[。（()）].*/, '');
  const [first = ''] = text.trim().split(/,|(?<![A-Za-z.])\s|\s(?![A-Za-z])/);
  const names = leadingNames(text);
  const isNames = names.length > 0 && !/[、&]/.test(first);
  const author = NAME_AND_POST.exec(first)?.[1] ?? (isNames ? names : first.split(/[、&]/)).join(' ');
  return author.length > 1 && author.length < 40 && !NOBODY.test(author) ? author : undefined;
}

function inReporterLine({ text, line }: Note): string | undefined {
  if (line.isLink && line.size > 30) return undefined;
  return namesIn(text.replace(/\s(?:[来來]源|[责責]任|[编編][辑輯]).*/, ''), REPORTER_LINES);
}

function inOpening({ text }: { text: string }): string | undefined {
  return PHOTO_CREDIT.test(text.slice(-8)) ? undefined : namesIn(text.slice(0, EDGE_LENGTH), OPENINGS);
}

function inSignature({ text }: { text: string }): string | undefined {
  return namesIn(text.slice(-EDGE_LENGTH).replace(/\s?[（(]完[）)]$/, ''), SIGNATURES);
}

/** The byline of a Chinese article. Editors (编辑, 责编) and photographers are not its authors. */
export function chineseByline({ notes, story }: Frame): string | undefined {
  const short = notes.filter(({ line }) => !line.isSentence || /^.{0,40}作者[:：]/.test(line.text));
  const head = short.filter(({ place }) => place !== 'after');
  const tail = short.filter(({ place }) => place === 'after');
  const labelled = firstLabelled(head, AUTHOR_LABEL, cleanChineseAuthor);
  // The author field often holds the paper's name, while the text names the reporter.
  if (labelled && !/[网網报報社]$/.test(labelled)) return labelled;
  return (
    (firstOf(head, inReporterLine) ??
      firstOf(story.slice(0, 6), inOpening) ??
      firstLabelled(tail, AUTHOR_LABEL, cleanChineseAuthor) ??
      firstOf(story.slice(-4).reverse(), inSignature) ??
      firstOf(tail.slice(0, 6), inReporterLine) ??
      labelled ??
      firstOf(head, ({ text }) => namesIn(text, [AFTER_OUTLET]))
        ?.split(' ')
        .filter(isPersonalName)
        .join(' ') ??
      firstOf(story.slice(0, 2), ({ text }) => (text.split(/[\s、]/).every(isPersonalName) ? text : undefined))) ||
    undefined
  );
}
