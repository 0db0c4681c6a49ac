import { DislikeOutlined, EditOutlined, EyeInvisibleOutlined, LikeOutlined, PushpinOutlined } from '@ant-design/icons';
import { Form, Input, Radio } from 'antd';
import { type ReactNode, useState } from 'react';
import { SENTIMENTS, type Sentiment } from '../../../../src/domain/document.ts';
import type { AnnotationChanges, Standing } from '../../../../src/domain/monitor.ts';
import type { Hit } from '../../../../src/domain/selection.ts';
import { useCan } from '../../api/session.ts';
import { t } from '../../lib/i18n.ts';
import { toneName } from '../../lib/names.ts';
import { DocumentItem } from '../../ui/document-item.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { useAction } from '../../ui/use-action.ts';
import styles from './monitor.module.css';
import { annotate } from './use-monitor.ts';

function NoteDialog({ standing, onClose }: { standing: Standing; onClose: () => void }): ReactNode {
  const { monitorId, monitorName, documentId, annotation, sentiment } = standing;
  const tone = t(`Tone toward ${monitorName}`, `对“${monitorName}”的倾向`);
  return (
    <FormDialog<{ note?: string; tone: Sentiment }>
      title={t('Note and tone', '备注与倾向')}
      verb={t('Save', '保存')}
      initial={{ note: annotation?.note, tone: sentiment }}
      submit={(values) =>
        annotate(monitorId, documentId, {
          note: values.note?.trim() || null,
          sentiment: values.tone === sentiment ? undefined : values.tone,
        })
      }
      onClose={onClose}
    >
      <Form.Item name="note" label={t('Note', '备注')} extra={t('Reports show it.', '备注会出现在报告中。')}>
        <Input.TextArea autoFocus rows={3} />
      </Form.Item>
      <Form.Item name="tone" label={tone}>
        <Radio.Group aria-label={tone} options={SENTIMENTS.map((value) => ({ value, label: toneName(value) }))} />
      </Form.Item>
    </FormDialog>
  );
}

function Actions({ standing }: { standing: Standing }): ReactNode {
  const [noting, setNoting] = useState(false);
  const act = useAction();
  const { pinned = false, excluded = false, relevant } = standing.annotation ?? {};
  const toggle = (label: string, on: boolean, icon: ReactNode, changes: AnnotationChanges): ReactNode => (
    <IconButton
      size="small"
      label={label}
      aria-pressed={on}
      icon={icon}
      type={on ? 'primary' : 'text'}
      onClick={() => act(annotate(standing.monitorId, standing.documentId, changes))}
    />
  );
  return (
    <span className={styles.actions}>
      {toggle(t('Relevant', '相关'), relevant === true, <LikeOutlined />, {
        relevant: relevant === true ? null : true,
      })}
      {toggle(t('Not relevant', '不相关'), relevant === false, <DislikeOutlined />, {
        relevant: relevant === false ? null : false,
      })}
      {toggle(t('Pin', '置顶'), pinned, <PushpinOutlined />, { pinned: !pinned })}
      {toggle(t('Exclude', '排除'), excluded, <EyeInvisibleOutlined />, {
        excluded: !excluded,
      })}
      <IconButton
        size="small"
        label={t('Note and tone', '备注与倾向')}
        icon={<EditOutlined />}
        onClick={() => setNoting(true)}
      />
      {noting && <NoteDialog standing={standing} onClose={() => setNoting(false)} />}
    </span>
  );
}

/** A monitor's match, with what analysts have said of it and can say. */
export function MatchItem({ hit, query }: { hit: Hit; query: string }): ReactNode {
  const { standing } = hit;
  const analyst = useCan()('analyst');
  return (
    <li className={styles.match}>
      <DocumentItem hit={hit} query={query} actions={analyst && standing && <Actions standing={standing} />} />
      {standing?.annotation?.note && <p className={styles.remark}>{standing.annotation.note}</p>}
    </li>
  );
}
