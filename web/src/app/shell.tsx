import { MenuOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Link, useLocation } from '@tanstack/react-router';
import { Button, Drawer } from 'antd';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLiveUpdates } from '../api/live.ts';
import { sessionQuery } from '../api/session.ts';
import { t } from '../lib/i18n.ts';
import { Badge } from '../ui/badge.tsx';
import { Wordmark } from '../ui/wordmark.tsx';
import { LiveStatus } from './live-status.tsx';
import { Navigation } from './navigation.tsx';
import { Preferences } from './preferences.tsx';
import styles from './shell.module.css';
import { UserMenu } from './user-menu.tsx';

function Sidebar({ live, onNavigate }: { live: boolean; onNavigate?: () => void }): ReactNode {
  const demo = useQuery(sessionQuery).data?.demo;
  return (
    <div className={styles.sidebar}>
      {!onNavigate && (
        <Link to="/" className={styles.brand}>
          <Wordmark />
        </Link>
      )}
      <Navigation onNavigate={onNavigate} />
      {demo && (
        <p className={styles.demo}>
          {t('A demo: all is invented, and nothing is kept.', '这是演示：网站和报道均为虚构，停止后不保留任何数据。')}
        </p>
      )}
      <div className={styles.foot}>
        <UserMenu onNavigate={onNavigate} />
        <div className={styles.status}>
          <LiveStatus live={live} />
          <Preferences />
        </div>
      </div>
    </div>
  );
}

/** What surrounds every screen once signed in: a sidebar, which on a phone is a drawer. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  const demo = useQuery(sessionQuery).data?.demo;
  const live = useLiveUpdates();
  const main = useRef<HTMLElement>(null);
  const path = useLocation({ select: (location) => location.pathname });
  const shownPath = useRef(path);

  // As after a page load, the keyboard starts from the top of a new screen.
  useEffect(() => {
    if (shownPath.current !== path) main.current?.focus({ preventScroll: true });
    shownPath.current = path;
  }, [path]);

  return (
    <div className={styles.shell}>
      <a className={styles.skip} href="#main">
        {t('Skip to the content', '跳到正文')}
      </a>
      <header className={styles.side}>
        <Sidebar live={live} />
      </header>
      <header className={styles.bar}>
        <Button
          type="text"
          size="large"
          icon={<MenuOutlined />}
          aria-label={t('Menu', '菜单')}
          onClick={() => setOpen(true)}
        />
        <Wordmark />
        {demo && <Badge hue="warning">{t('Demo', '演示')}</Badge>}
        {!live && <LiveStatus live={live} />}
      </header>
      <Drawer
        placement="left"
        size={264}
        title={<Wordmark />}
        open={open}
        onClose={() => setOpen(false)}
        styles={{ body: { padding: 12 } }}
        destroyOnHidden
      >
        <Sidebar live={live} onNavigate={() => setOpen(false)} />
      </Drawer>
      <main id="main" ref={main} tabIndex={-1} className={styles.main}>
        {children}
      </main>
    </div>
  );
}
