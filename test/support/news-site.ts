import iconv from 'iconv-lite';
import { onTestFinished } from 'vitest';
import { type SitePage, startSite } from './site.ts';

const PLACES = ['青岚', '望川', '云栖', '白鹭', '石桥', '临溪', '南屏'];
const WORKS = ['图书馆', '跨河大桥', '湿地公园', '社区医院', '轨道环线'];

/** An invented article, which is a day older for each lower number. */
export function newsArticle(n: number) {
  const [place, work] = [PLACES[n % PLACES.length], WORKS[n % WORKS.length]];
  const day = new Date(Date.UTC(2024, 0, n)).toISOString().slice(0, 10);
  return {
    path: `/news/${day.replaceAll('-', '')}/${1000 + n}.html`,
    title: `${place}市第${n}座${work}今日正式启用`,
    published: `${day}T09:30:00+08:00`,
    source: `${place}日报`,
    text: [
      `本报讯，${place}市第${n}座${work}今天上午正式启用，周边三个街道的居民一早就赶来参观，现场秩序井然。`,
      `据建设单位介绍，该项目历时${n + 6}个月建成，总投资约${n * 3}千万元，施工期间没有发生安全事故，质量验收一次通过。`,
      `住在附近的王镕先生说，过去办事要绕很远的路，现在步行十分钟就能到。有关部门表示，将根据使用情况继续完善配套设施。`,
    ].join('\n'),
  };
}

export type NewsArticle = ReturnType<typeof newsArticle>;

function layout(title: string, main: string) {
  return `<!doctype html><html><head><meta http-equiv="Content-Type" content="text/html; charset=gbk">
<title>${title}_示例新闻网</title></head><body>
<div class="nav"><a href="/">首页</a> <a href="/about.html">关于我们</a> <a href="/login">登录</a></div>
${main}<div class="footer">版权所有 示例新闻网 未经许可不得转载</div></body></html>`;
}

export function articleHtml({ title, published, source, text }: NewsArticle) {
  const shown = published.replace(/(\d+)-(\d+)-(\d+)T(\d+:\d+).*/, '$1年$2月$3日 $4');
  const body = text.split('\n').map((paragraph) => `<p>${paragraph}</p>`);
  return layout(
    title,
    `<div class="main"><h1>${title}</h1><div class="info">${shown} 来源：${source}</div><div class="content">${body.join('')}</div></div>`,
  );
}

const listPath = (page: number) => (page === 1 ? '/news/' : `/news/index_${page}.html`);

/** A paged news list in GBK, newest first, that closes with the current test. `publish` adds articles to its top. */
export async function startNewsSite(count: number, extra: Record<string, SitePage> = {}) {
  const PER_PAGE = 10;
  const site = await startSite(extra);
  onTestFinished(site.close);
  const articles: NewsArticle[] = [];

  function publish(more: number) {
    for (let i = 0; i < more; i++) articles.unshift(newsArticle(articles.length + 1));
    for (const article of articles.slice(0, more))
      site.pages.set(article.path, iconv.encode(articleHtml(article), 'gbk'));
    for (let page = 1; (page - 1) * PER_PAGE < articles.length; page++) {
      const items = articles
        .slice((page - 1) * PER_PAGE, page * PER_PAGE)
        .map(
          ({ path, title, published }) =>
            `<li><a href="${path}">${title}</a><span>${published.slice(0, 10)}</span></li>`,
        );
      const next = page * PER_PAGE < articles.length ? `<a href="${listPath(page + 1)}">下一页</a>` : '';
      const html = layout('本地新闻', `<ul class="list">${items.join('')}</ul><div class="pages">${next}</div>`);
      site.pages.set(listPath(page), iconv.encode(html, 'gbk'));
    }
  }

  publish(count);
  return { ...site, articles, publish, list: site.url(listPath(1)) };
}
