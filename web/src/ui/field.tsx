import { Form, type FormItemProps } from 'antd';
import { type ReactNode, useId } from 'react';

/** A labelled item of a form whose value is kept outside the form. */
export function Field({
  children,
  ...item
}: Omit<FormItemProps, 'children'> & { children: (id: string) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <Form.Item htmlFor={id} {...item}>
      {children(id)}
    </Form.Item>
  );
}
