import { Form, InputNumber } from 'antd';
import type { ReactNode } from 'react';
import {
  KEPT_THINGS,
  type KeptThing,
  MAX_RETENTION_DAYS,
  type Retention,
} from '../../../../../src/domain/retention.ts';
import { send } from '../../../api/queries.ts';
import { counted, t } from '../../../lib/i18n.ts';
import { useConfirmDelete } from '../../../ui/confirm-delete.ts';
import { FieldGroup } from '../../../ui/field-group.tsx';
import { ActionForm } from '../../../ui/form-dialog.tsx';
import { useAction } from '../../../ui/use-action.ts';

export function keptName(thing: KeptThing): string {
  return {
    pages: t('Archived pages', '存档网页'),
    images: t('Lead images', '题图'),
    documents: t('Documents', '文档'),
  }[thing];
}

function lossOf(thing: KeptThing): string {
  return {
    pages: t(
      'Their documents stay, but cannot be read again with new rules.',
      '文档会保留，但无法再用新规则重新解析。',
    ),
    images: t('One is fetched again when someone views it.', '有人查看时会重新抓取。'),
    documents: t('Their pages, corrections and matches go with them.', '其网页、纠正和命中记录会一并删除。'),
  }[thing];
}

export function RetentionForm({ retention }: { retention: Retention }): ReactNode {
  const act = useAction();
  const confirmDelete = useConfirmDelete();

  async function submit(fields: Partial<Record<KeptThing, number | null>>): Promise<void> {
    const body: Retention = Object.fromEntries(Object.entries(fields).filter(([, days]) => days));
    const save = async (): Promise<void> => act(send('PUT /storage/retention', { body }), t('Saved.', '已保存。'));
    const shortened = KEPT_THINGS.filter((thing) => (body[thing] ?? Infinity) < (retention[thing] ?? Infinity));
    if (!shortened.length) return save();
    confirmDelete({
      title: t('Delete what is older, from now on?', '从现在起删除过期内容？'),
      consequence: shortened.map((thing) => {
        const [name, age] = [keptName(thing), counted(body[thing] ?? 0, 'day', '天')];
        return (
          <p key={thing}>
            {t(`${name} fetched over ${age} ago are deleted. `, `抓取超过 ${age}的${name}将被删除。`) + lossOf(thing)}
          </p>
        );
      }),
      onConfirm: save,
    });
  }

  return (
    <div className="panel padded">
      <ActionForm verb={t('Save', '保存')} block={false} initial={retention} submit={submit}>
        <FieldGroup
          title={t('Retention', '保留期限')}
          about={t('How many days each is kept after it was fetched.', '各类内容自抓取之日起保留多少天。')}
        >
          {KEPT_THINGS.map((thing) => (
            <Form.Item key={thing} name={thing} label={keptName(thing)} extra={lossOf(thing)}>
              <InputNumber
                min={1}
                max={MAX_RETENTION_DAYS}
                precision={0}
                controls={false}
                suffix={t('days', '天')}
                placeholder={t('For ever', '永久')}
              />
            </Form.Item>
          ))}
        </FieldGroup>
      </ActionForm>
    </div>
  );
}
