import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import type { Alert, AlertDocument } from '../../../../src/domain/alert.ts';
import { read } from '../../api/queries.ts';
import { useCan } from '../../api/session.ts';
import { counted, say, t } from '../../lib/i18n.ts';
import { ToneBadge } from '../../ui/badge.tsx';
import { ExternalLink } from '../../ui/external-link.tsx';
import { Highlighted } from '../../ui/highlighted.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Time } from '../../ui/time.tsx';
import { Deliveries } from '../channels/deliveries.tsx';
import { AlertFacts } from './alert-row.tsx';
import styles from './alerts.module.css';
import { Handling, NewNote } from './handling.tsx';

function Evidence({ document: { site, published, sentiment, excerpt } }: { document: AlertDocument }): ReactNode {
  return (
    <blockquote>
      <Highlighted text={excerpt.text} places={excerpt.highlights} />
      <p className={`note ${styles.facts}`}>
        {site && <span>{site}</span>}
        {published && <Time value={published} />}
        <ToneBadge tone={sentiment} />
      </p>
    </blockquote>
  );
}

function Why({ alert: { reason, document, reach, sources, story, monitorId } }: { alert: Alert }): ReactNode {
  return (
    <section>
      <h3>{t('Why it fired', '预警原因')}</h3>
      <p>{say(reason)}</p>
      {document && <Evidence document={document} />}
      {sources?.map(({ id, name, error }) => (
        <p key={id}>
          <Link to="/sources/$id" params={{ id: String(id) }}>
            {name}
          </Link>{' '}
          <span className="note">{error && say(error)}</span>
        </p>
      ))}
      {reach && (
        <p className="note">
          {t('At the time: ', '预警时：')}
          {[
            counted(reach.documents, 'match', '条匹配', 'matches'),
            counted(reach.sites, 'site', '个网站'),
            counted(reach.negative, 'negative', '条负面', 'negative'),
          ].join(' · ')}
        </p>
      )}
      <div className={styles.facts}>
        {document && (
          <Link to="/documents/$id" params={{ id: String(document.id) }}>
            {t('Read it', '阅读全文')}
          </Link>
        )}
        {document?.url && <ExternalLink href={document.url}>{t('Open the original', '查看原文')}</ExternalLink>}
        {story && (
          <Link to="/stories/$id" params={{ id: String(story) }}>
            {t('The story', '查看话题')}
          </Link>
        )}
        <Link to="/monitors/$id" params={{ id: String(monitorId) }}>
          {t('The monitor', '查看监测方案')}
        </Link>
      </div>
    </section>
  );
}

function Detail({ alert }: { alert: Alert }): ReactNode {
  const { id, document, acknowledged, notes } = alert;
  const analyst = useCan()('analyst');
  const [written, setWritten] = useState(0);
  return (
    <div className={styles.detail}>
      <section>
        {document?.title && <h2>{document.title}</h2>}
        <p className={`note ${styles.facts}`}>
          <AlertFacts alert={alert} />
        </p>
        {analyst && <Handling alert={alert} />}
        {acknowledged && (
          <p className="note">
            {t(`Acknowledged by ${acknowledged.by}`, `${acknowledged.by} 已确认`)} · <Time value={acknowledged.at} />
          </p>
        )}
      </section>
      <Why alert={alert} />
      <section>
        <h3>{t('Delivered to', '发送情况')}</h3>
        <Deliveries
          filter={{ alert: [id] }}
          none={t(
            "Only this inbox. A monitor's rules choose its channels.",
            '仅进入收件箱。可在监测方案的预警规则中选择渠道。',
          )}
        />
      </section>
      {(analyst || notes.length > 0) && (
        <section>
          <h3>{t('Notes', '备注')}</h3>
          {notes.map((note) => (
            <div key={note.id}>
              <p className="note">
                {note.by} · <Time value={note.at} />
              </p>
              <p className={styles.written}>{note.text}</p>
            </div>
          ))}
          {analyst && <NewNote key={written} id={id} onAdded={() => setWritten(written + 1)} />}
        </section>
      )}
    </div>
  );
}

export function AlertDetail({ id }: { id: number }): ReactNode {
  const alert = useQuery(read('GET /alerts/{id}', { params: { id } }));
  return <Loaded query={alert}>{(loaded) => <Detail alert={loaded} />}</Loaded>;
}
