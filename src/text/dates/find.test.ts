import { describe, expect, it } from 'vitest';
import { findTimes, mayHoldTime, parseTime } from './index.ts';

/** A Wednesday, 12:00 in Beijing. */
const now = Date.parse('2025-06-18T04:00:00Z');

const FORMS: Record<string, [written: string, published: string][]> = {
  zh: [
    ['2024年3月5日 下午2:05', '2024-03-05T14:05:00+08:00'],
    ['2024年03月05日14:30', '2024-03-05T14:30:00+08:00'],
    ['2024年3月5日 星期二 14时30分', '2024-03-05T14:30:00+08:00'],
    ['2024年3月5日（二）上午12:10', '2024-03-05T00:10:00+08:00'],
    ['2024 年 3 月 5 日', '2024-03-05'],
    ['２０２４－０３－０５　１４：３０', '2024-03-05T14:30:00+08:00'],
    ['2024-3-5 9:07:01', '2024-03-05T09:07:01+08:00'],
    ['2024-03-0514:30', '2024-03-05T14:30:00+08:00'],
    ['2024.03.05', '2024-03-05'],
    ['2024 03/05 14:30:11', '2024-03-05T14:30:11+08:00'],
    ['24-3-5 14:30', '2024-03-05T14:30:00+08:00'],
    ['20240305', '2024-03-05'],
    ['03-05 14:30', '2025-03-05T14:30:00+08:00'],
    ['12-31', '2024-12-31'],
    ['2月29日', '2024-02-29'],
    ['3月5日晚上八点半', '2025-03-05T20:30:00+08:00'],
    ['去年3月5日', '2024-03-05'],
    ['二〇二五年四月二十一日', '2025-04-21'],
    ['二○二四年十二月卅一日', '2024-12-31'],
    ['中華民國113年3月5日', '2024-03-05'],
    ['民國九十九年十月十日', '2010-10-10'],
    ['113/03/05', '2024-03-05'],
    ['三月 5, 2024', '2024-03-05'],
    ['5 3月, 2024', '2024-03-05'],
    ['昨天', '2025-06-17'],
    ['前天 08:15', '2025-06-16T08:15:00+08:00'],
    ['今日 09:00', '2025-06-18T09:00:00+08:00'],
    ['周一 09:00', '2025-06-16T09:00:00+08:00'],
    ['3小时前', '2025-06-18T09:00:00+08:00'],
    ['半小時前', '2025-06-18T11:30:00+08:00'],
    ['5 分鐘前', '2025-06-18T11:55:00+08:00'],
    ['两个月前', '2025-04-18'],
    ['刚刚', '2025-06-18T12:00:00+08:00'],
    ['Tue Mar 05 14:30:00 CST 2024', '2024-03-05T14:30:00+08:00'],
  ],
  en: [
    ['2024-03-05T14:30:00.123Z', '2024-03-05T14:30:00Z'],
    ['2024-03-05T14:30-05:00', '2024-03-05T14:30:00-05:00'],
    ['2024-03-05 14:30:00 +0530', '2024-03-05T14:30:00+05:30'],
    ['Tue, 05 Mar 2024 14:30:00 PST', '2024-03-05T14:30:00-08:00'],
    ['Tue, 5 Mar 24 14:30 GMT', '2024-03-05T14:30:00Z'],
    ['Tue Mar 05 2024 14:30:00 GMT+0800', '2024-03-05T14:30:00+08:00'],
    ["Mar 5th '24 at 2:05pm", '2024-03-05T14:05:00Z'],
    ['Sept. 5, 2024, 12:05 a.m. ET', '2024-09-05T00:05:00-04:00'],
    ['2:05 PM ET, Tue March 5, 2024', '2024-03-05T14:05:00-05:00'],
    ['5th of March 2024', '2024-03-05'],
    ['05-Mar-24', '2024-03-05'],
    ['2024-Mar-05', '2024-03-05'],
    ['Tue 5 Mar 2024 14.30 GMT', '2024-03-05T14:30:00Z'],
    ['Dec 24', '2024-12-24'],
    ['03-05-2024, 02:05 PM', '2024-03-05T14:05:00Z'],
    ['25/03/2024', '2024-03-25'],
    ['3/5/24', '2024-03-05'],
    ['2 hrs ago', '2025-06-18T02:00:00Z'],
    ['an hour ago', '2025-06-18T03:00:00Z'],
    ['3mo ago', '2025-03-18'],
    ['2 years, 3 months ago', '2023-06-18'],
    ['Yesterday, 10:02 AM', '2025-06-17T10:02:00Z'],
    ['Monday at 3:14 PM', '2025-06-16T15:14:00Z'],
    ['just now', '2025-06-18T04:00:00Z'],
    ['5. März 2024', '2024-03-05'],
  ],
  'en-GB': [['05/03/2024', '2024-03-05']],
  de: [
    ['05.03.2024, 14:30 Uhr', '2024-03-05T14:30:00Z'],
    ['05.03.24', '2024-03-05'],
    ['5. 3. 2024', '2024-03-05'],
    ['5. Okt. 2024 um 14.30 Uhr', '2024-10-05T14:30:00Z'],
    ['vor 3 Stunden', '2025-06-18T01:00:00Z'],
    ['Gestern, 10:02', '2025-06-17T10:02:00Z'],
  ],
  fr: [
    ['1er février 2024 à 14h30', '2024-02-01T14:30:00Z'],
    ['5 aout 2024', '2024-08-05'],
    ['05/03/2024', '2024-03-05'],
    ['il y a 2 jours', '2025-06-16'],
    ["aujourd'hui à 01:30", '2025-06-18T01:30:00Z'],
  ],
  es: [
    ['5 de marzo de 2024 a las 14:30', '2024-03-05T14:30:00Z'],
    ['hace 1 semana', '2025-06-11'],
  ],
  pl: [['5 października 2024', '2024-10-05']],
  ru: [['5 марта 2024 г. в 14:30', '2024-03-05T14:30:00Z']],
};

describe.each(Object.entries(FORMS))('times in %s', (lang, forms) => {
  it.each(forms)('reads %s', (written, published) => {
    const text = `# ${written} # 7`;
    const found = findTimes(text, { now, lang });
    expect(found.map((time) => [text.slice(time.start, time.end), time.published])).toEqual([[written, published]]);
    expect(parseTime(written, { now, lang })?.published).toBe(published);
    expect(mayHoldTime(written, lang)).toBe(true);
  });
});

describe('findTimes', () => {
  it.each([
    ['zh', '今日头条 今日: 12 昨日: 40'],
    ['zh', '刚刚过去的一年，今天我们再出发'],
    ['zh', '主队 3-1 获胜，售价 10.12 元，3月15万辆'],
    ['zh', '电话 010-12345678，地址 110.12.5.20'],
    ['zh', '2023-02-29 2024-13-01'],
    ['en', 'Version 1.2.24 of 192.168.1.10 took 1/2 of 14:30'],
    ['en', 'USA Today said that 3 may be enough on Monday'],
    ['en', 'id 9920240305 and 2024030599'],
    ['de', 'Bitte hier klicken'],
  ])('finds none in %s: %s', (lang, text) => {
    expect(findTimes(text, { now, lang })).toEqual([]);
  });

  it.each([
    ['en', 'Posts: 12 Mar 5, 2024', ['2024-03-05']],
    ['en', 'Joined Jan 2, 2019 · edited 3 days ago', ['2019-01-02', '2025-06-15']],
    ['en', '03:12 2024-03-05 14:30', ['2024-03-05T14:30:00Z']],
    ['zh', '2024-03-05 09:00-11:00', ['2024-03-05T09:00:00+08:00']],
    ['fr', 'mar. 5 nov. 2024', ['2024-11-05']],
  ])('is not misled by its neighbours in %s: %s', (lang, text, published) => {
    expect(findTimes(text, { now, lang }).map((time) => time.published)).toEqual(published);
  });

  it('says how sure a time is', () => {
    const [ambiguous, certain, yearless, relative] = findTimes('03/05/2024; 25/03/2024; Mar 5; 2h ago', { now });
    expect(ambiguous).toMatchObject({ ambiguous: true, dayFirst: false, timed: false });
    expect(certain).toMatchObject({ ambiguous: false, dayFirst: true });
    expect(yearless).toMatchObject({ yearless: true, relative: false });
    expect(relative).toMatchObject({ relative: true, timed: true, zoned: false });
  });

  it('takes the order and the zone that it is given', () => {
    const [time] = findTimes('03/07/2024 10:00', { now, lang: 'en', dayFirst: true, zone: 'Europe/London' });
    expect(time).toMatchObject({ published: '2024-07-03T10:00:00+01:00', instant: Date.UTC(2024, 6, 3, 9) });
  });
});

describe('parseTime', () => {
  it.each([
    ['1709620200', '2024-03-05T14:30:00+08:00'],
    ['1709620200123', '2024-03-05T14:30:00+08:00'],
    ['20240305143000', '2024-03-05T14:30:00+08:00'],
    ['20230918T031500Z', '2023-09-18T03:15:00Z'],
    ['09:30', '2025-06-18T09:30:00+08:00'],
    ['23:30', '2025-06-17T23:30:00+08:00'],
    ['\n 发布时间：2024-03-05 \n', '2024-03-05'],
    ['0001-01-01T00:00:00Z', undefined],
    ['12345', undefined],
    ['', undefined],
  ])('reads %j', (written, published) => {
    expect(parseTime(written, { now, lang: 'zh' })?.published).toBe(published);
  });
});
