import { Button, type ButtonProps, Tooltip } from 'antd';
import type { ReactNode } from 'react';

/** A button without a word. Its label is read out, and shown on hover. */
export function IconButton({ label, ...button }: ButtonProps & { label: string }): ReactNode {
  return (
    <Tooltip title={label} mouseEnterDelay={0.4} destroyOnHidden>
      <Button type="text" aria-label={label} {...button} />
    </Tooltip>
  );
}
