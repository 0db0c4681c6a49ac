import { QuestionCircleOutlined } from '@ant-design/icons';
import { Button, Modal } from 'antd';
import { type ReactNode, useState } from 'react';
import { t } from '../../lib/i18n.ts';
import styles from './search-box.module.css';

function examples(): [query: string, meaning: string][] {
  return [
    [t('battery recall', '电池 召回'), t('All of the words', '同时包含这些词')],
    [t('"product recall"', '"产品 召回"'), t('These words, in this order', '按顺序相连出现')],
    [t('recall OR refund', '召回 OR 退款'), t('Either word', '包含任意一个')],
    [t('battery -phone', '电池 -手机'), t('The first, without the second', '包含前者，排除后者')],
    [t('(fire OR smoke) battery', '(起火 OR 冒烟) 电池'), t('Brackets group words', '用括号分组')],
    [t('battery NEAR/5 fire', '电池 NEAR/5 起火'), t('At most five words apart', '相隔不超过五个字或词')],
    ['regulat*', t('Any word that begins so', '以此开头的英文单词')],
    ['=WHO', t('Exactly these capitals', '区分大小写')],
    [t('title:recall', 'title:召回'), t('In the title', '只搜标题')],
    ['site:example.com', t('From one site', '只搜某个网站')],
    ['after:2025-03-01 before:2025-04-01', t('Between two dates', '限定日期')],
    ['kind:post lang:zh sentiment:negative', t('By kind, language or tone', '限定类型、语言或情感')],
  ];
}

export function SyntaxHelp(): ReactNode {
  const [open, setOpen] = useState(false);
  const title = t('How to search', '搜索语法');
  return (
    <>
      <Button
        type="text"
        size="small"
        icon={<QuestionCircleOutlined />}
        aria-label={title}
        title={title}
        onClick={() => setOpen(true)}
      />
      <Modal title={title} open={open} onCancel={() => setOpen(false)} footer={null} width={600}>
        <p className="note">
          {t(
            'Chinese matches any run of characters, simplified and traditional alike. English matches whole words, in any case.',
            '中文按连续的字匹配，简繁通用；英文按整词匹配，不分大小写。全角括号、引号以及 + 和 | 也可以使用。',
          )}
        </p>
        <dl className={styles.examples}>
          {examples().map(([query, meaning]) => (
            <div key={query}>
              <dt>
                <code>{query}</code>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </Modal>
    </>
  );
}
