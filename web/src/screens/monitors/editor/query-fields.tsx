import { PlusOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import type { ReactNode } from 'react';
import { t } from '../../../lib/i18n.ts';
import { ErrorNotice } from '../../../ui/error-notice.tsx';
import { Field } from '../../../ui/field.tsx';
import { FieldGrid } from '../../../ui/field-group.tsx';
import { WordsInput } from '../../../ui/words-input.tsx';
import { MistakeNotice } from '../../browse/search-box.tsx';
import { mistakeIn } from '../../browse/search-mistake.ts';
import { SyntaxHelp } from '../../browse/syntax-help.tsx';
import type { PartyDraft, QueryForm } from './draft.ts';
import styles from './editor.module.css';
import type { PartyViews } from './use-party.ts';

interface Props {
  party: PartyDraft;
  views: PartyViews;
  onChange: (party: PartyDraft) => void;
}

function Lists({ party, views: { form, formBehind }, onChange }: Props): ReactNode {
  const change = (changes: Partial<QueryForm>): void => onChange({ ...party, wording: { ...form, ...changes } });
  const words = (value: string[], set: (words: string[]) => void, placeholder: string) => (id: string) => (
    <WordsInput
      id={id}
      disabled={formBehind}
      value={value}
      onChange={set}
      placeholder={formBehind ? undefined : placeholder}
    />
  );
  const another = (
    <Button
      type="link"
      size="small"
      className={styles.another}
      icon={<PlusOutlined aria-hidden />}
      disabled={formBehind || !form.any.at(-1)?.length}
      onClick={() => change({ any: [...form.any, []] })}
    >
      {t('Require a word from another list too', '再加一组，须同时命中')}
    </Button>
  );
  return (
    <>
      {[...form.any.entries()].map(([at, list]) => (
        <Field
          key={at}
          className="wide"
          label={at ? t('And any of', '并且包含任一') : t('Any of', '包含任一')}
          extra={at === form.any.length - 1 && another}
        >
          {words(
            list,
            (entries) => change({ any: form.any.with(at, entries) }),
            at
              ? t('recall, complaint, lawsuit', '召回、投诉、诉讼')
              : t('Every name it goes by, with commas between', '全称、简称、英文名，用逗号分隔'),
          )}
        </Field>
      ))}
      <Field label={t('All of', '包含全部')}>
        {words(form.all, (all) => change({ all }), t('Words that must appear too', '必须同时出现的词'))}
      </Field>
      <Field label={t('None of', '不包含')}>
        {words(form.none, (none) => change({ none }), t('Words that rule a document out', '出现即排除整篇的词'))}
      </Field>
      {form.rest && (
        <p className={`wide note ${styles.rest}`}>
          {t('And, from the query below: ', '另有下方查询语句中的条件：')}
          <code>{form.rest}</code>
        </p>
      )}
    </>
  );
}

/** One query in two views, of which either can be edited, and its masks. */
export function QueryFields(props: Props): ReactNode {
  const { party, views, onChange } = props;
  const mistake = mistakeIn(views.error);
  return (
    <FieldGrid>
      <Lists {...props} />
      <Field className="wide" label={t('The same, as a query', '对应的查询语句')}>
        {(id) => (
          <div className={styles.query}>
            <Input.TextArea
              id={id}
              rows={2}
              spellCheck={false}
              autoCapitalize="none"
              status={views.error ? 'error' : undefined}
              value={views.text}
              onChange={({ target }) => onChange({ ...party, wording: target.value })}
            />
            <SyntaxHelp />
            {mistake ? <MistakeNotice query={views.refused} mistake={mistake} /> : <ErrorNotice error={views.error} />}
          </div>
        )}
      </Field>
      <Field
        className="wide"
        label={t('Masks', '屏蔽词')}
        extra={t(
          'A name does not count inside these, as Apple in "apple pie". The rest of the document still does.',
          '名称出现在这些词里时不算命中，如“小米粥”里的“小米”；文中别处的提及仍然有效。',
        )}
      >
        {(id) => <WordsInput id={id} value={party.masks} onChange={(masks) => onChange({ ...party, masks })} />}
      </Field>
    </FieldGrid>
  );
}
