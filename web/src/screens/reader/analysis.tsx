import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Button, Select } from 'antd';
import { type ReactNode, useId } from 'react';
import type { PartOf } from '../../../../src/api/contract.ts';
import type { Document } from '../../../../src/domain/document.ts';
import { useCategories, useCategoryName } from '../../api/categories.ts';
import { read, refreshResource, send } from '../../api/queries.ts';
import { useCan } from '../../api/session.ts';
import { t } from '../../lib/i18n.ts';
import { KeywordLinks } from '../../ui/keyword-links.tsx';
import { useAction } from '../../ui/use-action.ts';
import { MoveButton } from '../stories/regroup.tsx';
import styles from './analysis.module.css';
import { ToneChoice, ToneEvidence } from './tone.tsx';

type Correct = (body: PartOf<'PATCH /documents/{id}', 'body'>) => void;

function Part({ title, action, children }: { title: string; action?: ReactNode; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className={styles.part} aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {action}
      </header>
      {children}
    </section>
  );
}

function Category({
  document: { category, subcategory },
  correct,
}: {
  document: Document;
  correct?: Correct;
}): ReactNode {
  const categories = useCategories();
  const nameOf = useCategoryName();
  if (!correct) return <p>{[category, subcategory].flatMap((code) => (code ? nameOf(code) : [])).join(' › ')}</p>;
  const optionsOf = (all: { code: string }[] = []): { value: string; label: string }[] =>
    all.map(({ code }) => ({ value: code, label: nameOf(code) }));
  const below = optionsOf(categories.find(({ code }) => code === category)?.subcategories);
  return (
    <div className={styles.pair}>
      <Select
        aria-label={t('Category', '分类')}
        value={category}
        options={optionsOf(categories)}
        popupMatchSelectWidth={false}
        onChange={(code) => correct({ category: code })}
      />
      {below.length > 0 && (
        <Select
          aria-label={t('Subcategory', '子分类')}
          value={subcategory}
          options={below}
          popupMatchSelectWidth={false}
          onChange={(code) => correct({ subcategory: code })}
        />
      )}
    </div>
  );
}

function StoryLink({ id }: { id: number }): ReactNode {
  const [brief] = useQuery(read('GET /stories/briefs', { query: { id: [id] } })).data?.items ?? [];
  return (
    <Link to="/stories/$id" params={{ id: String(id) }}>
      {brief?.headline ?? `#${id}`}
    </Link>
  );
}

function Tags({ id, editable }: { id: number; editable: boolean }): ReactNode {
  const act = useAction();
  const tags = useQuery(read('GET /documents/{id}/annotations', { params: { id } })).data?.tags ?? [];
  const known = useQuery({ ...read('GET /tags'), enabled: editable }).data?.items ?? [];
  const change = (body: { add?: string[]; remove?: string[] }): void =>
    act(send('PATCH /tags', { body: { ids: [id], ...body } }).then(() => refreshResource('documents')));
  if (!editable && !tags.length) return null;
  return (
    <Part title={t('Tags', '标签')}>
      {editable ? (
        <Select<string[]>
          mode="tags"
          aria-label={t('Tags', '标签')}
          placeholder={t('Type a tag, then Enter', '输入标签后按回车')}
          notFoundContent={null}
          value={tags}
          options={known.map(({ tag }) => ({ value: tag }))}
          onSelect={(tag) => change({ add: [tag] })}
          onDeselect={(tag) => change({ remove: [tag] })}
        />
      ) : (
        <p>{tags.join(' · ')}</p>
      )}
    </Part>
  );
}

/** What was worked out about a document. An analyst corrects it in place. */
export function Analysis({ document, query }: { document: Document; query?: string }): ReactNode {
  const { id, sentiment, story, keywords = [] } = document;
  const act = useAction();
  const analyst = useCan()('analyst');
  const corrected = useQuery(read('GET /documents/{id}/corrections', { params: { id } })).data ?? [];
  const correct: Correct = (body) => act(send('PATCH /documents/{id}', { params: { id }, body }));
  const undo = (...fields: typeof corrected): ReactNode =>
    analyst &&
    fields.some((field) => corrected.includes(field)) && (
      <Button
        type="link"
        size="small"
        onClick={() => correct(Object.fromEntries(fields.map((field) => [field, null])))}
      >
        {t('Undo the correction', '撤销修正')}
      </Button>
    );
  return (
    <div className="panel">
      <Part title={t('Tone', '情感')} action={undo('sentiment')}>
        <ToneChoice
          label={t('Tone', '情感')}
          tone={sentiment}
          onChange={analyst ? (tone) => correct({ sentiment: tone }) : undefined}
        />
        <ToneEvidence id={id} query={query} />
      </Part>
      <Part title={t('Category', '分类')} action={undo('category', 'subcategory')}>
        <Category document={document} correct={analyst ? correct : undefined} />
      </Part>
      {story && (
        <Part title={t('Story', '话题')} action={analyst && <MoveButton document={document} />}>
          <StoryLink id={story} />
        </Part>
      )}
      {keywords.length > 0 && (
        <Part title={t('Keywords', '关键词')}>
          <KeywordLinks words={keywords} texts={[document.title ?? '', document.text]} />
        </Part>
      )}
      <Tags id={id} editable={analyst} />
    </div>
  );
}
