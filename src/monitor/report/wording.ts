import type { Sentiment } from '../../domain/document.ts';
import type { Language } from '../../domain/problem.ts';
import type { Days } from '../../domain/report.ts';

/** How one language puts things. */
export interface Wording {
  t<T>(en: T, zh: T): T;
  number(value: number): string;
  percent(part: number, whole: number): string;
  tone(tone: Sentiment): string;
  /** `counted(2, 'site', '个站点')` is "2 sites" or "2 个站点". */
  counted(count: number, en: string, zh: string, plural?: string): string;
  day(day: string, parts?: Intl.DateTimeFormatOptions): string;
  days(days: Days): string;
  moment(time: number): string;
}

const DATE = { year: 'numeric', month: 'short', day: 'numeric' } as const;

export function wordingOf(language: Language, timeZone: string): Wording {
  const t: Wording['t'] = (en, zh) => (language === 'zh' ? zh : en);
  const locale = t('en-GB', 'zh-CN');
  const numbers = new Intl.NumberFormat(locale);
  const moments = new Intl.DateTimeFormat(locale, { ...DATE, hour: '2-digit', minute: '2-digit', timeZone });
  const day: Wording['day'] = (date, parts = DATE) =>
    new Date(date).toLocaleDateString(locale, { ...parts, timeZone: 'UTC' });
  return {
    t,
    number: numbers.format,
    percent(part, whole) {
      const rounded = Math.round((100 * part) / (whole || 1));
      // Rounding must not turn some into none, or most into all.
      if (part && !rounded) return '<1%';
      return part < whole && rounded === 100 ? '>99%' : `${numbers.format(rounded)}%`;
    },
    tone: (tone) =>
      ({ negative: t('Negative', '负面'), neutral: t('Neutral', '中性'), positive: t('Positive', '正面') })[tone],
    counted: (count, en, zh, plural = `${en}s`) => `${numbers.format(count)} ${t(count === 1 ? en : plural, zh)}`,
    day,
    days: ({ from, until }) => (from === until ? day(from) : `${day(from)}${t(' – ', '至')}${day(until)}`),
    moment: moments.format,
  };
}

/** Typed or crawled text on one line, without what XML cannot hold or what reorders its neighbours. */
export function tidy(text: string, limit = Number.POSITIVE_INFINITY): string {
  const characters = [...text.replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}\ufffe\uffff]+/gu, ' ').trim()];
  return characters.length > limit ? `${characters.slice(0, limit).join('')}…` : characters.join('');
}
