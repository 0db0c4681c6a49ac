import type { ReactNode } from 'react';
import type { Monitor } from '../../../../src/domain/monitor.ts';
import { t } from '../../lib/i18n.ts';
import { Badge } from '../../ui/badge.tsx';

/** Whatever is unusual about a monitor just now. */
export function MonitorBadges({ monitor }: { monitor: Monitor }): ReactNode {
  return (
    <>
      {monitor.crisis && <Badge hue="negative">{t('Crisis', '危机模式')}</Badge>}
      {monitor.muted && <Badge hue="warning">{t('Muted', '已静音')}</Badge>}
      {monitor.fillJob !== undefined && <Badge hue="accent">{t('Looking back', '正在回溯')}</Badge>}
      {monitor.filtering && monitor.filter?.passed && <Badge>{t('Filter on', '已启用过滤')}</Badge>}
    </>
  );
}
