import { FormOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { useCan } from '../../api/session.ts';
import { t } from '../../lib/i18n.ts';
import { Page } from '../../ui/page.tsx';
import { ImportHistory } from './import-history.tsx';
import { PasteArticle } from './paste-article.tsx';
import { UploadFiles } from './upload-files.tsx';

export function Imports(): ReactNode {
  const [pasting, setPasting] = useState(false);
  const admin = useCan()('admin');
  return (
    <Page
      title={t('Import', '导入')}
      about={
        admin
          ? t(
              'Bring in what Caifeng cannot collect itself. It is analysed and matched like the rest.',
              '导入采风无法自行采集的内容，它们同样会被分析和匹配。',
            )
          : t(
              'Paste in an article that Caifeng cannot collect itself. An admin can import whole files.',
              '粘贴采风无法自行采集的文章。管理员还可以导入文件。',
            )
      }
      actions={
        <Button icon={<FormOutlined aria-hidden />} onClick={() => setPasting(true)}>
          {t('Paste an article', '粘贴文章')}
        </Button>
      }
    >
      {admin && <UploadFiles />}
      {admin && <ImportHistory />}
      {pasting && <PasteArticle onClose={() => setPasting(false)} />}
    </Page>
  );
}
