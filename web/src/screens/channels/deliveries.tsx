import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Delivery, DeliveryFilter } from '../../../../src/domain/channel.ts';
import { read } from '../../api/queries.ts';
import { counted, say, t } from '../../lib/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Time } from '../../ui/time.tsx';
import styles from './channels.module.css';

const SHOWN = 20;

function Row({ delivery, named }: { delivery: Delivery; named: boolean }): ReactNode {
  const { state, channelName, alertId, title, attempts, sentAt, nextAt, error } = delivery;
  const badge = {
    sent: <Badge hue="positive">{t('Sent', '已发送')}</Badge>,
    waiting: <Badge>{t('Waiting', '等待发送')}</Badge>,
    failing: <Badge hue="negative">{t('Failing', '发送失败')}</Badge>,
  }[state];
  const when = sentAt ?? nextAt;
  return (
    <li>
      <div className="row">
        {badge}
        <span>{channelName}</span>
        {title && <span>{say(title)}</span>}
        {named && alertId && (
          <Link to="/alerts" search={{ alert: alertId }}>
            {t(`Alert ${alertId}`, `预警 ${alertId}`)}
          </Link>
        )}
        <span className={`note ${styles.when}`}>
          {state === 'failing' && `${counted(attempts, 'try', '次尝试', 'tries')} · `}
          {!sentAt && when && t('Next: ', '下次：')}
          {when && <Time value={when} />}
        </span>
      </div>
      {error && <p className="note">{say(error)}</p>}
    </li>
  );
}

/** The latest of what went to channels, or has yet to. */
export function Deliveries({ filter, none }: { filter: DeliveryFilter; none: string }): ReactNode {
  const deliveries = useQuery(read('GET /deliveries', { query: { ...filter, limit: SHOWN } }));
  return (
    <Loaded query={deliveries}>
      {({ items }) =>
        items.length ? (
          <ul className={`plain-list ${styles.deliveries}`}>
            {items.map((delivery) => (
              <Row key={delivery.id} delivery={delivery} named={!filter.alert} />
            ))}
          </ul>
        ) : (
          <p className="note">{none}</p>
        )
      }
    </Loaded>
  );
}
