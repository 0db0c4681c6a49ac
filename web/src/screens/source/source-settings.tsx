import { App } from 'antd';
import type { ReactNode } from 'react';
import { t } from '../../lib/i18n.ts';
import { FieldGroup } from '../../ui/field-group.tsx';
import { ActionForm } from '../../ui/form-dialog.tsx';
import { type Fields, fieldsOf, saveFields } from '../sources/settings/fields.ts';
import { SettingField, type SettingName } from '../sources/settings/settings.tsx';
import { useSource } from './use-source.ts';

export function SourceSettings(): ReactNode {
  const source = useSource();
  const { message } = App.useApp();
  const fields = (...names: SettingName[]): ReactNode =>
    names.map((name) => <SettingField key={name} name={name} source={source} />);
  async function save(values: Fields): Promise<void> {
    await saveFields([source], values);
    message.success(t('Saved.', '已保存。'));
  }
  return (
    <div className="panel padded">
      <ActionForm<Fields> verb={t('Save', '保存')} block={false} initial={fieldsOf(source)} submit={save}>
        <FieldGroup
          title={t('About', '基本信息')}
          about={t('How it appears in lists, filters and reports.', '它在列表、筛选和报告中的样子。')}
        >
          {fields('name', 'group', 'tier')}
        </FieldGroup>
        <FieldGroup
          title={t('When', '何时采集')}
          about={t(
            'Left to itself, Caifeng looks often at a busy source, and seldom at a quiet one.',
            '默认情况下，更新越勤的来源采集越勤。',
          )}
        >
          {fields('schedule')}
        </FieldGroup>
        <FieldGroup
          title={t('Scope', '采集范围')}
          about={t('Narrow it to the part that matters to you.', '只采集你关心的部分。')}
        >
          {source.via?.keywords && fields('services')}
          {(source.sections?.length || source.options.sections) && fields('sections')}
          {fields('include', 'exclude', 'focus')}
        </FieldGroup>
        <FieldGroup
          title={t('Budget', '采集上限')}
          about={t('What does not fit in one run waits for the next.', '一次采不完的，留到下一次。')}
        >
          {fields('maxPages', 'maxMinutes', 'maxDepth', 'maxLinks', 'order')}
        </FieldGroup>
        <FieldGroup
          title={t('Reading', '解析方式')}
          about={t('Change these only if something comes out wrong.', '只在解析结果不对时才需要修改。')}
        >
          {fields('category', 'encoding', 'timezone', 'render', 'images')}
        </FieldGroup>
      </ActionForm>
    </div>
  );
}
