import type { MentionKind } from '../../domain/alert.ts';
import type { Message } from '../../domain/problem.ts';
import type { Thresholds } from '../../domain/trend.ts';
import type { Reach } from './evidence.ts';

const some = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

export function firstMention(kind: MentionKind, prominent: boolean): Message {
  const [en, zh] = prominent ? ['prominently', '在显著位置'] : ['in passing', '顺带'];
  return kind === 'negative'
    ? { en: `A story names the subject ${en}, in a negative tone.`, zh: `有话题${zh}提到监测对象，且倾向负面。` }
    : { en: `A new story names the subject ${en}.`, zh: `有新话题${zh}提到监测对象。` };
}

export function pickedUp(kind: MentionKind, site: string | null, tier: number): Message {
  const [en, zh] = kind === 'negative' ? ['negative story', '负面话题'] : ['story', '话题'];
  return {
    en: `A higher-tier outlet has picked up this ${en}${site ? `: ${site}` : ''} (tier ${tier}).`,
    zh: `更高级别的媒体${site ? ` ${site}` : ''}（${tier} 级）跟进了该${zh}。`,
  };
}

export function grown(kind: MentionKind, before: number, now: number): Message {
  const [en, zh] = kind === 'negative' ? ['negative reports', '负面报道'] : ['reports', '报道'];
  return {
    en: `The story has grown from ${before} to ${now} independent ${en}, not counting reprints.`,
    zh: `该话题的独立${zh}已从 ${before} 篇增至 ${now} 篇（不含转载）。`,
  };
}

export function failing(names: string[]): Message {
  const [name] = names;
  return names.length === 1
    ? {
        en: `The source ${name} has stopped giving documents, so matches may be missed.`,
        zh: `来源 ${name} 已采不到文章，可能漏报。`,
      }
    : {
        en: `${names.length} sources have stopped giving documents, so matches may be missed.`,
        zh: `${names.length} 个来源已采不到文章，可能漏报。`,
      };
}

export function summary(hours: number, { documents, sites, negative }: Reach): Message {
  const period = { en: hours === 1 ? 'the last hour' : `the last ${hours} hours`, zh: `过去 ${hours} 小时` };
  if (!documents) return { en: `Nothing new matched in ${period.en}.`, zh: `${period.zh}没有新增内容。` };
  return {
    en: `In ${period.en}: ${some(documents, 'new document')} from ${some(sites, 'site')}, ${negative} of them negative.`,
    zh: `${period.zh}新增 ${documents} 篇，来自 ${sites} 个站点，其中负面 ${negative} 篇。`,
  };
}

export function hot(attention: number, { attentionHours, hot }: Thresholds): Message {
  return {
    en: `The story has ${attention} documents in ${some(attentionHours, 'hour')}; ${hot} make a story hot.`,
    zh: `该话题 ${attentionHours} 小时内已有 ${attention} 篇，达到热点标准（${hot} 篇）。`,
  };
}

export function focus(growth: number, { focusHours, focus }: Thresholds): Message {
  return {
    en: `The story has gained ${growth} documents in ${some(focusHours, 'hour')}; ${focus} make a story a focus.`,
    zh: `该话题 ${focusHours} 小时内增加了 ${growth} 篇，达到焦点标准（${focus} 篇）。`,
  };
}

export function burst(documents: number, usual: number): Message {
  const rounded = Number(usual.toFixed(1));
  return {
    en: `${documents} documents matched in the last hour, where ${rounded} is usual at this time of day.`,
    zh: `最近一小时匹配到 ${documents} 篇，而平时这个时段约为 ${rounded} 篇。`,
  };
}
