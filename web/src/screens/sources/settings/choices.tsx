import { useQuery } from '@tanstack/react-query';
import { AutoComplete, Checkbox, Select, type SelectProps } from 'antd';
import type { ReactNode } from 'react';
import type { Section } from '../../../../../src/domain/source.ts';
import type { Focus } from '../../../../../src/domain/topic.ts';
import { useCategories } from '../../../api/categories.ts';
import { read } from '../../../api/queries.ts';
import { sourcesQuery } from '../../../api/sources.ts';
import { say, t } from '../../../lib/i18n.ts';
import { tierName } from '../source-state.tsx';
import styles from './settings.module.css';

/** What a form gives the input of one of its items. */
export interface Control<Value> {
  id?: string;
  value?: Value;
  onChange?: (value: Value | undefined) => void;
}

const TIERS = 9;

/** A choice that may be left to Caifeng. */
export function Optional(props: SelectProps): ReactNode {
  return (
    <Select allowClear showSearch={{ optionFilterProp: 'label' }} placeholder={t('Automatic', '自动')} {...props} />
  );
}

export function EncodingSelect(props: SelectProps): ReactNode {
  const scripts = {
    'utf-8': t('any language', '通用'),
    gbk: t('Simplified Chinese', '简体中文'),
    big5: t('Traditional Chinese', '繁体中文'),
    shift_jis: t('Japanese', '日文'),
    'euc-jp': t('Japanese', '日文'),
    'euc-kr': t('Korean', '韩文'),
    'windows-1252': t('Western European', '西欧'),
    'windows-1250': t('Central European', '中欧'),
    'windows-1251': t('Cyrillic', '西里尔文'),
    'utf-16le': t('any language', '通用'),
  };
  const options = Object.entries(scripts).map(([value, script]) => ({
    value,
    label: `${value.toUpperCase()} · ${script}`,
  }));
  return <Optional options={options} placeholder={t('Automatic encoding', '自动识别编码')} {...props} />;
}

export function ZoneSelect(props: SelectProps): ReactNode {
  const zones = new Set(['Asia/Shanghai', 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return <Optional options={[...zones].map((value) => ({ value, label: value }))} {...props} />;
}

export function TierSelect(props: SelectProps): ReactNode {
  const options = Array.from({ length: TIERS }, (_, at) => ({ value: at + 1, label: tierName(at + 1) }));
  return <Optional options={options} placeholder={t('No tier', '未分级')} {...props} />;
}

export function GroupInput(props: Control<string>): ReactNode {
  const groups = new Set(useQuery(sourcesQuery).data?.items.flatMap(({ group }) => group ?? []));
  return (
    <AutoComplete showSearch={{ filterOption: true }} options={[...groups].map((value) => ({ value }))} {...props} />
  );
}

export function CategorySelect(props: SelectProps): ReactNode {
  const categories = useCategories();
  return <Optional options={categories.map(({ code, name }) => ({ value: code, label: say(name) }))} {...props} />;
}

export function FocusInput({ id, value, onChange }: Control<Focus>): ReactNode {
  const { items = [] } = useQuery(read('GET /topics')).data ?? {};
  return (
    <div className={styles.control}>
      <Optional
        id={id}
        options={items.map((topic) => ({ value: topic.id, label: topic.name }))}
        placeholder={t('Any topic', '不限主题')}
        value={value?.topic}
        onChange={(topic?: number) => onChange?.(topic ? { links: 'follow', ...value, topic } : undefined)}
      />
      {value && (
        <Checkbox
          checked={value.links === 'prune'}
          onChange={({ target }) => onChange?.({ ...value, links: target.checked ? 'prune' : 'follow' })}
        >
          {t('Do not follow the links of a page that is off the topic', '不再访问偏题网页上的链接')}
        </Checkbox>
      )}
    </div>
  );
}

export function ServiceSelect({ serves, ...props }: SelectProps & { serves?: string }): ReactNode {
  const { items = [], kinds = [] } = useQuery(read('GET /services')).data ?? {};
  const options = items
    .filter(({ kind }) => kinds.some((facts) => facts.kind === kind && facts.serves === serves))
    .map(({ id, name }) => ({ value: id, label: name }));
  return <Optional mode="multiple" options={options} placeholder={t('All that are on', '所有已启用的')} {...props} />;
}

/** A chosen section that the site no longer offers stays listed, so that it can be unticked. */
export function SectionChoice({
  offered,
  value = [],
  onChange,
}: Control<string[]> & { offered: Section[] }): ReactNode {
  const urls = new Set([...offered.map(({ url }) => url), ...value]);
  const options = [...urls].map((url) => ({
    value: url,
    label: offered.find((each) => each.url === url)?.name || url,
  }));
  return (
    <Checkbox.Group
      options={options}
      value={value}
      onChange={(ticked) => onChange?.(ticked.length ? ticked : undefined)}
    />
  );
}
