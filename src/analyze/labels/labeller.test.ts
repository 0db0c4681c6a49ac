import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogueOf } from '../../domain/category.ts';
import { segmentDocument } from '../../text/segment.ts';
import { prepareInstall } from './install.ts';
import { createLabeller } from './labeller.ts';
import { trainModel } from './trained.ts';

const shipped = createLabeller();
const subject = (title: string, section?: string) => ({ segmented: segmentDocument({ title }), section });
const taught = (rows: Record<string, string>) =>
  Object.entries(rows).map(([title, label]) => ({ ...subject(title), label }));

/** None of these is among the shipped examples. */
const FRESH = [
  [
    'politics',
    'integrity',
    '原副市长涉嫌严重违纪违法被开除党籍',
    'A minister faces an ethics committee over bribery and lobbying',
  ],
  [
    'world',
    'diplomacy',
    '外交部召见大使，双方商定峰会前再举行会谈',
    'The ambassador is summoned before a summit on the treaty',
  ],
  [
    'society',
    'crime',
    '警方捣毁一个盗窃团伙，五名嫌疑人被刑拘',
    'Detectives arrest a suspect after a stabbing and robbery',
  ],
  ['finance', 'stocks', '沪指尾盘跳水，近百只个股跌停', 'Wall Street closes lower as a sell-off hits the Nasdaq'],
  ['property', 'renting', '毕业季房租上涨，租客与房东矛盾增多', 'Renters fight evictions as landlords raise the rent'],
  [
    'tech',
    'security',
    '勒索软件利用漏洞传播，厂商紧急发布补丁',
    'Ransomware spreads through phishing emails after a data breach',
  ],
  [
    'auto',
    'electric-cars',
    '高速服务区充电桩翻倍，电动车不再排队',
    'Charging stations lag behind sales of electric vehicles',
  ],
  [
    'education',
    'study-abroad',
    '雅思成绩要求提高，留学申请更难了',
    'International students wait months for student visas',
  ],
  ['jobs', 'pay', '多地上调最低工资，年终奖却在缩水', 'Staff win a pay rise and longer parental leave'],
  ['health', 'epidemics', '疾控中心通报登革热病例，提醒防蚊', 'A cholera outbreak spreads as vaccines run short'],
  ['environment', 'pollution', '化工厂偷排废水，下游水质严重超标', 'Smog and toxic waste blight the delta'],
  ['culture', 'books', '诗人的散文集出版，书店举办朗读会', 'The poet publishes a memoir and a book of essays'],
  [
    'entertainment',
    'television',
    '古装剧开播三天，收视率登顶',
    'The sitcom returns for ten episodes with a new showrunner',
  ],
  [
    'sports',
    'basketball',
    '他砍下三十分十篮板，率队挺进季后赛',
    'A late three-pointer lifts the Celtics in the NBA playoffs',
  ],
  [
    'games',
    'console-games',
    '任天堂公布掌机新作，手柄同步发售',
    'A remaster of the platformer comes to Xbox and PlayStation',
  ],
  ['military', 'navy', '新型驱逐艦與潛艇編隊出海', 'Two warships shadow a submarine during naval drills'],
  ['travel', 'hotels', '海边民宿和度假村客房提前订满', 'The best hostels and guesthouses for a weekend getaway'],
  [
    'fashion',
    'beauty',
    '秋冬口红和粉底怎么挑，妆容更持久',
    'The mascara and concealer worth a place in your makeup bag',
  ],
  ['home', 'furniture', '实木沙发和茶几怎么搭，窗帘选什么颜色', 'Choosing a sofa, rug and curtains for a narrow room'],
] as const;

test.each(FRESH)('the shipped model finds %s and %s in both languages', (category, subcategory, ...titles) => {
  for (const title of titles) expect(shipped.label(subject(title))).toMatchObject({ category, subcategory });
});

test('any text gets a category, and a subcategory of it', async () => {
  const catalogue = catalogueOf();
  const words = fc.array(fc.constantFrom('足球', '股', '场', 'white', 'house', '-', 'constructor', '😀', '\n'));
  await fc.assert(
    fc.property(words, (parts) => {
      const { category, subcategory } = shipped.label(subject(parts.join(' '), parts[0]));
      const codes = catalogue.find(({ code }) => code === category)?.subcategories.map(({ code }) => code);
      expect(codes).toContain(subcategory);
    }),
  );
});

test('a section settles a doubtful text, but not a clear one', () => {
  expect(shipped.label(subject('他终于开口了', '体育频道')).category).toBe('sports');
  expect(shipped.label(subject('What happens next', 'Home > Business News')).category).toBe('finance');
  expect(
    shipped.label(subject('沪指尾盘跳水，近百只个股跌停，创业板成交额萎缩。北向资金减持蓝筹，散户担心熊市来临', '体育'))
      .category,
  ).toBe('finance');
});

test("a user's seeds make a category, however the text is segmented", () => {
  const own = createLabeller({ entries: [{ code: 'pets', name: {}, seeds: ['猫粮', 'Dog Walker'], own: true }] });
  for (const title of ['进口貓糧涨价', 'Dog-walkers raise their prices'])
    expect(own.label(subject(title))).toMatchObject({ category: 'pets', subcategory: 'pets-general' });
  expect(own.label(subject(FRESH[3][2])).category).toBe('finance');
});

test('an installed model gives codes for labels that were written as names', () => {
  const { file } = trainModel(
    'category',
    taught({ 甲队赢球: '体育', 乙队赢球: '体育', 门店开业: '门店', 门店关闭: '门店' }),
  );
  const installed = createLabeller({ category: { installed: prepareInstall(file).file } });
  expect(['丙队赢球', '门店装修'].map((title) => installed.label(subject(title)).category)).toEqual(['sports', '门店']);
});

test('a sentiment model with other labels cannot be installed', () => {
  const { file } = trainModel('sentiment', taught({ great: 'joy', awful: 'negative' }));
  expect(() => prepareInstall(file)).toThrow('must be negative, neutral or positive');
});
