import { Button, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import type { Category, Subcategory } from '../../../../../src/domain/category.ts';
import { send } from '../../../api/queries.ts';
import { say, t } from '../../../lib/i18n.ts';
import { useConfirmDelete } from '../../../ui/confirm-delete.ts';
import { FieldGrid } from '../../../ui/field-group.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { phrasesIn } from '../words.ts';

/** With no `item`, a new one is added. */
export interface Editing {
  item?: Subcategory;
  parent?: Category;
}

interface Fields {
  code: string;
  en?: string;
  zh?: string;
  seeds?: string;
}

function Remove({ item: { code, name, own }, onDone }: { item: Subcategory; onDone: () => void }): ReactNode {
  const confirmDelete = useConfirmDelete();
  const verb = own ? t('Delete', '删除') : t('Reset', '恢复默认');
  const consequence = own
    ? t(
        'Its seed words and subcategories go with it. Its documents stay, and are sorted again.',
        '其种子词和子类会一并删除。其中的文档会保留并重新分类。',
      )
    : t('Your names and seed words for it are deleted.', '你为它设置的名称和种子词将被删除。');
  const onConfirm = (): Promise<void> => send('DELETE /categories/{code}', { params: { code } }).then(onDone);
  return (
    <Button
      danger
      style={{ position: 'absolute' }}
      onClick={() =>
        confirmDelete({ title: t(`${verb} ${say(name)}?`, `${verb}：“${say(name)}”？`), consequence, verb, onConfirm })
      }
    >
      {verb}
    </Button>
  );
}

export function CategoryDialog({ item, parent, onClose }: Editing & { onClose: () => void }): ReactNode {
  function save({ code, en, zh, seeds }: Fields): Promise<unknown> {
    const body = { name: { en: en?.trim() || undefined, zh: zh?.trim() || undefined }, seeds: phrasesIn(seeds) };
    return item
      ? send('PATCH /categories/{code}', { params: { code }, body })
      : send('POST /categories', { body: { ...body, code, parent: parent?.code } });
  }
  const own = item ? say(item.name) : parent ? t('New subcategory', '新建子类') : t('New category', '新建分类');
  return (
    <FormDialog<Fields>
      title={parent ? `${say(parent.name)} › ${own}` : own}
      verb={t('Save', '保存')}
      initial={item && { code: item.code, ...item.name, seeds: item.seeds.join(t(', ', '、')) }}
      submit={save}
      onClose={onClose}
    >
      <FieldGrid>
        <Form.Item name="en" label={t('English name', '英文名称')}>
          <Input autoFocus />
        </Form.Item>
        <Form.Item name="zh" label={t('Chinese name', '中文名称')}>
          <Input />
        </Form.Item>
        <Form.Item
          name="code"
          className="wide"
          label={t('Code', '代码')}
          extra={t(
            'Letters, digits and hyphens. It cannot be changed later.',
            '由文字、数字和连字符组成，创建后不可修改。',
          )}
          rules={[{ required: true, whitespace: true }]}
        >
          <Input disabled={item !== undefined} />
        </Form.Item>
        <Form.Item
          name="seeds"
          className="wide"
          label={t('Seed words', '种子词')}
          extra={t(
            'Words and phrases that point to it, parted by commas or lines.',
            '指向该类的词或短语，用逗号、顿号或换行分隔。',
          )}
        >
          <Input.TextArea rows={4} />
        </Form.Item>
      </FieldGrid>
      {item && <Remove item={item} onDone={onClose} />}
    </FormDialog>
  );
}
