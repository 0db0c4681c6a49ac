import { useBlocker } from '@tanstack/react-router';
import { t } from '../lib/i18n.ts';

/** Asks before a link, Back or closing the tab drops unsaved work. To leave on purpose, navigate with `ignoreBlocker`. */
export function useLeaveGuard(unsaved: boolean): void {
  useBlocker({
    disabled: !unsaved,
    shouldBlockFn: () => !confirm(t('Leave without saving your changes?', '修改尚未保存，确定离开吗？')),
  });
}
