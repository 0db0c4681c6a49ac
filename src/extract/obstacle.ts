import type { Outline } from './article/index.ts';
import type { Page } from './dom/index.ts';

/** Why a page has nothing to read. This is the `reason` of an `other` reading. */
export type Obstacle = 'error' | 'login' | 'challenge' | 'script' | 'redirect' | 'empty';

/** An article about an outage or a password has more to say than any error page or wall. */
const MAX_NOTICE_PROSE = 500;
const MAX_NOTICE_TITLE = 60;
/** Beside more linked titles than this, a plea to sign in is only a banner over a list. */
const MAX_NOTICE_LINKS = 400;

const NOTICES: [Obstacle, RegExp][] = [
  [
    'challenge',
    /just a moment|checking your browser|attention required|are you a (?:robot|human)|verify (?:that )?you are (?:a )?human|captcha|unusual traffic|(?:安全|人[机機]|滑[动块])[验驗][证證]|[环環]境[异異]常|完成[验驗][证證]|[访訪][问問][过過][于於][频頻]繁/i,
  ],
  [
    'error',
    /^\W*(?:error|http)?\W*(?:40[0-4]|410|50[0-4])(?![\d.,%]\d|\d|\s?[\u4e00-\u9fff](?![误誤面不到]))(?:$|\W*(?:error|page|not|forb|bad|serv|inter|gate|[\u4e00-\u9fff])|\s?[-|:_])|not found|(?:page|article|content|story).{0,30}(?:(?:not|n.t) (?:be found|exist|available)|no longer (?:exists|available)|has been (?:removed|deleted))|(?:can.?t|cannot|couldn.t) find (?:the|that|this) page|access denied|^forbidden$|^error$|bad gateway|service (?:temporarily )?unavailable|internal server error|under maintenance|nicht gefunden|(?:[页頁]面|[网網][页頁]|文章|[内內]容|帖子|主[题題]|稿件|信息).{0,12}(?:不存在|找不到|未找到|[没沒]有?找到|[删刪]除|不[见見]了|走[丢丟]|已[过過]期|已下[线線]|[无無]法(?:查看|[访訪][问問]|[显顯]示))|找不到.{0,8}(?:[页頁]|文章)|^出[错錯][了啦]|^(?:系[统統])?[错錯][误誤](?:提示|[页頁]面)?$|(?:[网網]站|系[统統])(?:正在)?[维維][护護]中/i,
  ],
  [
    'login',
    /^(?:please )?(?:log|sign) ?(?:in|on)\b(?:$|\W{2}| to| or| with| required)|(?:log|sign) ?in to (?:continue|view|read|see)|(?:must|need to) (?:be )?(?:log|sign)(?:ged|ed)?[ -]in(?! to (?:post|comment|leave|reply))|^anmelden$|^.{0,4}登[录錄入陆]$|[请請]先?登[录錄入陆](?![后後]?.{0,3}[评評回留])|登[录錄入陆][后後](?:才|方|即)?[能可]?以?(?:查看|[继繼][续續]|[阅閱][读讀]|[访訪][问問]|[浏瀏][览覽])|[尚还]未登[录錄入]|[没沒]有[权權]限/i,
  ],
  [
    'script',
    /(?:enable|requires?|turn on|activate) javascript|javascript (?:is )?(?:required|disabled|enabled)|(?:[启啟]用|[开開][启啟])\s?javascript/i,
  ],
];

function noticeIn(texts: (string | undefined)[]): Obstacle | undefined {
  for (const text of texts) {
    const found = text && NOTICES.find(([, pattern]) => pattern.test(text.slice(0, 200)));
    if (found) return found[0];
  }
  return undefined;
}

/** An error page, a wall or a challenge that says what it is, in its title or its few lines of text. */
export function statedObstacle(
  page: Page,
  { headline, story, lines }: Outline,
  prose: number,
  linked: number,
): Obstacle | undefined {
  if (prose > MAX_NOTICE_PROSE) return undefined;
  const headings = lines.filter(({ heading, isLink }) => heading === 1 && !isLink).slice(0, 2);
  const titles = [
    ...page.title.split(/\s[-|–]\s|[_|]|-(?=[^\0-\x7f])/, 2),
    headline?.text,
    ...headings.map(({ text }) => text),
  ];
  const isBare = linked < MAX_NOTICE_LINKS && (lines.length < 60 || story.length < 4);
  return noticeIn([
    ...titles.filter((title) => title && title.length <= MAX_NOTICE_TITLE),
    ...(isBare && prose < MAX_NOTICE_PROSE / 2 ? story.slice(0, 4).map(({ text }) => text) : []),
  ]);
}

/** Why a page with neither a story nor a list has none. */
export function silentObstacle(page: Page): Obstacle {
  if (page.all('input').some((input) => input.attr('type')?.toLowerCase() === 'password')) return 'login';
  if (/url\s*=/i.test(page.meta('refresh') ?? '')) return 'redirect';
  return page.all('script').length ? 'script' : 'empty';
}
