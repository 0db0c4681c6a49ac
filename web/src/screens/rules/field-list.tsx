import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Inspection } from '../../../../src/domain/inspection.ts';
import type { Rules } from '../../../../src/domain/rules.ts';
import { counted, t } from '../../lib/i18n.ts';
import { Badge } from '../../ui/badge.tsx';
import { isBlank, ruleOf, withRule } from './draft.ts';
import { FieldRow } from './field-row.tsx';
import { type Field, pathOf, resultOf } from './fields.ts';
import { Filters, Kinds } from './page-rules.tsx';
import { RuleSteps } from './rule-steps.tsx';
import { NoMatch } from './trial.tsx';

interface Props {
  fields: Field[];
  rules: Rules;
  onChange: (rules: Rules) => void;
  trial?: Inspection;
  /** A field's name, `filters` or `kinds`. */
  open?: string;
  onOpen: (name?: string) => void;
  /** Picks what holds the element that was picked last. */
  onWiden?: () => void;
  /** Shown under the open field's rule. */
  children: ReactNode;
}

/** What was extracted, field by field, each with its rule. */
export function FieldList({ fields, rules, onChange, trial, open, onOpen, onWiden, children }: Props): ReactNode {
  const toggling = (name: string): { open: boolean; onToggle: () => void } => ({
    open: open === name,
    onToggle: () => onOpen(open === name ? undefined : name),
  });
  const howMany = (list: unknown[] = []): string => (list.length ? counted(list.length, 'rule', '条规则') : '');
  function badgeOf(field: Field): ReactNode {
    if (isBlank(ruleOf(rules, field))) return null;
    if (trial?.failedRules?.includes(pathOf(field))) return <NoMatch field={field} trial={trial} />;
    return <Badge hue="accent">{t('Rule', '规则')}</Badge>;
  }
  return (
    <ul className="plain-list" aria-label={t('Fields', '字段')}>
      {fields.map((field) => (
        <FieldRow
          key={field.name}
          label={field.label}
          result={resultOf(field, trial?.reading)}
          badge={badgeOf(field)}
          {...toggling(field.name)}
        >
          <RuleSteps
            rule={ruleOf(rules, field)}
            link={field.link}
            onChange={(rule) => onChange(withRule(rules, field, rule))}
          />
          <div className="row">
            <Button size="small" disabled={!onWiden} onClick={onWiden}>
              {t('Take more around it', '扩大选区')}
            </Button>
            <Button
              size="small"
              disabled={isBlank(ruleOf(rules, field))}
              onClick={() => onChange(withRule(rules, field))}
            >
              {t('Back to automatic', '恢复自动识别')}
            </Button>
          </div>
          {children}
        </FieldRow>
      ))}
      <FieldRow label={t('Cut out', '剔除内容')} result={howMany(rules.filters)} {...toggling('filters')}>
        <Filters rules={rules} onChange={onChange} />
      </FieldRow>
      <FieldRow label={t('Kinds of page', '网页类型')} result={howMany(rules.kinds)} {...toggling('kinds')}>
        <Kinds rules={rules} onChange={onChange} />
      </FieldRow>
    </ul>
  );
}
