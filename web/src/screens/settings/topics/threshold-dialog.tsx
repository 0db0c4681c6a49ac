import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Form, Slider } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Topic } from '../../../../../src/domain/topic.ts';
import { read, send } from '../../../api/queries.ts';
import { t } from '../../../lib/i18n.ts';
import { titleOf } from '../../../lib/names.ts';
import { formatShare } from '../../../lib/units.ts';
import { Badge } from '../../../ui/badge.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import styles from '../settings.module.css';

/** The newest documents by relevance, so that a threshold can be chosen by eye. */
export function ThresholdDialog({ topic, onClose }: { topic: Topic; onClose: () => void }): ReactNode {
  const params = { id: topic.id };
  const [threshold, setThreshold] = useState(topic.threshold);
  const preview = useQuery(read('GET /topics/{id}/preview', { params }));
  const label = t('Least relevance', '最低相关度');
  return (
    <FormDialog
      title={topic.name}
      verb={t('Save', '保存')}
      width={640}
      submit={() => send('PATCH /topics/{id}', { params, body: { threshold } })}
      onClose={onClose}
    >
      <p>
        {label} <b className="figures">{formatShare(threshold)}</b>
      </p>
      <Slider
        ariaLabelForHandle={label}
        min={0.01}
        max={1}
        step={0.01}
        tooltip={{ open: false }}
        value={threshold}
        onChange={setThreshold}
      />
      <Form.Item>
        <Loaded query={preview}>
          {({ items }) => {
            const kept = items.filter(({ relevance }) => relevance >= threshold).length;
            return (
              <div className="stack">
                <p className="note" role="status">
                  {t(
                    `On the topic: ${kept} of the newest ${items.length} documents.`,
                    `最新的 ${items.length} 篇文档中，有 ${kept} 篇属于该主题。`,
                  )}
                </p>
                <ol className={`plain-list ${styles.scored}`}>
                  {items
                    .filter(({ relevance }) => relevance > 0)
                    .map(({ id, title, relevance }) => (
                      <li key={id}>
                        <span className="note figures">{formatShare(relevance)}</span>
                        <Link to="/documents/$id" params={{ id: String(id) }} target="_blank">
                          {titleOf({ title })}
                        </Link>
                        {relevance >= threshold ? (
                          <Badge hue="accent">{t('On topic', '相关')}</Badge>
                        ) : (
                          <Badge>{t('Off topic', '无关')}</Badge>
                        )}
                      </li>
                    ))}
                </ol>
              </div>
            );
          }}
        </Loaded>
      </Form.Item>
    </FormDialog>
  );
}
