import { Form, Input, InputNumber, Switch } from 'antd';
import type { ReactNode } from 'react';
import { SOURCE_DEFAULTS, type Source } from '../../../../../src/domain/source.ts';
import { formatNumber, t } from '../../../lib/i18n.ts';
import { AddressTests } from './address-tests.tsx';
import {
  CategorySelect,
  EncodingSelect,
  FocusInput,
  GroupInput,
  Optional,
  SectionChoice,
  ServiceSelect,
  TierSelect,
  ZoneSelect,
} from './choices.tsx';
import type { Fields } from './fields.ts';
import { ScheduleInput } from './schedule-input.tsx';

export type SettingName = Exclude<keyof Fields, 'rules'>;

interface Setting {
  label: string;
  hint?: string;
  input: ReactNode;
  /** Whether it takes a whole row. */
  wide?: boolean;
}

function limit(min: number, usual?: number): ReactNode {
  const placeholder = usual === undefined ? t('No limit', '不限') : formatNumber(usual);
  return <InputNumber min={min} precision={0} controls={false} placeholder={placeholder} />;
}

/** Every setting of a source, in plain words. */
export function settingsOf(source?: Source): Record<SettingName, Setting> {
  const orders = [
    { value: 'breadth', label: t('Level by level', '逐层采集（广度优先）') },
    { value: 'depth', label: t('One branch at a time', '逐支深入（深度优先）') },
  ];
  return {
    name: { label: t('Name', '名称'), input: <Input />, wide: true },
    group: { label: t('Group', '分组'), hint: t('Such as “Trade press”', '例如“行业媒体”'), input: <GroupInput /> },
    tier: { label: t('Tier', '级别'), hint: t('1 is the most authoritative', '1 级最权威'), input: <TierSelect /> },
    schedule: { label: t('Schedule', '采集计划'), input: <ScheduleInput />, wide: true },
    services: { label: t('Services to ask', '使用的服务'), input: <ServiceSelect serves={source?.kind} />, wide: true },
    sections: {
      label: t('Sections', '栏目'),
      hint: t('With none ticked, all are collected.', '不选则采集全部栏目。'),
      input: <SectionChoice offered={source?.sections ?? []} />,
      wide: true,
    },
    include: {
      label: t('Keep only articles whose address contains', '只保留网址包含以下内容的文章'),
      input: <AddressTests />,
      wide: true,
    },
    exclude: {
      label: t('Never follow an address that contains', '不访问网址包含以下内容的网页'),
      input: <AddressTests />,
      wide: true,
    },
    focus: {
      label: t('Keep only what is about', '只保留相关主题'),
      hint: t('Topics are made under Settings.', '主题可在“设置”中创建。'),
      input: <FocusInput />,
      wide: true,
    },
    maxPages: { label: t('Pages in a run', '每次最多抓取页数'), input: limit(1, SOURCE_DEFAULTS.maxPages) },
    maxMinutes: { label: t('Minutes for a run', '每次最多采集分钟数'), input: limit(1) },
    maxDepth: {
      label: t('Clicks from the address', '链接深度'),
      hint: t('Turning a page does not count', '翻页不计入深度'),
      input: limit(0, SOURCE_DEFAULTS.maxDepth),
    },
    maxLinks: { label: t('Links at each depth', '每层最多链接数'), input: limit(1) },
    order: {
      label: t('Order', '采集顺序'),
      input: <Optional options={orders} placeholder={t('Newest first', '最新的优先')} />,
    },
    category: {
      label: t('Category', '分类'),
      hint: t('Files all that it yields under one category', '把该来源的所有内容归入同一分类'),
      input: <CategorySelect />,
      wide: true,
    },
    encoding: {
      label: t('Encoding', '编码'),
      hint: t('Choose one if text is garbled', '出现乱码时选择'),
      input: <EncodingSelect />,
    },
    timezone: {
      label: t('Time zone', '时区'),
      hint: t('For times that name no zone', '用于未标明时区的时间'),
      input: <ZoneSelect />,
    },
    render: {
      label: t("Run the pages' scripts", '运行网页脚本'),
      hint: t(
        'For sites that are empty without them. Much slower, and needs Chromium.',
        '用于离开脚本便没有内容的网站。慢得多，且需要 Chromium。',
      ),
      input: <Switch />,
    },
    images: {
      label: t('Keep every lead image', '保存所有题图'),
      hint: t('Otherwise only those that are viewed, or that match a monitor.', '否则只保存被查看过或命中监测方案的。'),
      input: <Switch />,
    },
  };
}

export function SettingField({ name, source }: { name: SettingName; source?: Source }): ReactNode {
  const { label, hint, input, wide } = settingsOf(source)[name];
  return (
    <Form.Item name={name} label={label} extra={hint} preserve={false} className={wide ? 'wide' : undefined}>
      {input}
    </Form.Item>
  );
}
