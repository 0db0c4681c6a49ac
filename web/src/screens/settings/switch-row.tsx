import { Switch } from 'antd';
import { type ReactNode, useId } from 'react';
import { useAction } from '../../ui/use-action.ts';

/** A labelled switch that takes effect at once. */
export function SwitchRow({
  label,
  on,
  change,
}: {
  label: string;
  on?: boolean;
  change: (on: boolean) => Promise<unknown>;
}): ReactNode {
  const id = useId();
  const act = useAction();
  return (
    <span className="row">
      <Switch id={id} checked={on} disabled={on === undefined} onChange={(checked) => act(change(checked))} />
      <label htmlFor={id}>{label}</label>
    </span>
  );
}
