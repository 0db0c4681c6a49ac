/** What each field's column may be called, best first. Case, spaces, punctuation and a note in brackets are ignored. */
const NAMES = {
  id: 'id 编号 編號 序号 序號 docid documentid articleid newsid postid 文章id 文章编号 新闻id uuid',
  externalId: 'externalid 原编号',
  kind: 'kind',
  url: 'url link 链接 网址 原文链接 文章链接 新闻链接 原文地址 链接地址 連結 鏈接 網址 articleurl permalink href',
  site: 'site domain 网站 站点 域名 網站 website',
  lang: 'lang language 语言 语种 語言',
  title: 'title headline 标题 標題 文章标题 新闻标题 题目 articletitle newstitle subject',
  text:
    'text content body 正文 内容 內容 內文 文本 全文 正文内容 文章内容 新闻内容 微博正文 微博内容 评论内容 fulltext ' +
    'articletext bodytext maintext articlebody article review comment message 评论 評論 summary description 摘要',
  published:
    'published publishedat publisheddate datepublished publishdate publishtime publicationdate pubdate pubtime ' +
    '发布时间 发布日期 发表时间 发表日期 發布時間 發佈時間 發布日期 發佈日期 發表時間 datetime date 日期 time 时间 時間 timestamp createdat',
  author: 'author byline authors 作者 发布者 发布人 记者',
  source: 'source 来源 來源 文章来源 新闻来源 publisher 媒体 媒体名称',
  image: 'image imageurl 图片 圖片 配图',
  section: 'section 栏目 欄目 版块 频道',
  thread: 'thread',
  views: 'views 阅读数 阅读量 浏览数 浏览量 点击数 点击量',
  replies: 'replies 回复数 回复量 评论数',
  fetchedAt: 'fetchedat 采集时间 抓取时间',
  label: 'label 标签 標籤 class',
  category: 'category 类别 類別 分类 分類',
  sentiment: 'sentiment 情感 情感倾向 倾向 情绪 tone',
} as const;

export type Field = keyof typeof NAMES;

/** In a table, this marks a user's own column whose name would be taken for a field's. */
export const EXTRA_PREFIX = 'extra.';

/** The last column of an exported sheet. A text too long for one cell goes on here, and further to the right. */
export const CONTINUED = 'text (continued)';

const MEANINGS = new Map(
  Object.entries(NAMES).flatMap(([field, names]) =>
    names.split(' ').map((name, rank) => [name, { field: field as Field, rank }] as const),
  ),
);

export function meaningOf(name: string): { field: Field; rank: number } | undefined {
  if (name === CONTINUED) return undefined;
  const plain = name.normalize('NFKC').toLowerCase();
  return MEANINGS.get(plain.replace(/(?<=\S)\s*[([][^()[\]]*[)\]]\s*$/, '').replace(/[^\p{L}\p{N}]/gu, ''));
}

/** The column that holds each field. Of two that could, the better name wins, and the other stays the user's own. */
export type Columns = Partial<Record<Field, string>>;

export function columnsOf(names: string[]): Columns {
  const known = names.flatMap((name) => {
    const meaning = meaningOf(name);
    return meaning ? { name, ...meaning } : [];
  });
  const columns: Columns = {};
  for (const { name, field } of known.sort((a, b) => a.rank - b.rank)) columns[field] ??= name;
  return columns;
}
