import { LeftOutlined, RightOutlined } from '@ant-design/icons';
import { type ReactNode, useState } from 'react';
import { Figure } from '../../figures/figure.tsx';
import { TimeChart } from '../../figures/time-chart.tsx';
import { t } from '../../lib/i18n.ts';
import { addDays, formatDay } from '../../lib/time.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import type { BrowseState } from '../browse/state.ts';

const HEIGHT_PX = 180;

/** These two charts have periods of their own, which begin at the day `start`. */
interface Props {
  state: BrowseState;
  start: string;
}

function Stepper({ name, onStep }: { name: string; onStep: (by: number) => void }): ReactNode {
  return (
    <>
      <IconButton size="small" label={t('Earlier', '往前')} icon={<LeftOutlined />} onClick={() => onStep(-1)} />
      <span className="figures" aria-live="polite">
        {name}
      </span>
      <IconButton size="small" label={t('Later', '往后')} icon={<RightOutlined />} onClick={() => onStep(1)} />
    </>
  );
}

export function AcrossYear({ state, start }: Props): ReactNode {
  const [year, setYear] = useState(Number(start.slice(0, 4)));
  const title = t('By month', '全年逐月');
  const chosen = { ...state, from: `${year}-01-01`, until: `${year}-12-31`, dated: state.dated ?? 'day' } as const;
  return (
    <Figure title={title} actions={<Stepper name={String(year)} onStep={(by) => setYear(year + by)} />}>
      <TimeChart state={chosen} label={title} unit="month" shape="line" height={HEIGHT_PX} />
    </Figure>
  );
}

export function AcrossDay({ state, start }: Props): ReactNode {
  const [day, setDay] = useState(start);
  const title = t('By hour', '全天逐时');
  const chosen = { ...state, from: day, until: day, dated: state.dated ?? 'day' } as const;
  return (
    <Figure title={title} actions={<Stepper name={formatDay(day)} onStep={(by) => setDay(addDays(day, by))} />}>
      <TimeChart state={chosen} label={title} unit="hour" shape="line" height={HEIGHT_PX} />
    </Figure>
  );
}
