import { FileSearchOutlined } from '@ant-design/icons';
import { useMutation, useQuery } from '@tanstack/react-query';
import { App, Button } from 'antd';
import { type ReactNode, useState } from 'react';
import type { Rules } from '../../../../src/domain/rules.ts';
import { read, send } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useLeaveGuard } from '../../ui/use-leave-guard.ts';
import { useSource } from '../source/use-source.ts';
import { reprocessingBegun } from '../sources/commands.ts';
import { saveFields } from '../sources/settings/fields.ts';
import { tidyRules } from './draft.ts';
import { type Sample, SampleChoice, useSteadySamples } from './samples.tsx';
import { Workbench } from './workbench.tsx';

const OTHERS_COMPARED = 4;

function Editor({ archived }: { archived: Sample[] }): ReactNode {
  const source = useSource();
  const { message } = App.useApp();
  /** Absent until something is changed. */
  const [edited, setEdited] = useState<Rules>();
  const [added, setAdded] = useState<Sample[]>([]);
  const [chosen, setChosen] = useState<string>();
  const draft = edited ?? source.options.rules ?? {};
  const samples = useSteadySamples(added, archived);
  const sample = samples.find(({ url }) => url === chosen) ?? samples.find(({ kind }) => kind !== 'list') ?? samples[0];

  const saving = useMutation({
    async mutationFn(reprocess: boolean) {
      await saveFields([source], { rules: tidyRules(draft) });
      // What was typed in the meantime is still to be saved.
      setEdited((latest) => (latest === draft ? undefined : latest));
      if (reprocess) await send('POST /reprocess', { body: { sourceIds: [source.id] } });
      message.success(
        reprocess ? reprocessingBegun() : t('Saved, for pages fetched from now on.', '已保存，对此后抓取的网页生效。'),
      );
    },
  });
  useLeaveGuard(edited !== undefined);

  function add(fetched: Sample): void {
    setAdded([fetched, ...added]);
    setChosen(fetched.url);
  }

  return (
    <>
      <div className="row">
        <SampleChoice
          samples={samples}
          chosen={sample?.url}
          options={source.options}
          onChoose={setChosen}
          onAdd={add}
        />
        <Button disabled={!edited} loading={saving.isPending && !saving.variables} onClick={() => saving.mutate(false)}>
          {t('Save', '保存')}
        </Button>
        <Button
          type="primary"
          disabled={!edited}
          loading={saving.isPending && saving.variables}
          onClick={() => saving.mutate(true)}
        >
          {t('Save and read pages again', '保存并重新解析')}
        </Button>
      </div>
      <ErrorNotice error={saving.error} />
      {sample ? (
        <Workbench
          key={sample.url}
          sample={sample}
          others={samples.filter(({ id, kind }) => id !== sample.id && kind === sample.kind).slice(0, OTHERS_COMPARED)}
          options={source.options}
          draft={draft}
          onChange={(change) => setEdited((latest) => change(latest ?? draft))}
          onOpen={setChosen}
        />
      ) : (
        <div className="panel">
          <EmptyState
            icon={<FileSearchOutlined />}
            title={t('No page to try rules on', '还没有可供试验的网页')}
            next={t(
              'Come back after the first run, or fetch a page with the + above.',
              '请在首次采集后再来，或点击上方的 + 抓取一个网页。',
            )}
          />
        </div>
      )}
    </>
  );
}

export function RuleEditor(): ReactNode {
  const samples = useQuery({ ...read('GET /sources/{id}/samples', { params: { id: useSource().id } }), gcTime: 0 });
  return <Loaded query={samples}>{({ items }) => <Editor archived={items} />}</Loaded>;
}
