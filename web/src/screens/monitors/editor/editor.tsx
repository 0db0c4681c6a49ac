import { Input } from 'antd';
import { type ReactNode, useState } from 'react';
import type { NewMonitor } from '../../../../../src/domain/monitor.ts';
import { Figure } from '../../../figures/figure.tsx';
import { t } from '../../../lib/i18n.ts';
import { Field } from '../../../ui/field.tsx';
import { ActionForm } from '../../../ui/form-dialog.tsx';
import { RowList } from '../../../ui/row-list.tsx';
import { useLeaveGuard } from '../../../ui/use-leave-guard.ts';
import { ChannelSelect } from '../../channels/channel-select.tsx';
import { type Draft, type PartyDraft, settingsOf } from './draft.ts';
import styles from './editor.module.css';
import { Preview } from './preview.tsx';
import { QueryFields } from './query-fields.tsx';
import { RivalFields } from './rival-fields.tsx';
import { ScopeFields } from './scope-fields.tsx';
import { useParty } from './use-party.ts';

interface Props {
  initial: Draft;
  verb: string;
  save: (settings: NewMonitor) => Promise<unknown>;
  onCancel: () => void;
}

/** What a monitor looks for and where, beside what that would match. */
export function MonitorEditor({ initial, verb, save, onCancel }: Props): ReactNode {
  const [draft, setDraft] = useState(initial);
  const [untouched] = useState(draft);
  useLeaveGuard(JSON.stringify(draft) !== JSON.stringify(untouched));
  const { own, rivals, sourceIds, topic, channelIds } = draft;
  const scope = { sourceIds, topic };
  const views = useParty(own, scope);
  const change = (changes: Partial<Draft>): void => setDraft((before) => ({ ...before, ...changes }));
  return (
    <ActionForm verb={verb} submit={() => settingsOf(draft).then(save)} onCancel={onCancel}>
      <div className={styles.editor}>
        <Figure title={t('What to watch', '监测对象')}>
          <Field label={t('Name', '名称')}>
            {(id) => (
              <Input
                id={id}
                required
                pattern=".*\S.*"
                autoFocus={!initial.own.name}
                placeholder={t('A brand, a product, an organisation or an issue', '品牌、产品、机构或议题')}
                value={own.name}
                onChange={({ target }) => change({ own: { ...own, name: target.value } })}
              />
            )}
          </Field>
          <QueryFields party={own} views={views} onChange={(changed) => change({ own: changed })} />
        </Figure>
        <div className={styles.preview}>
          <Preview views={views} onMask={(mask) => change({ own: { ...own, masks: [...own.masks, mask] } })} />
        </div>
        <Figure
          title={t('Rivals', '竞品')}
          about={t('They are counted for share of voice, and raise no alerts.', '用于对比声量份额，不会触发预警。')}
        >
          <RowList<PartyDraft>
            rows={rivals}
            blank={{ name: '', masks: [] }}
            verb={t('Add a rival', '添加竞品')}
            onChange={(rows) => change({ rivals: rows })}
          >
            {(rival, onChange) => <RivalFields rival={rival} scope={scope} onChange={onChange} />}
          </RowList>
        </Figure>
        <Figure
          title={channelIds ? t('Where to look, and whom to tell', '监测范围与通知') : t('Where to look', '监测范围')}
        >
          <ScopeFields draft={draft} change={change} />
          {channelIds && (
            <Field label={t('Send alerts to', '预警发送到')}>
              {(id) => <ChannelSelect id={id} value={channelIds} onChange={(ids) => change({ channelIds: ids })} />}
            </Field>
          )}
        </Figure>
      </div>
    </ActionForm>
  );
}
