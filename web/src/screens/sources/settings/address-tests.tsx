import { Checkbox, Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { t } from '../../../lib/i18n.ts';
import { RowList } from '../../../ui/row-list.tsx';
import { patternFor, plainTextOf } from './address-pattern.ts';
import type { Control } from './choices.tsx';

/** A test of an address. It is stored as a regular expression, but typed as plain text unless the user asks. */
export function AddressTest({ value, onChange }: { value: string; onChange: (pattern: string) => void }): ReactNode {
  const plain = plainTextOf(value);
  const [asked, setAsked] = useState(false);
  const raw = asked || plain === undefined;
  const shown = raw ? value : plain;
  return (
    <>
      <Input
        aria-label={raw ? t('Address matches', '网址匹配') : t('Address contains', '网址包含')}
        placeholder={raw ? '/20\\d\\d/' : t('Part of the address, such as /video/', '网址中的一段，如 /video/')}
        spellCheck={false}
        value={shown}
        onChange={({ target }) => {
          setAsked(raw);
          onChange(raw ? target.value : patternFor(target.value));
        }}
      />
      <Checkbox
        checked={raw}
        onChange={({ target }) => {
          setAsked(target.checked);
          if (!target.checked) onChange(patternFor(plain ?? shown));
        }}
      >
        {t('Pattern', '正则')}
      </Checkbox>
    </>
  );
}

export function AddressTests({ value = [], onChange }: Control<string[]>): ReactNode {
  return (
    <RowList
      rows={value}
      blank=""
      verb={t('Add part of an address', '添加网址片段')}
      onChange={(rows) => onChange?.(rows)}
    >
      {(row, change) => <AddressTest value={row} onChange={change} />}
    </RowList>
  );
}
