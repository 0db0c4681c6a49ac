import { MergeCellsOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { useMatch, useNavigate } from '@tanstack/react-router';
import { Button, Form, Select, type SelectProps } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Document } from '../../../../src/domain/document.ts';
import type { Story } from '../../../../src/domain/story.ts';
import { call } from '../../api/client.ts';
import { refreshResource, send, steadily } from '../../api/queries.ts';
import { counted, t } from '../../lib/i18n.ts';
import { useDebounced } from '../../lib/use-debounced.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { quoted } from '../browse/standing-query.ts';

const NEW_STORY = 0;

/** Offers the stories that share one of `keywords`, until something is typed. */
function StorySelect({
  own,
  keywords,
  options = [],
  ...select
}: SelectProps & { own?: number; keywords?: string[] }): ReactNode {
  const [typed, setTyped] = useState('');
  const words = useDebounced(typed)
    .split(/\s+/)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  const chosen = words.length ? { query: words.map(quoted).join(' ') } : { keyword: keywords?.slice(0, 5) };
  const found = useQuery(steadily('GET /stories', { query: { ...chosen, order: 'largest' } }));
  const stories = (found.data?.items ?? [])
    .filter(({ id }) => id !== own)
    .map(({ id, headline }) => ({ value: id, label: headline }));
  return (
    <Select
      {...select}
      showSearch={{ filterOption: false, onSearch: setTyped }}
      loading={found.isFetching}
      options={[...options, ...stories]}
      notFoundContent={t('Type a word from the story', '输入话题中的一个词')}
    />
  );
}

const required = (): { required: true; message: string }[] => [
  { required: true, message: t('Choose a story.', '请选择话题。') },
];

export function MergeButton({ story }: { story: Story }): ReactNode {
  const [open, setOpen] = useState(false);
  const own = counted(story.documents, 'document', '条内容');
  return (
    <>
      <Button icon={<MergeCellsOutlined aria-hidden />} onClick={() => setOpen(true)}>
        {t('Merge', '合并')}
      </Button>
      {open && (
        <FormDialog<{ other: number }>
          title={t('Merge another story into this one', '把另一个话题并入本话题')}
          verb={t('Merge', '合并')}
          width={620}
          submit={({ other }) =>
            send('POST /stories/{id}/merge', { params: { id: story.id }, body: { stories: [other] } }).then(() =>
              refreshResource('documents'),
            )
          }
          onClose={() => setOpen(false)}
        >
          <Form.Item
            name="other"
            label={t('A story about the same event', '讲同一件事的话题')}
            extra={t(
              `It joins the ${own} here. To part them again, move each document out.`,
              `它会与这里的 ${own}合在一起；若要再分开，需逐条移出。`,
            )}
            rules={required()}
          >
            <StorySelect own={story.id} keywords={story.keywords} />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}

export function MoveButton({ document }: { document: Document }): ReactNode {
  const [open, setOpen] = useState(false);
  const navigate = useNavigate();
  const onStory = useMatch({ from: '/stories/$id', shouldThrow: false });

  async function move(values: { story: number }): Promise<void> {
    const body = { story: values.story === NEW_STORY ? null : values.story };
    const { story } = await call('PUT /documents/{id}/story', { params: { id: document.id }, body });
    // A story that has lost its last document is no longer there to show.
    const left = await call('GET /documents/count', { query: { story: [document.story ?? story] } });
    if (onStory && !left.count) await navigate({ to: '/stories/$id', params: { id: String(story) }, replace: true });
    await Promise.all([refreshResource('documents'), refreshResource('stories')]);
  }

  return (
    <>
      <Button type="link" size="small" onClick={() => setOpen(true)}>
        {t('Move', '移动')}
      </Button>
      {open && (
        <FormDialog
          title={t('Move to another story', '移到其他话题')}
          verb={t('Move', '移动')}
          width={620}
          submit={move}
          onClose={() => setOpen(false)}
        >
          <Form.Item
            name="story"
            label={t('Story', '话题')}
            extra={t('Its reprints and its thread go with it.', '它的转载和同一主题下的帖子会一起移动。')}
            rules={required()}
          >
            <StorySelect
              own={document.story}
              keywords={document.keywords}
              options={[{ value: NEW_STORY, label: t('A new story', '新建话题') }]}
            />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
