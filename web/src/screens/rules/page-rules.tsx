import { Input, Select } from 'antd';
import type { ReactNode } from 'react';
import type { Filter, Rules } from '../../../../src/domain/rules.ts';
import { t } from '../../lib/i18n.ts';
import { RowList } from '../../ui/row-list.tsx';
import { AddressTest } from '../sources/settings/address-tests.tsx';
import { PARTS, pageKindName } from './fields.ts';

interface Props {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

export function Filters({ rules, onChange }: Props): ReactNode {
  const labels = { selector: t('Selector', '选择器'), start: t('From', '起始标记'), end: t('To', '结束标记') };
  return (
    <>
      <p className="note">
        {t(
          'Click adverts and other clutter in the page. They are cut out before anything is read.',
          '点击网页中的广告等干扰内容，解析前会先将其剔除。',
        )}
      </p>
      <RowList<Filter>
        rows={rules.filters ?? []}
        blank={{}}
        verb={t('Type one in', '手动输入')}
        onChange={(filters) => onChange({ ...rules, filters })}
      >
        {(filter, change) =>
          (['selector', 'start', 'end'] as const)
            .filter((name) => (name === 'selector' ? !filter.start && !filter.end : !filter.selector))
            .map((name) => (
              <Input
                key={name}
                aria-label={labels[name]}
                placeholder={labels[name]}
                value={filter[name]}
                onChange={({ target }) => change({ ...filter, [name]: target.value })}
              />
            ))
        }
      </RowList>
    </>
  );
}

export function Kinds({ rules, onChange }: Props): ReactNode {
  const options = [...PARTS, 'other' as const].map((value) => ({ value, label: pageKindName(value) }));
  return (
    <>
      <p className="note">
        {t(
          'If a page is taken for the wrong kind, tell its kind by its address. The first that fits decides.',
          '如果网页类型识别有误，可按网址指定，以第一条符合的为准。',
        )}
      </p>
      <RowList<NonNullable<Rules['kinds']>[number]>
        rows={rules.kinds ?? []}
        blank={{ url: '', kind: 'article' }}
        verb={t('Add part of an address', '添加网址片段')}
        onChange={(kinds) => onChange({ ...rules, kinds })}
      >
        {(row, change) => (
          <>
            <AddressTest value={row.url} onChange={(url) => change({ ...row, url })} />
            <Select
              aria-label={t('Kind of page', '网页类型')}
              popupMatchSelectWidth={false}
              options={options}
              value={row.kind}
              onChange={(kind) => change({ ...row, kind })}
            />
          </>
        )}
      </RowList>
    </>
  );
}
