import { expect, test } from 'vitest';
import { FETCHED_AT } from '../../../test/support/cases.ts';
import { extract } from '../index.ts';

const FIRST = '市水务局周二表示，青川河下游的清淤工程已经完成，沿岸三个街道今年汛期将不再需要临时转移居民。';
const LAST = '工程历时八个月，共清理淤泥十二万立方米，并加固了四公里堤岸。下一步将修建沿河步道。';

/** Each row is what a page writes there, then the author and the source, with `-` for none. */
const FORMS = {
  header: `
    2024-03-05 14:30:12　来源: <a href="/">青川日报</a> <a href="/r">举报</a> | - | 青川日报
    2024-03-05 14:30:12　来源: 青川日报(青川) | - | 青川日报(青川)
    发布时间：2024-03-05 信息来源：市水务局办公室 浏览次数：312 | - | 市水务局办公室
    时间：2024-03-05 【来源：青川日报】【作者：周小禾】【字体：大 中 小】 | 周小禾 | 青川日报
    2024-03-05 来源：青川日报作者：周小禾编辑：林大川 | 周小禾 | 青川日报
    2024-03-05 作者：周小禾,陈雨 出处：青川日报 | 周小禾 陈雨 | 青川日报
    2024-03-05 作者：周小禾；陈雨 稿件来源：青川日报 | 周小禾 陈雨 | 青川日报
    2024-03-05 作者：周小禾/陈雨 | 周小禾 陈雨 | -
    2024-03-05 作　者：周　禾 来　源：青川日报 | 周禾 | 青川日报
    2024-03-05 作者：本报记者 周小禾 来源：青川日报 | 周小禾 | 青川日报
    2024-03-05 作者：佚名 来源：未知 点击：12 | - | -
    2024-03-05 作者：admin 来源：本站 | - | 本站
    2024-03-05 来源： 作者： 编辑：林大川 | - | -
    2024-03-05 来源：<span></span> 浏览量：312 | - | -
    2024-03-05 来源：Qingchuan Daily 作者：Mara Quill | Mara Quill | Qingchuan Daily
    2024-03-05 来源：《青川日报》2024年3月5日第2版 | - | 青川日报
    2024-03-05 来源：“青川发布”微信公众号 | - | “青川发布”微信公众号
    2024-03-05 来源：青川网 - 青川日报 | - | 青川网-青川日报
    2024-03-05 来源：21世纪青川报道 | - | 21世纪青川报道
    2024-03-05 供稿：市水务局 撰稿人：周小禾 审核：林大川 | 周小禾 | 市水务局
    2024-03-05 发布者：林大川 文章作者：周小禾 文章来源：青川日报 | 周小禾 | 青川日报
    2024-03-05 责任编辑：林大川 摄影记者：陈雨 | - | -
    2024-03-05 青川新闻记者 周小禾 实习生 陈雨 | 周小禾 陈雨 | -
    2024-03-05 14:30 青川日报 周小禾 | 周小禾 | 青川日报
    2024-03-05 14:30 <a href="/s">青川日报</a> / 記者周小禾／台北即時報導 | 周小禾 | 青川日报
    <span class="source">青川時報</span> <a href="/reporter/7">周小禾</a> 14:30 2024/03/05 | 周小禾 | 青川時報
    2024-03-05 撰文：周小禾 陳雨 | 周小禾 陳雨 | -
    2024-03-05 文 / 周小禾 | 周小禾 | -
    2024-03-05 <span>来源</span><span>青川日报</span> <span>作者</span><span>周小禾</span> | 周小禾 | 青川日报
    2024-03-05 <span class="author">周小禾</span> <span class="editor">编辑 林大川</span> | 周小禾 | -
    2024-03-05 14:30 <a href="/tech">科技</a> <a href="/app">下载客户端</a> | - | -`,
  opening: `
    新华社青川3月5日电（记者周小禾、陈雨）<text> | 周小禾 陈雨 | -
    青川网3月5日电 (周小禾 陈雨)<text> | 周小禾 陈雨 | -
    青川网讯（周小禾）<text> | 周小禾 | -
    本报青川3月5日电&nbsp;&nbsp;（记者周禾）<text> | 周禾 | -
    【青川网报道 记者 周小禾】<text> | 周小禾 | -
    【青川时报驻法国特派记者 周小禾 青川时报记者 陈雨】<text> | 周小禾 陈雨 | -
    青川晚报讯（全媒体记者 周小禾 摄影报道）<text> | 周小禾 | -
    青川晚报讯 记者周小禾、通讯员陈雨报道：<text> | 周小禾 陈雨 | -
    青川晚报讯 记者 周小禾 <text> | 周小禾 | -
    〔記者周小禾／台北報導〕<text> | 周小禾 | -
    〔編譯周小禾／綜合報導〕<text> | 周小禾 | -
    〔即時新聞／綜合報導〕<text> | - | -
    （青川社記者歐陽小禾華盛頓5日專電）<text> | 歐陽小禾 | -
    （青川社記者周禾布魯塞爾5日專電）<text> | 周禾 | -
    【青川網2024年03月05日訊】（青川網記者周小禾綜合報導）<text> | 周小禾 | -
    記者周小禾／台北報導<p><text> | 周小禾 | -
    記者周小禾、陳雨／綜合報導<p><text> | 周小禾 陳雨 | -
    社會中心／周小禾報導<p><text> | 周小禾 | -
    國際中心／綜合報導<p><text> | - | -
    文｜周小禾<p>编辑｜林大川<p><text> | 周小禾 | -
    作者 &#124; 周小禾 编辑 &#124; 林大川<p>来源 &#124; 青川日报<p><text> | 周小禾 | 青川日报
    ■本报记者 周小禾<p><text> | 周小禾 | -
    每经记者 周小禾 每经编辑 林大川<p><text> | 周小禾 | -
    本报记者 周小禾 青川报道<p><text> | 周小禾 | -
    周小禾 陈雨<p><text> | 周小禾 陈雨 | -
    记者从市水务局了解到，<text> | - | -
    （原标题：记者走访青川河）<p><text> | - | -`,
  ending: `
    <text>（记者 周小禾） | 周小禾 | -
    <text>（完） | - | -
    <text>（周小禾）（完） | 周小禾 | -
    <text>（青川社） | - | -
    <text>（总台记者 周小禾 陈雨） | 周小禾 陈雨 | -
    <text>（文/周小禾 图/陈雨） | 周小禾 | -
    <text>（周小禾/文） | 周小禾 | -
    <text>（编译/周小禾） | 周小禾 | -
    <text>（市水务局 周小禾） | 周小禾 | -
    <text>（周小禾／台北報導） | 周小禾 | -
    <text>（編輯：林大川）1130305 | - | -
    <text>（来源：青川日报） | - | 青川日报
    <text><p>青川晚报记者 周小禾<p>编辑 林大川 校对 陈雨 | 周小禾 | -
    <text><p>（作者系青川大学教授） | - | -
    <text><p>（作者单位：青川大学） | - | -
    <text><p>本文来源：青川日报 作者：周小禾 责任编辑：林大川_NB1234 | 周小禾 | 青川日报
    <text><p>【编辑:林大川】 | - | -
    <text><p>数据来源：市水务局 | - | -`,
};

function read(place: string, written: string) {
  const header = place === 'header' ? written : '2024-03-05 14:30';
  const first = place === 'opening' ? written.replace('<text>', FIRST) : FIRST;
  const last = place === 'ending' ? written.replace('<text>', LAST) : LAST;
  const html = `<title>青川河清淤完工</title><h1>青川河清淤完工</h1><div>${header}</div><div><p>${first}<p>${FIRST}<p>${last}</div>`;
  return extract({ bytes: Buffer.from(html), fetchedAt: FETCHED_AT }).reading;
}

const rows = Object.entries(FORMS).flatMap(([place, table]) =>
  table
    .trim()
    .split('\n')
    .map((row) => [place, ...row.trim().split(' | ')] as [string, string, string, string]),
);

test.each(rows)('%s: %s', (place, written, author, source) => {
  const found = { author: '-', source: '-', ...JSON.parse(JSON.stringify(read(place, written))) };
  expect([found.author, found.source]).toEqual([author, source]);
});
