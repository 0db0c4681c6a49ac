import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DAY_MS, instantOf } from '../zone.ts';
import { findTimes, parseTime } from './index.ts';

const now = Date.parse('2025-06-18T04:00:00Z');
const minutes = fc.integer({ min: 17_000_000, max: now / 60_000 }).map((count) => count * 60_000);
const LANGUAGES = [
  'zh-CN',
  'zh-TW',
  'en-US',
  'en-GB',
  'de',
  'fr',
  'es',
  'it',
  'pt',
  'nl',
  'sv',
  'pl',
  'ru',
  'ja',
  'ko',
];

describe('times that Intl writes', () => {
  it.each(LANGUAGES)('read back in %s', async (lang) => {
    for (const month of ['long', 'short', '2-digit'] as const) {
      const options = { year: 'numeric', month, day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
      const format = new Intl.DateTimeFormat(lang, { ...options, timeZone: 'Asia/Shanghai' });
      await fc.assert(
        fc.property(minutes, (instant) => {
          const written = format.format(instant);
          expect(parseTime(written, { now, lang, zone: 'Asia/Shanghai' })?.instant, written).toBe(instant);
        }),
      );
    }
  });

  it.each(LANGUAGES.slice(0, -2))('read back in %s when relative', (lang) => {
    const format = new Intl.RelativeTimeFormat(lang);
    for (let count = 1; count < 60; count++) {
      expect(parseTime(format.format(-count, 'minute'), { now, lang })?.instant).toBe(now - count * 60_000);
    }
  });

  it("read back in JavaScript's own forms", async () => {
    await fc.assert(
      fc.property(minutes, (instant) => {
        const date = new Date(instant);
        for (const written of [date.toISOString(), date.toUTCString(), date.toString(), String(instant)]) {
          expect(parseTime(written, { now, lang: 'zh' })?.instant, written).toBe(instant);
        }
      }),
    );
  });
});

describe('any text', () => {
  const pieces =
    `2024|03|5|31|999|00|113|-|/|.|:|,| | |T|Z|+08:00|年|月|日|时|分|前|天|昨天|刚刚|十|二|〇|民國|下午|周一|Mar|mai|pm|PST|ET|
ago| years ago|at|Today|Mon|vor |'|１|：|\ud800`.split(/\|\n?/);
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 24, size: 'max' }).map((parts) => parts.join(''));

  it('gives real times, in order and apart', async () => {
    await fc.assert(
      fc.property(texts, fc.constantFrom('zh', 'en', 'de', 'x_', undefined), (text, lang) => {
        const context = { now, lang, zone: 'America/New_York' };
        let end = 0;
        for (const time of findTimes(text, context)) {
          expect(time.start).toBeGreaterThanOrEqual(end);
          expect(time.end).toBeGreaterThan(time.start);
          expect(instantOf(time.published, context.zone)).toBe(time.instant);
          if (time.yearless) expect(time.instant).toBeLessThanOrEqual(now + 2 * DAY_MS);
          end = time.end;
        }
        expect(Math.max(end, parseTime(text, context)?.end ?? 0)).toBeLessThanOrEqual(text.length);
      }),
      { numRuns: 1500 },
    );
  });

  // Quadratic work on this much would outlast the test's time limit.
  it.each(['1', '1.', '1-', ' ', '一', 'a', 'Mar ', '1:', '1 '])('is scanned once when it repeats %j', (piece) => {
    expect(findTimes(`${piece.repeat(50_000)}; 2024-03-05`, { now }).at(-1)?.published).toBe('2024-03-05');
  });
});
