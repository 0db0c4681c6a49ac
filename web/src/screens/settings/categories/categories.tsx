import { EditOutlined, PlusOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Category } from '../../../../../src/domain/category.ts';
import { read } from '../../../api/queries.ts';
import { counted, say, t } from '../../../lib/i18n.ts';
import { Badge } from '../../../ui/badge.tsx';
import { type Column, DataTable } from '../../../ui/data-table.tsx';
import { IconButton } from '../../../ui/icon-button.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Section } from '../../../ui/page.tsx';
import styles from '../settings.module.css';
import { CategoryDialog, type Editing } from './category-dialog.tsx';

export function Categories(): ReactNode {
  const categories = useQuery(read('GET /categories'));
  const [editing, setEditing] = useState<Editing>();
  const title = t('Categories', '分类');
  const columns: Column<Category>[] = [
    {
      title: t('Category', '分类'),
      width: 250,
      cell: ({ name, code, own, seeds }) => (
        <>
          <b>{say(name)}</b> <code>{code}</code> {own && <Badge hue="accent">{t('Yours', '自定义')}</Badge>}
          {seeds.length > 0 && <p className="note">{counted(seeds.length, 'seed word', '个种子词')}</p>}
        </>
      ),
    },
    {
      title: t('Subcategories', '子类'),
      cell: (parent) => (
        <div className={`wide ${styles.chips}`}>
          {parent.subcategories.map((item) => (
            <button key={item.code} type="button" data-own={item.own} onClick={() => setEditing({ item, parent })}>
              {say(item.name)} <small>{item.code}</small>
            </button>
          ))}
        </div>
      ),
    },
    {
      title: t('Actions', '操作'),
      width: 90,
      kind: 'actions',
      cell: (item) => (
        <>
          <IconButton
            label={t('Add a subcategory', '添加子类')}
            icon={<PlusOutlined />}
            onClick={() => setEditing({ parent: item })}
          />
          <IconButton label={t('Edit', '编辑')} icon={<EditOutlined />} onClick={() => setEditing({ item })} />
        </>
      ),
    },
  ];
  return (
    <Section
      title={title}
      about={t(
        'Every document gets one. Exports and the API use the codes.',
        '每篇文档归入一个分类。导出文件和 API 中使用代码。',
      )}
      actions={
        <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setEditing({})}>
          {t('Add a category', '添加分类')}
        </Button>
      }
    >
      <Loaded query={categories}>
        {(items) => (
          <DataTable label={title} rows={items.map((each) => ({ ...each, id: each.code }))} columns={columns} />
        )}
      </Loaded>
      {editing && <CategoryDialog {...editing} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}
