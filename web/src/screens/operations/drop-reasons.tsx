import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Drops } from '../../../../src/domain/activity.ts';
import type { DropReason } from '../../../../src/domain/source.ts';
import { read } from '../../api/queries.ts';
import { formatNumber, say, t } from '../../lib/i18n.ts';
import { ExternalLink } from '../../ui/external-link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import styles from './operations.module.css';
import { outcomeName } from './outcomes.ts';

/** It sums a month of runs, which is too much work to repeat every few seconds. */
const REFRESH_MS = 20_000;

function explanation(reason: DropReason): string {
  return {
    robots: t(
      'The site asks crawlers to keep away from these, and Caifeng obeys.',
      '网站要求爬虫不要访问，采风予以遵守。',
    ),
    scope: t("They lead to another site, or outside the source's scope.", '它们指向其他网站，或不在来源的采集范围内。'),
    duplicate: t('The same document was stored before.', '同一篇文档此前已经入库。'),
    'too-large': t('They are larger than any page that Caifeng reads.', '超出了采风可读取的网页大小。'),
    'off-topic': t("They are not about the source's topic.", '与来源限定的主题无关。'),
    unreadable: t(
      'No article or post was found. If there is one, a rule can show where.',
      '没有找到文章或帖子。如果确实有，可以用规则指出位置。',
    ),
    failed: t('The site did not answer, or refused.', '网站没有响应，或拒绝了请求。'),
    erased: t('An admin erased them, so they are not stored again.', '已被管理员清除，不再入库。'),
  }[reason];
}

function Reason({ drops: { reason, count, samples } }: { drops: Drops }): ReactNode {
  return (
    <details className={styles.reason}>
      <summary>
        {outcomeName(reason)} <b className="figures">{formatNumber(count)}</b>
      </summary>
      <p>{explanation(reason)}</p>
      <ul className="plain-list">
        {samples.map(({ url, error }) => (
          <li key={url}>
            <ExternalLink href={url}>{url}</ExternalLink>
            {error && <p className="note">{say(error)}</p>}
          </li>
        ))}
      </ul>
    </details>
  );
}

export function DropReasons({ source }: { source?: number }): ReactNode {
  const drops = useQuery({ ...read('GET /crawl/drops', { query: { source } }), refetchInterval: REFRESH_MS });
  const none = <p className={`padded note ${styles.body}`}>{t('Nothing has been dropped.', '没有丢弃任何内容。')}</p>;
  return (
    <Section
      title={t('Dropped, and why', '丢弃原因')}
      about={t('In the last 30 days, with examples.', '最近 30 天，附示例。')}
    >
      <Loaded query={drops}>
        {({ items }) => (items.length ? items.map((each) => <Reason key={each.reason} drops={each} />) : none)}
      </Loaded>
    </Section>
  );
}
