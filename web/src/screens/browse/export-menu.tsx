import { DownloadOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import { addressOf } from '../../api/client.ts';
import { t } from '../../lib/i18n.ts';
import { type BrowseState, chosenBy } from './state.ts';

const FORMATS = [
  ['xlsx', 'Excel (XLSX)'],
  ['csv', 'CSV'],
  ['jsonl', 'JSON Lines'],
] as const;

/** Downloads every document that is counted, folded reprints too. */
export function ExportMenu({ state }: { state: BrowseState }): ReactNode {
  const items = FORMATS.map(([format, label]) => ({
    key: format,
    label,
    onClick(): void {
      const href = addressOf('GET /documents/export', { query: { ...chosenBy(state), format } });
      Object.assign(document.createElement('a'), { href, download: '' }).click();
    },
  }));
  return (
    <Dropdown menu={{ items }} trigger={['click']} placement="bottomRight" autoFocus>
      <Button icon={<DownloadOutlined aria-hidden />}>{t('Export', '导出')}</Button>
    </Dropdown>
  );
}
