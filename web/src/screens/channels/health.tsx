import { useMutation } from '@tanstack/react-query';
import { App, Button } from 'antd';
import type { ReactNode } from 'react';
import type { Channel } from '../../../../src/domain/channel.ts';
import { messageOf } from '../../../../src/domain/problem.ts';
import { send } from '../../api/queries.ts';
import { counted, say, t } from '../../lib/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { Time } from '../../ui/time.tsx';

export function Health({ channel: { health } }: { channel: Channel }): ReactNode {
  const { state, waiting, sentAt, failingSince, error } = health;
  const badge = {
    untried: <Badge>{t('Not tried yet', '尚未测试')}</Badge>,
    working: <Badge hue="positive">{t('Working', '正常')}</Badge>,
    failing: <Badge hue="negative">{t('Failing', '发送失败')}</Badge>,
    off: <Badge>{t('Off', '已停用')}</Badge>,
  }[state];
  const since = failingSince ?? sentAt;
  return (
    <div>
      <p className="row note">
        {badge}
        {since && (
          <span>
            {failingSince ? t('Began ', '始于 ') : t('Last sent ', '上次发送 ')}
            <Time value={since} />
          </span>
        )}
        {waiting > 0 && <span>{counted(waiting, 'waits', '条待发送', 'wait')}</span>}
      </p>
      {error && <p className="note">{say(error)}</p>}
    </div>
  );
}

export function TestButton({ channel: { id } }: { channel: Channel }): ReactNode {
  const { message } = App.useApp();
  const test = useMutation({
    mutationFn: () => send('POST /channels/{id}/test', { params: { id } }),
    onSuccess({ sent, error }) {
      const content = error ? say(error) : t('Sent. See whether it arrived.', '已发送，请查看是否收到。');
      const trouble = sent ? 'warning' : 'error';
      message.open({ key: `test-${id}`, type: error ? trouble : 'success', content });
    },
    onError: (error) => void message.error(say(messageOf(error))),
  });
  return (
    <Button size="small" loading={test.isPending} onClick={() => test.mutate()}>
      {t('Send a test', '发送测试')}
    </Button>
  );
}
