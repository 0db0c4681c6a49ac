import { Checkbox, Select, Switch } from 'antd';
import { type ReactNode, useId } from 'react';
import { ALERT_NAMES, type MentionRule, type Rule, type RuleName } from '../../../../src/domain/alert.ts';
import { say, t } from '../../lib/i18n.ts';
import { severityOptions } from '../alerts/severity.tsx';
import styles from './monitor.module.css';

function firesWhen(name: RuleName): string {
  return {
    match: t('A story first mentions it.', '某个话题首次提到监测对象。'),
    negative: t('A story first speaks ill of it.', '某个话题首次出现针对监测对象的负面内容。'),
    hot: t('A story about it draws wide attention.', '相关话题的关注度达到阈值。'),
    focus: t('A story about it grows fast.', '相关话题迅速升温。'),
    burst: t('The last hour has far more matches than usual.', '最近一小时的匹配量远超往常。'),
    source: t('A source that it reads fails or goes quiet.', '所用的来源出错或长时间没有更新。'),
  }[name];
}

interface Props {
  name: RuleName;
  rule: Rule | MentionRule;
  onChange: (changes: Partial<MentionRule>) => void;
}

export function RuleRow({ name, rule, onChange }: Props): ReactNode {
  const id = useId();
  const title = say(ALERT_NAMES[name]);
  return (
    <div className={`wide ${styles.rule}`}>
      <Switch id={id} size="small" checked={rule.on} onChange={(on) => onChange({ on })} />
      <div>
        <label htmlFor={id}>{title}</label>
        <p className="note">{firesWhen(name)}</p>
      </div>
      <Select
        aria-label={t(`Severity of ${title}`, `${title}的级别`)}
        disabled={!rule.on}
        value={rule.severity}
        options={severityOptions()}
        onChange={(severity) => onChange({ severity })}
      />
      {'prominentOnly' in rule && rule.on && (
        <Checkbox checked={rule.prominentOnly} onChange={({ target }) => onChange({ prominentOnly: target.checked })}>
          <span className="note">
            {t('Only if named in the title or lead, or repeatedly', '仅限在标题、导语中或多次提及')}
          </span>
        </Checkbox>
      )}
    </div>
  );
}
