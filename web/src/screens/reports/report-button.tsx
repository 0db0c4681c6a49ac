import { FileTextOutlined } from '@ant-design/icons';
import { useNavigate } from '@tanstack/react-router';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { ReportSubject } from '../../../../src/domain/report.ts';
import { t } from '../../lib/i18n.ts';

/** Opens the report on a monitor or a story, ready to download or schedule. */
export function ReportButton(subject: ReportSubject): ReactNode {
  const navigate = useNavigate();
  return (
    <Button icon={<FileTextOutlined aria-hidden />} onClick={() => navigate({ to: '/reports', search: subject })}>
      {t('Report', '生成报告')}
    </Button>
  );
}
