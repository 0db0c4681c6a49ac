import { CloseOutlined, PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { t } from '../lib/i18n.ts';
import { IconButton } from './icon-button.tsx';
import styles from './row-list.module.css';

interface Props<Row> {
  rows: Row[];
  onChange: (rows: Row[]) => void;
  /** What a new row begins as. */
  blank: Row;
  /** The adding button's words. */
  verb: string;
  children: (row: Row, change: (row: Row) => void) => ReactNode;
}

/** Rows of inputs that can be added and removed. */
export function RowList<Row>({ rows, onChange, blank, verb, children }: Props<Row>): ReactNode {
  // Rows have no ids, so after a removal all mount anew, and none inherits its neighbour's state.
  const [removals, setRemovals] = useState(0);
  function remove(at: number): void {
    setRemovals(removals + 1);
    onChange(rows.toSpliced(at, 1));
  }
  return (
    <div className={styles.list}>
      {[...rows.entries()].map(([at, row]) => (
        <div key={`${removals}.${at}`} className={styles.row}>
          <div>{children(row, (changed) => onChange(rows.with(at, changed)))}</div>
          <IconButton label={t('Remove', '移除')} icon={<CloseOutlined />} onClick={() => remove(at)} />
        </div>
      ))}
      <Button type="dashed" icon={<PlusOutlined aria-hidden />} onClick={() => onChange([...rows, blank])}>
        {verb}
      </Button>
    </div>
  );
}
