import { Button, Typography } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Monitor } from '../../../../src/domain/monitor.ts';
import { send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { useConfirmDelete } from '../../ui/confirm-delete.ts';
import { Section } from '../../ui/page.tsx';
import { useAction } from '../../ui/use-action.ts';

export function Feed({ monitor: { id, feed } }: { monitor: Monitor }): ReactNode {
  const [address, setAddress] = useState<string>();
  const act = useAction();
  const confirm = useConfirmDelete();
  const params = { id };
  const revoke = t('Revoke', '撤销');
  const askToRevoke = (): void =>
    confirm({
      title: t("Revoke the feed's address?", '撤销订阅地址？'),
      consequence: t(
        'Feed readers that use it get nothing more. You can make a new one.',
        '使用该地址的阅读器将不再收到内容。之后可以重新生成。',
      ),
      verb: revoke,
      onConfirm: () => send('DELETE /monitors/{id}/feed', { params }),
    });
  return (
    <Section
      title={t('Atom feed', 'Atom 订阅')}
      about={t(
        'Anyone with its secret address can read the newest matches, without signing in. The address is shown once.',
        '持有订阅地址的人无需登录即可阅读最新的匹配内容。地址只显示一次。',
      )}
      actions={
        feed ? (
          <Button onClick={askToRevoke}>{revoke}</Button>
        ) : (
          <Button onClick={() => act(send('POST /monitors/{id}/feed', { params }).then(({ url }) => setAddress(url)))}>
            {t('Make an address', '生成地址')}
          </Button>
        )
      }
    >
      {feed && address && (
        <p className="padded" style={{ paddingTop: 0 }}>
          <Typography.Text code copyable>
            {address}
          </Typography.Text>
        </p>
      )}
    </Section>
  );
}
