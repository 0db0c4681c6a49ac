import { CheckOutlined } from '@ant-design/icons';
import { Link } from '@tanstack/react-router';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { ALERT_NAMES, type Alert } from '../../../../src/domain/alert.ts';
import { send } from '../../api/queries.ts';
import { useCan } from '../../api/session.ts';
import { counted, say, t } from '../../lib/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Time } from '../../ui/time.tsx';
import { useAction } from '../../ui/use-action.ts';
import styles from './alerts.module.css';
import { SEVERITY_HUES, SeverityBadge } from './severity.tsx';
import type { InboxState } from './state.ts';

export function AlertFacts({ alert }: { alert: Alert }): ReactNode {
  return (
    <>
      <SeverityBadge severity={alert.severity} />
      {alert.level > 1 && <Badge hue="negative">{t('Escalated', '已升级')}</Badge>}
      <span>{say(ALERT_NAMES[alert.kind])}</span>
      <span>{alert.monitorName}</span>
      <Time value={alert.raisedAt} />
    </>
  );
}

export function AlertRow({ alert, state }: { alert: Alert; state: InboxState }): ReactNode {
  const { id, document, reason, severity, acknowledged, assignee, notes } = alert;
  const act = useAction();
  const analyst = useCan()('analyst');
  return (
    <li
      className={styles.alert}
      style={acknowledged ? undefined : { borderLeftColor: `var(--${SEVERITY_HUES[severity]})` }}
    >
      <div>
        <Link to="/alerts" search={{ ...state, alert: id }} resetScroll={false} data-open={!acknowledged}>
          {document?.title ?? say(reason)}
        </Link>
        {document && <p>{document.title ? say(reason) : document.excerpt.text}</p>}
        <p className={`note ${styles.facts}`}>
          <AlertFacts alert={alert} />
          {assignee && <Badge>{t(`With ${assignee.name}`, `${assignee.name} 负责`)}</Badge>}
          {notes.length > 0 && <span>{counted(notes.length, 'note', '条备注')}</span>}
          {acknowledged && <span>{t(`Acknowledged by ${acknowledged.by}`, `${acknowledged.by} 已确认`)}</span>}
        </p>
      </div>
      {analyst && !acknowledged && (
        <Button
          size="small"
          icon={<CheckOutlined aria-hidden />}
          onClick={() => act(send('PATCH /alerts/{id}', { params: { id }, body: { acknowledged: true } }))}
        >
          {t('Acknowledge', '确认')}
        </Button>
      )}
    </li>
  );
}
