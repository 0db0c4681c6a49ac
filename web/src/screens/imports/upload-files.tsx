import { InboxOutlined, LoadingOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { ImportOptions } from '../../../../src/domain/import.ts';
import { sendFile } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { EncodingSelect, Optional, ZoneSelect } from '../sources/settings/choices.tsx';
import styles from './imports.module.css';

export function UploadFiles(): ReactNode {
  const [options, setOptions] = useState<ImportOptions>({});
  const [sending, setSending] = useState<string>();
  const upload = useMutation({
    async mutationFn(files: File[]) {
      for (const file of files) {
        setSending(file.name);
        await sendFile('POST /imports', file, { query: { name: file.name, ...options } });
      }
    },
  });
  const orders = [
    { value: 'dmy', label: t('03/05 is 3 May', '03/05 是 5 月 3 日') },
    { value: 'mdy', label: t('03/05 is 5 March', '03/05 是 3 月 5 日') },
  ];
  const [order, zone] = [t('Order of day and month', '日期中月和日的顺序'), t('Time zone', '时区')];
  return (
    <div className="panel padded stack">
      {/* The input covers the whole area, so the browser itself takes a dropped file. */}
      <label className={styles.drop}>
        {upload.isPending ? <LoadingOutlined aria-hidden /> : <InboxOutlined aria-hidden />}
        <b>
          {upload.isPending
            ? t(`Uploading ${sending}`, `正在上传 ${sending}`)
            : t('Choose files, or drop them here', '选择文件，或拖放到这里')}
        </b>
        <span className="note">
          {t(
            'Documents as Excel, CSV or JSON Lines, with a title or text column. Saved pages and WARC archives. Sources as OPML or a list of addresses. Up to 256 MB each.',
            '文档：Excel、CSV 或 JSON Lines，须有标题或正文列。网页：已保存的网页或 WARC 存档。来源：OPML 或网址列表。每个文件不超过 256 MB。',
          )}
        </span>
        <input
          type="file"
          multiple
          disabled={upload.isPending}
          onChange={({ target }) => {
            upload.mutate([...(target.files ?? [])]);
            target.value = '';
          }}
        />
      </label>
      <ErrorNotice error={upload.error} />
      <div className={`row ${styles.options}`}>
        <span className="note">{t('If an import asks for one:', '仅在导入提示时才需设置：')}</span>
        <EncodingSelect
          aria-label={t('Encoding', '编码')}
          placeholder={t('Encoding', '编码')}
          onChange={(encoding) => setOptions({ ...options, encoding })}
        />
        <Optional
          aria-label={order}
          placeholder={order}
          options={orders}
          onChange={(dateOrder) => setOptions({ ...options, dateOrder })}
        />
        <ZoneSelect
          aria-label={zone}
          placeholder={zone}
          onChange={(timezone) => setOptions({ ...options, timezone })}
        />
      </div>
    </div>
  );
}
