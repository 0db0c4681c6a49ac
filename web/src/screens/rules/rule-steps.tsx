import { AutoComplete, Input } from 'antd';
import { type ReactNode, useId } from 'react';
import type { Rule } from '../../../../src/domain/rules.ts';
import { t } from '../../lib/i18n.ts';
import styles from './rules.module.css';

/** So that nobody needs to know the syntax. */
function readyPatterns(): { value: string; label: string }[] {
  return [
    { value: '\\d{4}\\D\\d\\d?\\D\\d\\d?\\D{0,2}(?:\\d\\d?:\\d\\d)?', label: t('A date and time', '日期和时间') },
    { value: '\\d[\\d,.]*[万kK]?', label: t('The first number', '第一个数字') },
    { value: '[:：]\\s*(\\S+)', label: t('The word after a colon', '冒号后面的词') },
    { value: '^(.+?)\\s*[|_–-]', label: t('All before a dash or bar', '横线或竖线之前的部分') },
  ];
}

interface Props {
  rule?: Rule;
  /** Whether it gives an address. */
  link?: boolean;
  onChange: (rule: Rule) => void;
}

/** The inputs of one rule. Each step narrows what the one before it found. */
export function RuleSteps({ rule = {}, link, onChange }: Props): ReactNode {
  const id = useId();
  const control = (name: keyof Rule): { id: string; value?: string; spellCheck: false } => ({
    id: id + name,
    value: rule[name],
    spellCheck: false,
  });
  const step = (name: keyof Rule, label: string, placeholder: string): ReactNode => (
    <div>
      <label htmlFor={id + name}>{label}</label>
      <Input
        {...control(name)}
        placeholder={placeholder}
        onChange={({ target }) => onChange({ ...rule, [name]: target.value })}
      />
    </div>
  );
  return (
    <div className={styles.steps}>
      {step('selector', t('Selector', '选择器'), t('Click in the page to fill this in', '点击网页即可自动填写'))}
      <div className={styles.abreast}>
        {step('start', t('Begins after', '起始标记'), t('Such as By', '例如 来源：'))}
        {step('end', t('Ends before', '结束标记'), t('Such as </span>', '例如 </span>'))}
      </div>
      <div className={styles.abreast}>
        <div>
          <label htmlFor={`${id}pattern`}>{t('Pattern', '匹配模式')}</label>
          <AutoComplete
            id={`${id}pattern`}
            value={rule.pattern}
            options={readyPatterns()}
            popupMatchSelectWidth={false}
            placeholder={t('Choose or type one', '选择或输入正则')}
            onChange={(pattern) => onChange({ ...rule, pattern })}
          />
        </div>
        {step('attribute', t('Attribute', '属性'), t('Such as data-src', '例如 data-src'))}
      </div>
      {link &&
        step(
          'template',
          t('Address to build, with $1 for what was found', '网址模板（$1 代表找到的内容）'),
          '/article?id=$1',
        )}
    </div>
  );
}
