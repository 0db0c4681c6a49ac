import type { Sentiment } from '../../../src/domain/document.ts';

/** Ink on paper, with one indigo accent. Each colour of text reaches 4.5:1 on each ground that it is used on. */
const light = {
  paper: '#f5f4f0',
  surface: '#ffffff',
  raised: '#ffffff',
  wash: '#f1f0eb',
  line: '#e4e2db',
  edge: '#c4c2ba',
  ink: '#1c2026',
  soft: '#474d57',
  faint: '#646a74',
  accent: '#24508f',
  'accent-wash': '#e5ecf6',
  'on-accent': '#ffffff',
  mark: '#fde9a9',
  negative: '#b5352a',
  'negative-wash': '#fbebe8',
  neutral: '#5f6672',
  'neutral-wash': '#eeeff1',
  positive: '#12705f',
  'positive-wash': '#e2f3ee',
  warning: '#8a5a00',
  'warning-wash': '#fcf2d9',
};

export type Palette = typeof light;

const dark: Palette = {
  paper: '#111418',
  surface: '#191d23',
  raised: '#22272f',
  wash: '#22272e',
  line: '#2b313a',
  edge: '#49515d',
  ink: '#e8eaed',
  soft: '#bcc2cb',
  faint: '#979faa',
  accent: '#8fb6f0',
  'accent-wash': '#1f2d44',
  'on-accent': '#0e1a2c',
  mark: '#5c4a14',
  negative: '#f5968a',
  'negative-wash': '#3b2120',
  neutral: '#a3abb7',
  'neutral-wash': '#292e36',
  positive: '#62cdb4',
  'positive-wash': '#14332e',
  warning: '#e8bd62',
  'warning-wash': '#382d14',
};

export const PALETTES = { light, dark };
export type Scheme = keyof typeof PALETTES;

/** Tone as an area of a chart. Neutral, which is most of the area, recedes. */
export const TONES: Record<Scheme, Record<Sentiment, string>> = {
  light: { negative: '#c9473a', neutral: '#b3b9c3', positive: '#2a947f' },
  dark: { negative: '#e5796c', neutral: '#59626f', positive: '#4bb69e' },
};

/** For a chart's other series. Red and green are left out: they mean tone. */
export const SERIES: Record<Scheme, string[]> = {
  light: ['#3a66a8', '#d1952b', '#7d5ba6', '#4aa3c7', '#8c6a4f', '#c777a8', '#7c8798'],
  dark: ['#7ba5e3', '#e3b457', '#b096d6', '#6cc3e0', '#bf9d80', '#e09cc5', '#9aa5b5'],
};

export const FONT =
  "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, 'Noto Sans', 'Liberation Sans', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";
