import { useMutation } from '@tanstack/react-query';
import { Alert, App, Button, Input } from 'antd';
import { type ReactNode, useState } from 'react';
import type { ReplyOf } from '../../../../src/api/contract.ts';
import type { Service } from '../../../../src/domain/service.ts';
import { send } from '../../api/queries.ts';
import { counted, say, t } from '../../lib/i18n.ts';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { ExternalLink } from '../../ui/external-link.tsx';
import { Section } from '../../ui/page.tsx';
import { Time } from '../../ui/time.tsx';
import operations from '../operations/operations.module.css';
import { additionOutcome } from '../sources/add-sources.tsx';
import sources from '../sources/sources.module.css';

const RESULTS_SHOWN = 10;
const CHARACTERS_SHOWN = 140;

function Found({ results, services }: ReplyOf<'POST /services/preview'>): ReactNode {
  return (
    <>
      {services.map(
        ({ id, name, error }) => error && <Alert key={id} type="warning" showIcon title={`${name}: ${say(error)}`} />,
      )}
      <p className="note">
        {services.map(({ name, found }) => `${name}${t(': ', '：')}${counted(found, 'result', '条结果')}`).join(' · ')}
      </p>
      <ul className={`plain-list ${operations.parts}`}>
        {results.slice(0, RESULTS_SHOWN).map(({ url, title, text, published, foundBy }) => (
          <li key={url}>
            <ExternalLink href={url}>{title || text?.slice(0, CHARACTERS_SHOWN) || url}</ExternalLink>
            <div className="note">
              {foundBy.join(' · ')} {published && <Time value={published} />}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Keywords can be tried before they become sources. X charges for each post, so a trial leaves it out. */
export function KeywordTrial({ services }: { services: Service[] }): ReactNode {
  const [keywords, setKeywords] = useState('');
  const { message } = App.useApp();
  const free = services.flatMap(({ id, kind, enabled }) => (enabled && kind !== 'x' ? id : []));
  const trial = useMutation({
    mutationFn: () => send('POST /services/preview', { body: { keywords, services: free } }),
  });
  const adding = useMutation({
    mutationFn: () => send('POST /keyword-sources', { body: { keywords } }),
    onSuccess({ items }) {
      setKeywords('');
      trial.reset();
      message.success(additionOutcome(items));
    },
  });
  const blank = !keywords.trim();
  return (
    <Section
      title={t('Collect by keywords', '按关键词采集')}
      about={t(
        'Words side by side must all occur. Commas part alternatives, quotes make a phrase, and -word leaves one out.',
        '空格分隔的词须同时出现；逗号分隔备选；引号表示短语；-词 表示排除。',
      )}
    >
      <div className={`padded stack ${operations.body}`}>
        <div className={sources.add}>
          <Input
            aria-label={t('Keywords', '关键词')}
            placeholder={t('"Qingyun Motors" recall, Qingyun fire', '青云汽车 召回, 青云 起火')}
            value={keywords}
            onChange={({ target }) => setKeywords(target.value)}
            onPressEnter={({ nativeEvent }) => blank || nativeEvent.isComposing || !free.length || trial.mutate()}
          />
          <Button disabled={blank || !free.length} loading={trial.isPending} onClick={() => trial.mutate()}>
            {t('Try', '试搜')}
          </Button>
          <Button type="primary" disabled={blank} loading={adding.isPending} onClick={() => adding.mutate()}>
            {t('Collect', '开始采集')}
          </Button>
        </div>
        <ErrorNotice error={adding.error ?? trial.error} />
        {trial.data && <Found {...trial.data} />}
      </div>
    </Section>
  );
}
