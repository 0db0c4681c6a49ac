import { Button, Form, Select } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Source } from '../../../../src/domain/source.ts';
import { t } from '../../lib/i18n.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { useCommands } from './commands.ts';
import { type Fields, saveFields } from './settings/fields.ts';
import { SettingField, type SettingName, settingsOf } from './settings/settings.tsx';
import { isCollecting } from './source-state.tsx';

/** These belong to one source alone. */
const PERSONAL: SettingName[] = ['name', 'sections', 'services'];

function BulkEdit({ sources, onClose }: { sources: Source[]; onClose: () => void }): ReactNode {
  const [names, setNames] = useState<SettingName[]>(['group']);
  const options = Object.entries(settingsOf())
    .map(([value, { label }]) => ({ value: value as SettingName, label }))
    .filter(({ value }) => !PERSONAL.includes(value));
  return (
    <FormDialog<Fields>
      title={t('Edit the chosen sources', '批量编辑来源')}
      verb={t('Save', '保存')}
      width={560}
      submit={(fields) => saveFields(sources, fields)}
      onClose={onClose}
    >
      <Form.Item
        label={t('Settings to change', '要修改的设置')}
        htmlFor="changed-settings"
        extra={t(
          'The others stay as they are. One left empty returns to its default.',
          '其余设置不变；留空的设置将恢复默认。',
        )}
      >
        <Select
          id="changed-settings"
          mode="multiple"
          showSearch={{ optionFilterProp: 'label' }}
          options={options}
          value={names}
          onChange={setNames}
        />
      </Form.Item>
      {names.map((name) => (
        <SettingField key={name} name={name} />
      ))}
    </FormDialog>
  );
}

export function BulkActions({ sources }: { sources: Source[] }): ReactNode {
  const [editing, setEditing] = useState(false);
  const { collect, stop, pause, reprocess, remove } = useCommands(sources);
  const actions = [
    { label: t('Edit', '编辑'), onClick: () => setEditing(true) },
    { label: t('Collect now', '立即采集'), onClick: collect },
    sources.some(isCollecting) && { label: t('Stop', '停止'), onClick: stop },
    sources.some(({ paused }) => !paused) && { label: t('Pause', '暂停'), onClick: () => pause(true) },
    sources.some(({ paused }) => paused) && { label: t('Resume', '恢复'), onClick: () => pause(false) },
    { label: t('Read again', '重新解析'), onClick: reprocess },
    { label: t('Delete', '删除'), danger: true, onClick: () => remove() },
  ].filter((action) => action !== false);
  return (
    <div className="row" role="toolbar" aria-label={t('For the chosen sources', '批量操作')}>
      {actions.map(({ label, ...button }) => (
        <Button key={label} size="small" {...button}>
          {label}
        </Button>
      ))}
      {editing && <BulkEdit sources={sources} onClose={() => setEditing(false)} />}
    </div>
  );
}
