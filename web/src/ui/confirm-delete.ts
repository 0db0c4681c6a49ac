import { App } from 'antd';
import type { ReactNode } from 'react';
import { t } from '../lib/i18n.ts';
import { useAction } from './use-action.ts';

interface Question {
  title: string;
  /** What goes with it, and what stays. */
  consequence: ReactNode;
  /** The button's word, if it is not "Delete". */
  verb?: string;
  onConfirm: () => Promise<unknown>;
}

/** Asks before something that cannot be undone. Cancel has the focus, so a stray Enter does no harm. */
export function useConfirmDelete(): (question: Question) => void {
  const { modal } = App.useApp();
  const act = useAction();
  return ({ title, consequence, verb = t('Delete', '删除'), onConfirm }) => {
    modal.confirm({
      title,
      content: consequence,
      icon: null,
      okText: verb,
      okButtonProps: { danger: true },
      focusable: { autoFocusButton: 'cancel' },
      onOk: () => act(onConfirm()),
    });
  };
}
