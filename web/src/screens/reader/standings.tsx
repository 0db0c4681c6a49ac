import { PushpinFilled, PushpinOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Input } from 'antd';
import type { ReactNode } from 'react';
import type { PartOf } from '../../../../src/api/contract.ts';
import type { Standing } from '../../../../src/domain/monitor.ts';
import { read, refreshResource, send } from '../../api/queries.ts';
import { useCan } from '../../api/session.ts';
import { t } from '../../lib/i18n.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { Section } from '../../ui/page.tsx';
import { useAction } from '../../ui/use-action.ts';
import styles from './analysis.module.css';
import { ToneChoice } from './tone.tsx';

type Changes = Omit<PartOf<'PATCH /monitors/{id}/documents', 'body'>, 'ids'>;
type Annotate = (changes: Changes, done?: string) => void;

const MAX_NOTE_LENGTH = 4000;

/** A second click takes a mark back. */
function Marks({ standing: { annotation }, annotate }: { standing: Standing; annotate: Annotate }): ReactNode {
  const { relevant, excluded = false, note = '' } = annotation ?? {};
  const mark = (name: string, on: boolean, changes: Changes): ReactNode => (
    <button type="button" aria-pressed={on} onClick={() => annotate(changes)}>
      {name}
    </button>
  );
  return (
    <>
      <fieldset className={styles.choices} aria-label={t('Relevance', '相关性')}>
        {mark(t('Relevant', '相关'), relevant === true, { relevant: relevant === true ? null : true })}
        {mark(t('Not relevant', '不相关'), relevant === false, { relevant: relevant === false ? null : false })}
        {mark(t('Exclude', '排除'), excluded, { excluded: !excluded })}
      </fieldset>
      <Input.TextArea
        key={note}
        rows={2}
        maxLength={MAX_NOTE_LENGTH}
        aria-label={t('Note', '备注')}
        placeholder={t('Add a note', '添加备注')}
        defaultValue={note}
        onBlur={({ target: { value } }) => {
          if (value.trim() !== note) annotate({ note: value.trim() || null }, t('The note is saved.', '备注已保存。'));
        }}
      />
    </>
  );
}

function Match({ standing }: { standing: Standing }): ReactNode {
  const { monitorId, monitorName, documentId, sentiment, visibility, prominent, annotation } = standing;
  const act = useAction();
  const analyst = useCan()('analyst');
  const pinned = annotation?.pinned ?? false;
  const annotate: Annotate = (changes, done) => {
    const request = { params: { id: monitorId }, body: { ids: [documentId], ...changes } };
    act(
      send('PATCH /monitors/{id}/documents', request).then(() => refreshResource('documents')),
      done,
    );
  };
  const state = {
    shown: prominent ? t('Prominent mention', '重点提及') : t('Passing mention', '顺带提及'),
    filtered: t('Hidden as not relevant', '因不相关而隐藏'),
    excluded: t('Left out of figures and reports', '不计入统计和报告'),
  }[visibility];
  return (
    <section className={styles.part} aria-label={monitorName}>
      <header>
        <p>
          <Link to="/documents" search={{ monitor: monitorId }}>
            {monitorName}
          </Link>{' '}
          <span className="note">{state}</span>
        </p>
        {analyst && (
          <IconButton
            size="small"
            label={t('Pin', '置顶')}
            aria-pressed={pinned}
            icon={pinned ? <PushpinFilled /> : <PushpinOutlined />}
            onClick={() => annotate({ pinned: !pinned })}
          />
        )}
      </header>
      <ToneChoice
        label={t('Tone toward its subject', '对监测对象的态度')}
        tone={sentiment}
        onChange={analyst ? (tone) => annotate({ sentiment: tone }) : undefined}
      />
      {analyst ? <Marks standing={standing} annotate={annotate} /> : annotation?.note && <p>{annotation.note}</p>}
    </section>
  );
}

/** How a document stands with each monitor that matches it. */
export function Standings({ id }: { id: number }): ReactNode {
  const monitors = useQuery(read('GET /documents/{id}/annotations', { params: { id } })).data?.monitors;
  if (!monitors?.length) return null;
  return (
    <Section
      title={t('Monitors', '监测方案')}
      about={t('Here the tone is toward the subject of each.', '这里的情感指对各监测对象的态度。')}
    >
      {monitors.map((standing) => (
        <Match key={standing.monitorId} standing={standing} />
      ))}
    </Section>
  );
}
