import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { read, send, sendFile } from '../../../api/queries.ts';
import { t } from '../../../lib/i18n.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { Section } from '../../../ui/page.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { POLLED } from '../../operations/polling.ts';
import { FileButton } from '../file-button.tsx';
import { SwitchRow } from '../switch-row.tsx';
import { TaskModels } from './task-models.tsx';

export function Models(): ReactNode {
  const models = useQuery({ ...read('GET /models'), ...POLLED });
  const frozen = useQuery(read('GET /frozen')).data?.frozen;
  const act = useAction();
  const install = (file: File): void =>
    act(sendFile('POST /models', file, { query: { name: file.name } }), t('Installed, and in use.', '已安装并启用。'));
  return (
    <>
      <Loaded query={models}>
        {(tasks) => tasks.map((status) => <TaskModels key={status.task} status={status} frozen={frozen} />)}
      </Loaded>
      <Section
        title={t('Your own model', '自己的模型')}
        about={t(
          'Install a file that the command “caifeng train” made from your labelled texts.',
          '安装由 caifeng train 命令根据你的标注文本生成的模型文件。',
        )}
        actions={<FileButton label={t('Install a model', '安装模型')} onChoose={install} />}
      />
      <Section
        title={t('Stored documents', '已入库的文档')}
        about={t(
          'A change of model applies to new documents. Labelling the old ones again keeps your corrections.',
          '更换模型只影响新文档。重新标注旧文档时，你的纠正会保留。',
        )}
        actions={
          <Button
            onClick={() =>
              act(send('POST /relabel'), t('Begun. Operations shows the progress.', '已开始，进度见“运行状况”。'))
            }
          >
            {t('Label them again', '重新标注')}
          </Button>
        }
      />
      <Section
        title={t('Frozen mode', '冻结模式')}
        about={t(
          'For research: nothing is learnt, so the same import always gives the same results. It is slower.',
          '供研究使用：停止一切学习，使同样的导入总能得到同样的结果。速度会变慢。',
        )}
        actions={
          <SwitchRow
            label={t('Freeze', '冻结')}
            on={frozen}
            change={(on) => send('PUT /frozen', { body: { frozen: on } })}
          />
        }
      />
    </>
  );
}
