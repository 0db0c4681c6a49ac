import { startSite } from './site.ts';

export const BRAND = '青岚汽车';

export const BAD_NEWS = [
  {
    title: '青岚汽车被曝刹车失灵致多人受伤 遭监管部门立案调查',
    text: [
      '青岚汽车近日被曝存在严重质量缺陷，多名车主投诉刹车失灵，已造成三起事故、五人受伤。',
      '车主指责青岚汽车隐瞒缺陷、欺骗消费者，售后推诿，拒绝赔偿，引发强烈不满和愤怒。',
      '监管部门已对青岚汽车立案调查，并责令停售涉事车型。受丑闻影响，公司股价暴跌，亏损进一步扩大。',
    ],
  },
  {
    title: '青岚汽车工厂违法排污被罚两千万元 村民提起诉讼',
    text: [
      '青岚汽车的涂装工厂因长期偷排有毒废水，被生态环境局罚款两千万元，两名负责人被刑事拘留。',
      '下游村民谴责青岚汽车污染河道，导致鱼塘绝收、庄稼枯死，损失惨重，现已向法院起诉。',
      '执法人员还查出青岚汽车伪造排放记录，性质恶劣，该厂已被勒令停产整顿。',
    ],
  },
] as const;

/** A site with a feed, on which a story appears as an article and five reprints. */
export async function startBadNews() {
  const items: string[] = [];
  const site = await startSite({
    '/feed.xml': () => ({
      headers: { 'content-type': 'application/rss+xml' },
      body: `<rss version="2.0"><channel><title>示例新闻网</title>${items.join('')}</channel></rss>`,
    }),
  });

  function publish({ title, text }: (typeof BAD_NEWS)[number]) {
    for (let copy = 0; copy < 6; copy++) {
      const path = `/news/${1000 + items.length}.html`;
      const now = new Date();
      const body = [...text, ...(copy ? [`（本文转载自望川日报，责任编辑：编辑${copy}）`] : [])];
      site.pages.set(
        path,
        `<!doctype html><title>${title}</title><meta property="article:published_time" content="${now.toISOString()}">
        <article><h1>${title}</h1>${body.map((line) => `<p>${line}</p>`).join('')}</article>`,
      );
      items.push(
        `<item><title>${title}</title><link>${site.url(path)}</link><pubDate>${now.toUTCString()}</pubDate></item>`,
      );
    }
  }

  return { ...site, feed: site.url('/feed.xml'), publish };
}
