import { useQuery } from '@tanstack/react-query';
import { Select, type SelectProps } from 'antd';
import type { ReactNode } from 'react';
import { read } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';

export function ChannelSelect(props: SelectProps<number[]>): ReactNode {
  const channels = useQuery(read('GET /channels')).data?.items;
  return (
    <Select<number[]>
      mode="multiple"
      showSearch={{ optionFilterProp: 'label' }}
      placeholder={t('Only the inbox', '仅收件箱')}
      notFoundContent={t('No channel. An admin adds them under Channels.', '没有渠道。管理员可在“通知渠道”中添加。')}
      options={channels?.map(({ id, name, enabled }) => ({
        value: id,
        label: enabled ? name : name + t(' (off)', '（已停用）'),
      }))}
      {...props}
    />
  );
}
