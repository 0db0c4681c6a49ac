import { DownloadOutlined, PrinterOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button, Segmented } from 'antd';
import { type ReactNode, useRef, useState } from 'react';
import type { ReportFormat, ReportRequest } from '../../../../src/domain/report.ts';
import { addressOf } from '../../api/client.ts';
import { read } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { Loaded, Loading } from '../../ui/loaded.tsx';
import { LANGUAGES, SubjectSelect } from './choices.tsx';
import { PeriodPicker } from './period-picker.tsx';
import styles from './reports.module.css';

/** The file itself, as it will be downloaded. */
function Preview({ request }: { request: ReportRequest }): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [ready, setReady] = useState(false);
  const download = (format: ReportFormat, label: string): ReactNode => (
    <Button
      icon={<DownloadOutlined aria-hidden />}
      href={addressOf('GET /reports/file', { query: { ...request, format } })}
      download
    >
      {label}
    </Button>
  );
  return (
    <div className="panel">
      <div className={`padded row ${styles.files}`}>
        {download('html', 'HTML')}
        {download('docx', 'Word')}
        <Button
          icon={<PrinterOutlined aria-hidden />}
          disabled={!ready}
          onClick={() => frame.current?.contentWindow?.print()}
        >
          {t('Print or save as PDF', '打印或存为 PDF')}
        </Button>
      </div>
      {!ready && <Loading />}
      <iframe
        ref={frame}
        className={styles.preview}
        title={t('Preview', '预览')}
        src={addressOf('GET /reports/file', { query: { ...request, download: false } })}
        hidden={!ready}
        onLoad={() => setReady(true)}
      />
    </div>
  );
}

interface Props {
  request: ReportRequest;
  onChange: (request: ReportRequest) => void;
}

export function Composer({ request, onChange }: Props): ReactNode {
  const { monitor, story, language, ...timing } = request;
  const chosen = Boolean(monitor ?? story);
  const scope = useQuery({ ...read('GET /reports/scope', { query: request }), enabled: chosen });
  return (
    <>
      <div className={`row ${styles.controls}`}>
        <SubjectSelect
          className={styles.subject}
          value={request}
          onChange={(subject) => onChange({ ...subject, ...(subject.monitor && timing), language })}
        />
        <PeriodPicker
          request={request}
          days={scope.data}
          onChange={(days) => onChange({ monitor, story, language, ...days })}
        />
        <Segmented
          aria-label={t('Language of the report', '报告语言')}
          options={[...LANGUAGES]}
          value={language}
          onChange={(other) => onChange({ ...request, language: other })}
        />
      </div>
      {chosen && <Loaded query={scope}>{() => <Preview key={JSON.stringify(request)} request={request} />}</Loaded>}
    </>
  );
}
