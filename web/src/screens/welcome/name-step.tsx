import { Link } from '@tanstack/react-router';
import { Form } from 'antd';
import type { ReactNode } from 'react';
import type { Monitor } from '../../../../src/domain/monitor.ts';
import { send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { FieldGrid } from '../../ui/field-group.tsx';
import { ActionForm } from '../../ui/form-dialog.tsx';
import { WordsInput } from '../../ui/words-input.tsx';
import { anyOf, settingsOf } from '../monitors/editor/draft.ts';
import { Step } from './step.tsx';

interface Fields {
  names: [string, ...string[]];
  rivals?: string[];
}

export function NameStep({ monitor, channelIds }: { monitor?: Monitor; channelIds: number[] }): ReactNode {
  async function watch({ names, rivals = [] }: Fields): Promise<void> {
    const body = await settingsOf({
      own: { name: names[0], wording: anyOf(names), masks: [] },
      rivals: rivals.map((name) => ({ name, masks: [] })),
      sourceIds: [],
      discover: [],
      channelIds,
    });
    await send('POST /monitors', { body });
  }
  return (
    <Step
      number={1}
      done={monitor !== undefined}
      title={t('Name what to watch', '填写监测对象')}
      about={t(
        'A brand, an organisation or an issue. Put commas between its names.',
        '品牌、机构或议题均可，多个名称用逗号分隔。',
      )}
    >
      {monitor ? (
        <div className="row">
          <b>{monitor.name}</b>
          <code>{monitor.query}</code>
          <Link to="/monitors/$id/settings" params={{ id: String(monitor.id) }}>
            {t('Refine it', '调整')}
          </Link>
        </div>
      ) : (
        <ActionForm<Fields> verb={t('Start watching', '开始监测')} block={false} submit={watch}>
          <FieldGrid>
            <Form.Item
              name="names"
              label={t('Its names', '名称')}
              rules={[{ required: true, message: t('Enter a name.', '请输入名称。') }]}
            >
              <WordsInput placeholder={t('Full name, short name', '全称、简称、英文名')} />
            </Form.Item>
            <Form.Item name="rivals" label={t('Its rivals, if any', '竞品（可不填）')}>
              <WordsInput placeholder={t('One name for each', '每个竞品一个名称')} />
            </Form.Item>
          </FieldGrid>
        </ActionForm>
      )}
    </Step>
  );
}
