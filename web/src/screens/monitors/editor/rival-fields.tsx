import { Button, Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { counted, t } from '../../../lib/i18n.ts';
import type { PartyDraft, Scope } from './draft.ts';
import styles from './editor.module.css';
import { SuggestedMasks } from './preview.tsx';
import { QueryFields } from './query-fields.tsx';
import { useParty } from './use-party.ts';

interface Props {
  rival: PartyDraft;
  scope: Scope;
  onChange: (rival: PartyDraft) => void;
}

/** A name is enough. Its whole query opens on request. */
export function RivalFields({ rival, scope, onChange }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const views = useParty(rival, scope);
  const found = views.preview?.data;
  const shown = open || Boolean(views.error);
  const label = t("Rival's name", '竞品名称');
  return (
    <>
      <Input
        aria-label={label}
        placeholder={label}
        required={rival.wording !== undefined}
        value={rival.name}
        onChange={({ target }) => onChange({ ...rival, name: target.value })}
      />
      {found && <span className="note">{counted(found.count, 'match', '条匹配', 'matches')}</span>}
      <Button aria-expanded={shown} onClick={() => setOpen(!open)}>
        {t('Other names', '别名与条件')}
      </Button>
      {shown && (
        <div className={styles.rival}>
          <QueryFields party={rival} views={views} onChange={onChange} />
          <SuggestedMasks
            masks={found?.masks ?? []}
            onMask={(mask) => onChange({ ...rival, masks: [...rival.masks, mask] })}
          />
        </div>
      )}
    </>
  );
}
