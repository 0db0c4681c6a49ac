import { useMutation } from '@tanstack/react-query';
import { Button, Form, Modal } from 'antd';
import type { ReactNode } from 'react';
import { t } from '../lib/i18n.ts';
import { ErrorNotice } from './error-notice.tsx';

interface FormProps<Values> {
  /** The submit button's word. */
  verb: string;
  initial?: Partial<Values>;
  submit: (values: Values) => Promise<unknown>;
  onCancel?: () => void;
  /** Whether the button fills the form's width, as it does by default where there is no Cancel. */
  block?: boolean;
  children: ReactNode;
}

/** A form that sends itself, and shows the server's refusal above its button without losing what was typed. */
export function ActionForm<Values>(props: FormProps<Values>): ReactNode {
  const { verb, initial, submit, onCancel, block = !onCancel, children } = props;
  const { mutate, error, isPending } = useMutation({ mutationFn: submit, gcTime: 0 });
  return (
    <Form<Values> layout="vertical" initialValues={initial} onFinish={(values) => isPending || mutate(values)}>
      {children}
      <div className="stack">
        <ErrorNotice error={error} />
        <div className="row" style={{ justifyContent: 'end' }}>
          {onCancel && <Button onClick={onCancel}>{t('Cancel', '取消')}</Button>}
          <Button type="primary" htmlType="submit" loading={isPending} block={block}>
            {verb}
          </Button>
        </div>
      </div>
    </Form>
  );
}

interface DialogProps<Values> extends Omit<FormProps<Values>, 'onCancel'> {
  title: string;
  /** In pixels. */
  width?: number;
  onClose: () => void;
}

/** Open for as long as it is rendered. It closes itself once `submit` succeeds. */
export function FormDialog<Values>({ title, width = 480, onClose, submit, ...form }: DialogProps<Values>): ReactNode {
  return (
    <Modal open title={title} footer={null} onCancel={onClose} mask={{ closable: false }} width={width}>
      <ActionForm<Values> {...form} submit={(values) => submit(values).then(onClose)} onCancel={onClose} />
    </Modal>
  );
}
