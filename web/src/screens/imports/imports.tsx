import { FormOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { useCan } from '../../api/session.ts';
import { t } from '../../lib/i18n.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Page } from '../../ui/page.tsx';
import { ImportHistory } from './import-history.tsx';
import { PasteArticle } from './paste-article.tsx';
import { UploadFiles } from './upload-files.tsx';

export function Imports(): ReactNode {
  const [pasting, setPasting] = useState(false);
  const admin = useCan()('admin');
  const paste = (
    <Button type={admin ? 'default' : 'primary'} icon={<FormOutlined aria-hidden />} onClick={() => setPasting(true)}>
      {t('Paste an article', '粘贴文章')}
    </Button>
  );
  return (
    <Page
      title={t('Import', '导入')}
      about={t(
        'Bring in what Caifeng cannot collect itself. It is analysed and matched like the rest.',
        '导入采风无法自行采集的内容，它们同样会被分析和匹配。',
      )}
      actions={admin && paste}
    >
      {admin ? (
        <>
          <UploadFiles />
          <ImportHistory />
        </>
      ) : (
        <div className="panel">
          <EmptyState
            icon={<FormOutlined />}
            title={t('One article at a time', '逐篇添加文章')}
            next={t(
              'Paste its title and text. An admin can import whole files.',
              '粘贴标题和正文即可。管理员还可以导入文件。',
            )}
            action={paste}
          />
        </div>
      )}
      {pasting && <PasteArticle onClose={() => setPasting(false)} />}
    </Page>
  );
}
