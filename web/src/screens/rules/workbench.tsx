import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Alert, Segmented } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Inspection } from '../../../../src/domain/inspection.ts';
import type { Rules } from '../../../../src/domain/rules.ts';
import type { SourceOptions } from '../../../../src/domain/source.ts';
import { call } from '../../api/client.ts';
import { read } from '../../api/queries.ts';
import { say, t } from '../../lib/i18n.ts';
import { useDebounced } from '../../lib/use-debounced.ts';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useAction } from '../../ui/use-action.ts';
import { ruleOf, tidyRules, withRule } from './draft.ts';
import { FieldList } from './field-list.tsx';
import { fieldsOf, PARTS, type Part, pageKindName } from './fields.ts';
import { aroundOf, PageCopy } from './page-copy.tsx';
import styles from './rules.module.css';
import type { Sample } from './samples.tsx';
import { Elsewhere, OtherPages, useTrial } from './trial.tsx';

const FIELDS_COMPARED = 3;

/** Why the fields are empty, if the page is not of the kind that is being edited. */
function mismatch({ reading, error }: Inspection, part: Part): string | undefined {
  if (reading?.kind === 'feed') return t('Rules do not apply to feeds and sitemaps.', '规则不适用于订阅源和站点地图。');
  if (!reading || reading.kind === part) return error && say(error);
  const kind = pageKindName(reading.kind);
  return t(
    `This page is taken for “${kind}”. Pick its text or links, or set “Kinds of page” below.`,
    `该网页被识别为“${kind}”。请选取其正文或链接，或在下方设置“网页类型”。`,
  );
}

interface Props {
  sample: Sample;
  others: Sample[];
  options: SourceOptions;
  draft: Rules;
  onChange: (change: (draft: Rules) => Rules) => void;
  onOpen: (url: string) => void;
}

/** A page beside what is extracted from it. */
export function Workbench({
  sample,
  others,
  options: { encoding, timezone },
  draft,
  onChange,
  onOpen,
}: Props): ReactNode {
  const params = { id: sample.id };
  const act = useAction();
  const settled = useDebounced(draft);
  const options = { encoding, timezone, rules: tidyRules(settled) };
  const trial = useTrial(sample.id, options);
  const [chosenPart, setPart] = useState<Part>();
  const [open, setOpen] = useState<string>();
  const [picked, setPicked] = useState<number>();
  const part = chosenPart ?? PARTS.find((each) => each === (trial.data?.reading ?? sample).kind) ?? 'article';
  const fields = fieldsOf(part);
  const field = fields.find(({ name }) => name === open);
  const cut = open === 'filters' ? settled.filters?.findLast((filter) => filter.selector) : undefined;
  const selector = (field ? ruleOf(settled, field) : cut)?.selector ?? '';
  const copy = useQuery({
    ...read('GET /pages/{id}/copy', { params, query: { encoding } }),
    staleTime: 'static',
    placeholderData: keepPreviousData,
  });
  const matches = useQuery({
    ...read('GET /pages/{id}/matches', { params, query: { selector, encoding } }),
    enabled: selector !== '',
  });

  async function pick(element: number): Promise<void> {
    setPicked(element);
    const { only, alike } = await call('GET /pages/{id}/selectors', { params, query: { element, encoding } });
    onChange((rules) =>
      field
        ? withRule(rules, field, { ...ruleOf(rules, field), selector: field.many ? alike : only })
        : {
            ...rules,
            filters: [...(rules.filters ?? []).filter((each) => each.selector !== only), { selector: only }],
          },
    );
  }

  function openField(name?: string): void {
    setPart(part);
    setOpen(name);
    setPicked(undefined);
  }

  const picking = field?.label ?? (open === 'filters' ? t('Cut out', '剔除内容') : undefined);
  const around = picked === undefined ? undefined : aroundOf(picked);
  const notice = trial.data && mismatch(trial.data, part);
  return (
    <>
      <div className={styles.bench}>
        <div className={`panel ${styles.page}`}>
          <p className={styles.prompt} data-picking={picking !== undefined} role="status">
            {picking
              ? t(`${picking}: click it in the page.`, `${picking}：请在网页中点击它。`)
              : t(
                  'Choose a field that is wrong, then click the right thing here.',
                  '先选择有误的字段，再在这里点击正确的内容。',
                )}
          </p>
          <Loaded query={copy}>
            {({ html }) => (
              <PageCopy
                html={html}
                marked={matches.data?.elements}
                onPick={(element) => picking && act(pick(element))}
              />
            )}
          </Loaded>
        </div>
        <div className="panel">
          <div className={`stack ${styles.head}`}>
            <Segmented<Part>
              block
              aria-label={t('Rules for', '规则适用于')}
              options={PARTS.map((value) => ({ value, label: pageKindName(value) }))}
              value={part}
              onChange={setPart}
            />
            <ErrorNotice error={trial.error} />
            {notice && <Alert type="warning" title={notice} />}
          </div>
          <FieldList
            fields={fields}
            rules={draft}
            onChange={(rules) => onChange(() => rules)}
            trial={trial.data}
            open={open}
            onOpen={openField}
            onWiden={around === undefined ? undefined : () => act(pick(around))}
          >
            {field && <Elsewhere samples={others} field={field} options={options} />}
          </FieldList>
        </div>
      </div>
      {others.length > 0 && (
        <OtherPages samples={others} fields={fields.slice(0, FIELDS_COMPARED)} options={options} onOpen={onOpen} />
      )}
    </>
  );
}
