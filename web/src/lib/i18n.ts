import type { Language, Message } from '../../../src/domain/problem.ts';
import { createPreference } from './preference.ts';

const browserLanguage = globalThis.navigator?.language ?? 'en';

export const language = createPreference<Language>(
  'language',
  ['en', 'zh'],
  browserLanguage.startsWith('zh') ? 'zh' : 'en',
);

/** Picks the user's language. The app renders again when that changes, so call it while rendering, never at import. */
export function t<T = string>(en: T, zh: T): T {
  return language.get() === 'zh' ? zh : en;
}

export function say(message: Message): string {
  return message[language.get()];
}

/** For `Intl`. English keeps the browser's region, which decides the order of day and month. */
export function locale(): string {
  return t(browserLanguage.startsWith('en') ? browserLanguage : 'en', 'zh-CN');
}

export function formatNumber(value: number): string {
  return value.toLocaleString(locale());
}

/** `counted(2, 'document', '篇')` is "2 documents" or "2 篇". */
export function counted(count: number, en: string, zh: string, plural = `${en}s`): string {
  return `${formatNumber(count)} ${t(count === 1 ? en : plural, zh)}`;
}
