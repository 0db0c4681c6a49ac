import type { ReactNode } from 'react';
import { Preferences } from '../../app/preferences.tsx';
import { t } from '../../lib/i18n.ts';
import { TabTitle } from '../../ui/page.tsx';
import { Wordmark } from '../../ui/wordmark.tsx';
import styles from './entrance.module.css';

/** The frame of the screens that come before signing in. */
export function Entrance({
  title,
  about,
  children,
}: {
  title: string;
  about?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={styles.entrance}>
      <TabTitle title={title} />
      <header>
        <Wordmark />
        <Preferences />
      </header>
      <main>
        <div className={styles.pitch}>
          <p className={styles.motto}>{t('Hear what the public web is saying.', '采四方之言，观舆情之变。')}</p>
          <p>
            {t(
              'Caifeng collects news, feeds and forums in Chinese and English, and keeps them searchable on your own server.',
              '采风持续采集中英文新闻、订阅源和论坛，存放在你自己的服务器上，随时可查。',
            )}
          </p>
        </div>
        <div className={`panel stack ${styles.card}`}>
          <div>
            <h1>{title}</h1>
            {about && <p className="note">{about}</p>}
          </div>
          {children}
        </div>
      </main>
    </div>
  );
}
