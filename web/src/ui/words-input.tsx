import { Select, type SelectProps } from 'antd';
import type { ReactNode } from 'react';

const SEPARATORS = [',', '，', '、', ';', '；', '\n', '\t'];

/** A list of words or phrases. Enter, a comma or leaving the field ends one, and a pasted list is split. */
export function WordsInput({ onChange, ...props }: SelectProps<string[]>): ReactNode {
  return (
    <Select<string[]>
      mode="tags"
      open={false}
      suffixIcon={null}
      tokenSeparators={SEPARATORS}
      style={{ width: '100%' }}
      onChange={(words) => onChange?.([...new Set(words.map((word) => word.trim()).filter(Boolean))])}
      {...props}
    />
  );
}
