import { PlusOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { read } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { POLLED } from '../operations/polling.ts';
import { PackCard } from './pack-card.tsx';
import { PackDialog } from './pack-dialog.tsx';
import styles from './packs.module.css';

export function Packs(): ReactNode {
  const packs = useQuery({ ...read('GET /packs'), ...POLLED });
  const [making, setMaking] = useState(false);
  const foreign = (id: string): number => Number(id.startsWith(t('zh-', 'en-')));
  return (
    <Page
      title={t('Starter packs', '来源包')}
      about={t(
        'Lists of sources to add in one step. A model compiled them without visiting the sites, so each is unverified until Caifeng has read it here.',
        '一键添加一组来源。这些网址由模型整理，未经实际访问；在本机成功采集之前均为“未验证”。',
      )}
      actions={
        <Button icon={<PlusOutlined aria-hidden />} onClick={() => setMaking(true)}>
          {t('Make a pack', '新建来源包')}
        </Button>
      }
    >
      <Loaded query={packs}>
        {({ items }) => (
          <div className={styles.packs}>
            {items
              .toSorted((a, b) => foreign(a.id) - foreign(b.id))
              .map((pack) => (
                <PackCard key={pack.id} pack={pack} />
              ))}
          </div>
        )}
      </Loaded>
      {making && <PackDialog onClose={() => setMaking(false)} />}
    </Page>
  );
}
