import { DeleteOutlined, EditOutlined, UndoOutlined } from '@ant-design/icons';
import { App, Button, Checkbox } from 'antd';
import { type ReactNode, useState } from 'react';
import { send } from '../../api/queries.ts';
import { counted, language, say, t } from '../../lib/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { useConfirmDelete } from '../../ui/confirm-delete.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { Section } from '../../ui/page.tsx';
import { useAction } from '../../ui/use-action.ts';
import { additionOutcome } from '../sources/add-sources.tsx';
import { type Pack, PackDialog } from './pack-dialog.tsx';
import styles from './packs.module.css';

function Status({ status }: Pack['sources'][number]): ReactNode {
  if (status === 'unverified') return <span className="note">{t('Unverified', '未验证')}</span>;
  return status === 'verified' ? (
    <Badge hue="positive">{t('Verified', '已验证')}</Badge>
  ) : (
    <Badge hue="negative">{t('Failing', '出错')}</Badge>
  );
}

export function PackCard({ pack }: { pack: Pack }): ReactNode {
  const { id, title, origin, sources } = pack;
  const [unticked, setUnticked] = useState<string[]>([]);
  const [editing, setEditing] = useState(false);
  const { message } = App.useApp();
  const act = useAction();
  const confirmDelete = useConfirmDelete();
  const params = { name: id };
  const added = sources.filter(({ sourceId }) => sourceId).length;
  const urls = sources.flatMap(({ url, sourceId }) => (sourceId || unticked.includes(url) ? [] : url));
  const undo = origin === 'own' ? t('Delete', '删除') : t('Undo edits', '撤销修改');

  async function add(): Promise<void> {
    const { items } = await send('POST /packs/{name}/add', { params, body: { urls, language: language.get() } });
    message.success(additionOutcome(items));
  }

  const askToUndo = (): void =>
    confirmDelete({
      title: t(`${undo}: ${say(title)}?`, `${undo}：${say(title)}？`),
      consequence: t(
        'Your changes to the list are lost. Sources that were added from it stay.',
        '你对该列表的修改将丢失，已添加的来源不受影响。',
      ),
      verb: undo,
      onConfirm: () => send('DELETE /packs/{name}', { params }),
    });

  return (
    <Section
      title={say(title)}
      about={counted(sources.length, 'source', '个来源') + (added ? t(`, ${added} added`, `，已添加 ${added} 个`) : '')}
      actions={
        <>
          {origin !== 'shipped' && (
            <IconButton
              label={undo}
              icon={origin === 'own' ? <DeleteOutlined /> : <UndoOutlined />}
              onClick={askToUndo}
            />
          )}
          <IconButton label={t('Edit', '编辑')} icon={<EditOutlined />} onClick={() => setEditing(true)} />
          <Button disabled={!urls.length} onClick={() => act(add())}>
            {urls.length ? t(`Add ${urls.length}`, `添加 ${urls.length} 个`) : t('Add', '添加')}
          </Button>
        </>
      }
    >
      <details className={styles.sources}>
        <summary>{sources.map(({ name, url }) => name ?? url).join(t(', ', '、'))}</summary>
        <ul className="plain-list">
          {sources.map((source) => (
            <li key={source.url}>
              <Checkbox
                disabled={source.sourceId !== undefined}
                checked={source.sourceId !== undefined || urls.includes(source.url)}
                onChange={({ target }) =>
                  setUnticked(target.checked ? unticked.filter((url) => url !== source.url) : [...unticked, source.url])
                }
              >
                {source.name} <span className="note">{source.url}</span>
              </Checkbox>
              <Status {...source} />
            </li>
          ))}
        </ul>
      </details>
      {editing && <PackDialog pack={pack} onClose={() => setEditing(false)} />}
    </Section>
  );
}
