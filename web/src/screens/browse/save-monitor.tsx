import { BellOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { Button, Form, Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { monitorsQuery } from './filter-names.ts';
import { standingQuery } from './standing-query.ts';
import type { BrowseState } from './state.ts';

export function SaveMonitor({ state }: { state: BrowseState }): ReactNode {
  const [open, setOpen] = useState(false);
  const navigate = useNavigate();
  const monitor = useQuery(monitorsQuery).data?.items.find(({ id }) => id === state.monitor);
  const within = monitor?.rivals.find(({ id }) => id === state.rival) ?? monitor;
  const query = standingQuery(state, within?.query);
  const title = t('Save as a monitor', '存为监测方案');

  async function save(values: { name: string; query: string }): Promise<void> {
    const sourceIds = state.sourceId ?? monitor?.sourceIds;
    const { id } = await send('POST /monitors', { body: { ...values, masks: within?.masks, sourceIds } });
    await navigate({ to: '/monitors/$id', params: { id: String(id) } });
  }

  return (
    <>
      <Button icon={<BellOutlined aria-hidden />} disabled={!query} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <FormDialog
          title={title}
          verb={t('Save', '保存')}
          initial={{ name: state.q?.replace(/["“”]/g, '').slice(0, 60), query }}
          submit={save}
          onClose={() => setOpen(false)}
        >
          <Form.Item
            name="name"
            label={t('Name', '名称')}
            rules={[{ required: true, whitespace: true, message: t('Give it a name.', '请填写名称。') }]}
          >
            <Input autoFocus />
          </Form.Item>
          <Form.Item
            name="query"
            label={t('Query', '查询')}
            extra={t(
              'It looks back over what is stored, and alerts on what arrives. A period, story or tag is not carried over.',
              '它会回溯已有内容，并对新内容发出预警。时段、话题和标签不会带入。',
            )}
          >
            <Input.TextArea rows={3} />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
