import { expect, test } from 'vitest';
import { pick } from '../../demo/dice.ts';
import { discoverWords } from './discover.ts';
import { checkWords, readWordList } from './word-list.ts';

const WORDS =
  `企业 市场 发布 产品 记者 表示 增长 用户 技术 服务 城市 项目 计划 投资 合作 研究 学校 医院 交通 天气 比赛 电影
  农业 银行 价格 质量 安全 会议 政策 居民 工厂 订单 出口 消费 旅游 文化 能源 环境 数据 网络`.split(/\s+/);

test('planted names are learnt; a notice that recurs, and a name in too few documents, are not', () => {
  const names = ['澜曜', '珩沐岚', '骁璟翎禾'];
  const texts = Array.from({ length: 400 }, (_, n) => {
    const words = Array.from({ length: 60 }, (_, at) => pick(`${n} ${at}`, WORDS) + (at % 10 === 9 ? '，' : ''));
    if (n < 30) words.splice(n + 3, 0, names[n % 3]!);
    if (n > 396) words.splice(4, 0, '霁鲸');
    return `${words.join('')}。责编：邝珏琨`;
  });
  expect(
    discoverWords(texts)
      .map(({ word }) => word)
      .sort(),
  ).toEqual(names.sort());
});

test.each([
  '星澜\n元宇宙\n',
  '星瀾\r\n\r\n 元宇宙 \r\n星澜',
  '星澜，元宇宙',
  '星澜、元宇宙；',
  '# 品牌\n星澜 300 nz\n元宇宙 20',
  '我的词表,,\n序号,词语,备注\n1,"星澜",品牌名\n,,\n2,元宇宙,概念',
  'word\tcount\n星澜\t3\n元宇宙\t4',
  'Word,Note\n星澜,品牌名\n元宇宙,概念',
])('a word list saved as %j', (list) => {
  expect(readWordList(list).words).toEqual(['星澜', '元宇宙']);
});

test('what cannot be a word is named', () => {
  expect(readWordList('星澜\nTesla').skipped).toEqual(['Tesla']);
  expect(checkWords([' ５G基站'])).toEqual(['5g基站']);
  expect(() => checkWords(['星澜', '星 澜'])).toThrow('"星 澜" cannot be a word');
});
