import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { messageOf } from '../../../src/domain/problem.ts';
import { say, t } from '../lib/i18n.ts';

/** Shows nothing without an error, so a query's or mutation's `error` can be passed as it is. */
export function ErrorNotice({ error, onRetry }: { error: unknown; onRetry?: () => void }): ReactNode {
  if (!error) return null;
  const retry = onRetry && (
    <Button size="small" onClick={() => onRetry()}>
      {t('Try again', '重试')}
    </Button>
  );
  return <Alert type="error" showIcon title={say(messageOf(error))} action={retry} />;
}
