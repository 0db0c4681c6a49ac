import type { Pack } from './packs.ts';

type Row = [name: string, url: string, tier: number];

function pack(id: string, en: string, zh: string, rows: Row[]): Pack {
  return { id, title: { en, zh }, sources: rows.map(([name, url, tier]) => ({ name, url, tier })) };
}

/** Feeds where the publisher keeps one up, and otherwise the front page or list, from which the crawler finds the rest. */
export const SHIPPED_PACKS: Pack[] = [
  pack('zh-news', 'Chinese news', '中文综合新闻', [
    ['新华网', 'https://www.news.cn/', 1],
    ['人民网', 'http://www.people.com.cn/', 1],
    ['央视网新闻', 'https://news.cctv.com/', 1],
    ['央广网', 'https://news.cnr.cn/', 1],
    ['中国新闻网', 'https://www.chinanews.com.cn/rss/scroll-news.xml', 1],
    ['光明网', 'https://news.gmw.cn/', 1],
    ['中国青年网', 'https://news.youth.cn/', 2],
    ['澎湃新闻', 'https://www.thepaper.cn/', 2],
    ['新京报', 'https://www.bjnews.com.cn/', 2],
    ['新浪新闻', 'https://news.sina.com.cn/', 3],
    ['网易新闻', 'https://news.163.com/', 3],
    ['凤凰网资讯', 'https://news.ifeng.com/', 3],
  ]),
  pack('zh-business', 'Chinese business and technology', '中文财经与科技', [
    ['中国经济网', 'http://www.ce.cn/', 1],
    ['证券时报', 'https://www.stcn.com/', 2],
    ['第一财经', 'https://www.yicai.com/news/', 2],
    ['21 经济网', 'https://www.21jingji.com/', 2],
    ['每日经济新闻', 'https://www.nbd.com.cn/', 2],
    ['界面新闻', 'https://www.jiemian.com/', 2],
    ['36 氪', 'https://36kr.com/feed', 3],
    ['钛媒体', 'https://www.tmtpost.com/feed', 3],
    ['IT 之家', 'https://www.ithome.com/rss/', 3],
    ['爱范儿', 'https://www.ifanr.com/feed', 3],
  ]),
  pack('zh-regulators', 'Chinese regulators', '中国监管机构', [
    ['中国政府网', 'https://www.gov.cn/', 1],
    ['国家市场监督管理总局', 'https://www.samr.gov.cn/', 1],
    ['中国证券监督管理委员会', 'https://www.csrc.gov.cn/', 1],
    ['中国人民银行', 'https://www.pbc.gov.cn/', 1],
    ['国家互联网信息办公室', 'https://www.cac.gov.cn/', 1],
    ['工业和信息化部', 'https://www.miit.gov.cn/', 1],
    ['国家发展和改革委员会', 'https://www.ndrc.gov.cn/xwdt/xwfb/', 1],
    ['生态环境部', 'https://www.mee.gov.cn/ywdt/', 1],
  ]),
  pack('zh-consumer', 'Chinese consumer affairs', '中文消费维权', [
    ['中国消费者协会', 'https://www.cca.org.cn/', 1],
    ['市场监管总局缺陷产品召回技术中心', 'https://www.samrdprc.org.cn/', 1],
    ['中国消费网', 'https://www.ccn.com.cn/', 2],
    ['中国质量新闻网', 'https://www.cqn.com.cn/', 2],
    ['食品伙伴网资讯', 'https://news.foodmate.net/', 3],
    ['车质网', 'https://www.12365auto.com/', 3],
  ]),
  pack('en-news', 'English news', '英文综合新闻', [
    ['BBC News', 'https://feeds.bbci.co.uk/news/rss.xml', 1],
    ['The Guardian', 'https://www.theguardian.com/world/rss', 1],
    ['NPR', 'https://feeds.npr.org/1001/rss.xml', 1],
    ['Al Jazeera', 'https://www.aljazeera.com/xml/rss/all.xml', 1],
    ['Deutsche Welle', 'https://rss.dw.com/rdf/rss-en-all', 1],
    ['France 24', 'https://www.france24.com/en/rss', 2],
    ['CBS News', 'https://www.cbsnews.com/latest/rss/main', 2],
    ['China Daily', 'https://www.chinadaily.com.cn/', 2],
    ['South China Morning Post', 'https://www.scmp.com/rss/91/feed', 2],
  ]),
  pack('en-business', 'English business and technology', '英文财经与科技', [
    ['BBC Business', 'https://feeds.bbci.co.uk/news/business/rss.xml', 1],
    ['The Guardian: Business', 'https://www.theguardian.com/business/rss', 1],
    ['CNBC', 'https://www.cnbc.com/id/100003114/device/rss/rss.html', 2],
    ['TechCrunch', 'https://techcrunch.com/feed/', 3],
    ['Ars Technica', 'https://feeds.arstechnica.com/arstechnica/index', 3],
    ['The Verge', 'https://www.theverge.com/rss/index.xml', 3],
  ]),
  pack('en-regulators', 'US and UK regulators', '美英监管机构', [
    ['US Federal Trade Commission', 'https://www.ftc.gov/feeds/press-release.xml', 1],
    ['US Securities and Exchange Commission', 'https://www.sec.gov/news/pressreleases.rss', 1],
    ['US Federal Reserve', 'https://www.federalreserve.gov/feeds/press_all.xml', 1],
    [
      'US Food and Drug Administration',
      'https://www.fda.gov/about-fda/contact-fda/stay-informed/rss-feeds/press-releases/rss.xml',
      1,
    ],
    ['UK Financial Conduct Authority', 'https://www.fca.org.uk/news/rss.xml', 1],
    [
      'UK Competition and Markets Authority',
      'https://www.gov.uk/government/organisations/competition-and-markets-authority.atom',
      1,
    ],
  ]),
  pack('en-consumer', 'English consumer affairs', '英文消费维权', [
    ['US product recalls (CPSC)', 'https://www.cpsc.gov/Newsroom/CPSC-RSS-Feed/Recalls-RSS', 1],
    [
      'US food and drug recalls (FDA)',
      'https://www.fda.gov/about-fda/contact-fda/stay-informed/rss-feeds/recalls/rss.xml',
      1,
    ],
    ['US consumer protection (FTC)', 'https://www.ftc.gov/feeds/press-release-consumer-protection.xml', 1],
    ['US Consumer Financial Protection Bureau', 'https://www.consumerfinance.gov/about-us/newsroom/feed/', 1],
    ['Which?', 'https://www.which.co.uk/news', 2],
    ['Food Safety News', 'https://www.foodsafetynews.com/', 3],
  ]),
];
