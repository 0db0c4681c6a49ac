import { Link } from '@tanstack/react-router';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Evidence, Spread } from '../../../src/domain/story.ts';
import { counted, t } from '../lib/i18n.ts';
import { titleOf } from '../lib/names.ts';
import { formatDuration, formatShare } from '../lib/units.ts';
import { Time } from '../ui/time.tsx';
import styles from './spread-graph.module.css';

type Copy = Spread['copies'][number];

const SHOWN_AT_FIRST = 12;

function reasonFor({ basis, credit, overlap }: Evidence): string {
  const reason = {
    credit: t(`Credits ${credit}`, `注明来源：${credit}`),
    headline: t('Took its headline', '沿用其标题'),
    text: t('Took its changes', '沿用其改动'),
    time: t('Came later', '发布较晚'),
  }[basis];
  return `${reason} · ${t(`${formatShare(overlap)} the same`, `${formatShare(overlap)} 相同`)}`;
}

/** Time runs to the right, one unit of height is a row, and a line joins each copy to the one that it was taken from. */
function Lines({ copies }: { copies: Copy[] }): ReactNode {
  const times = copies.map(({ time }) => time);
  const [first, last] = [Math.min(...times), Math.max(...times)];
  const points = new Map(
    copies.map(({ id, time }, row) => [id, { x: (100 * (time - first)) / (last - first || 1), y: row + 0.5 }]),
  );
  const links = copies.map(({ id, parent }) => {
    const [from, to] = [points.get(parent ?? 0), points.get(id)];
    return from && to ? `M${from.x} ${from.y}Q${from.x} ${to.y} ${to.x} ${to.y}` : '';
  });
  const dots = [...points.values()].map(({ x, y }) => `M${x} ${y}h0`);
  return (
    <svg viewBox={`0 0 100 ${copies.length}`} preserveAspectRatio="none" aria-hidden>
      <path className={styles.links} d={links.join('')} />
      <path className={styles.dots} d={dots.join('')} />
      <path className={styles.origin} d={dots[0]} />
    </svg>
  );
}

/** Who took a text from whom, when, and why that is thought so. */
export function SpreadGraph({ spread, current }: { spread: Spread; current?: number }): ReactNode {
  const [all, setAll] = useState(false);
  const copies = all ? spread.copies : spread.copies.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      <div className={styles.graph}>
        <ol className="plain-list">
          {copies.map((copy) => {
            const { id, site, evidence, published, time } = copy;
            const parent = copies.find((each) => each.id === copy.parent);
            return (
              <li key={id} aria-current={id === current}>
                <div>
                  <Link to="/documents/$id" params={{ id: String(id) }} title={copy.title}>
                    {site ?? titleOf(copy)}
                  </Link>
                  <p className="note">
                    <Time value={published ?? time} full />
                  </p>
                </div>
                <div>
                  <p>
                    {parent
                      ? t(`From ${parent.site ?? titleOf(parent)}`, `转自 ${parent.site ?? titleOf(parent)}`)
                      : id === spread.original && t('Earliest known copy', '已知最早的一篇')}
                    {evidence?.lagMs !== undefined && ` +${formatDuration(evidence.lagMs)}`}
                  </p>
                  {evidence && (
                    <p className="note" title={reasonFor(evidence)}>
                      {reasonFor(evidence)}
                    </p>
                  )}
                </div>
              </li>
            );
          })}
        </ol>
        <Lines copies={copies} />
      </div>
      {copies.length < spread.copies.length && (
        <Button type="link" size="small" onClick={() => setAll(true)}>
          {t('More', '更多')}
        </Button>
      )}
      {all && copies.length < spread.total && (
        <Link to="/documents" search={{ reprintOf: spread.original, reprints: 'all' }}>
          {counted(spread.total - 1, 'reprint', '篇转载')}
        </Link>
      )}
    </>
  );
}
