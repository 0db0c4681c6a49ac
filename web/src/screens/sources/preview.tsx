import { useQuery } from '@tanstack/react-query';
import { Alert, Checkbox } from 'antd';
import type { ReactNode } from 'react';
import type { DocumentContent } from '../../../../src/domain/document.ts';
import type { Inspection } from '../../../../src/domain/inspection.ts';
import type { Message } from '../../../../src/domain/problem.ts';
import type { SourceOptions } from '../../../../src/domain/source.ts';
import { read } from '../../api/queries.ts';
import { counted, say, t } from '../../lib/i18n.ts';
import { titleOf } from '../../lib/names.ts';
import { Badge } from '../../ui/badge.tsx';
import { ExternalLink } from '../../ui/external-link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Time } from '../../ui/time.tsx';
import styles from './preview.module.css';
import { EncodingSelect, SectionChoice } from './settings/choices.tsx';
import { sourceKindName } from './source-state.tsx';

const LINKS_SHOWN = 6;

function Links({ found: { links, linkCount, next } }: { found: Inspection }): ReactNode {
  return (
    <div>
      <h2>
        {t(`${counted(linkCount, 'link', '')} to collect`, `将采集 ${linkCount} 个链接`)}
        {next && t(', and further pages', '，并继续翻页')}
      </h2>
      <ul className={`plain-list ${styles.links}`}>
        {links.slice(0, LINKS_SHOWN).map(({ url, title }) => (
          <li key={url}>
            <ExternalLink href={url}>{title || url}</ExternalLink>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Extracted({ documents, error }: { documents: DocumentContent[]; error?: Message }): ReactNode {
  const [first] = documents;
  if (!first) return error && <Alert type="warning" showIcon title={say(error)} />;
  const { author, source, published, text } = first;
  const facts = [author, source, documents.length > 1 && counted(documents.length, 'post', '条帖子')];
  return (
    <div>
      <h2>{t('What would be stored', '将入库的内容')}</h2>
      <p className={styles.title}>{titleOf(first)}</p>
      <p className="note">
        {published ? <Time value={published} full /> : t('No time found', '未找到时间')}
        {facts.map((fact) => fact && ` · ${fact}`)}
      </p>
      <p className={styles.text}>{text}</p>
    </div>
  );
}

interface Props {
  url: string;
  options: SourceOptions;
  onChange: (options: SourceOptions) => void;
}

/** What a source at this address would collect. It stores nothing. */
export function Preview({ url, options, onChange }: Props): ReactNode {
  const { encoding, render, sections } = options;
  const probe = useQuery({
    ...read('POST /probe', { body: { url, options: { encoding, render } } }),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <section className={`panel padded stack ${styles.preview}`} aria-label={t('Preview', '预览')}>
      <Loaded query={probe}>
        {({ first, firstError, ...found }) => (
          <>
            <p className="row">
              {found.kind !== 'unknown' && <Badge hue="accent">{sourceKindName(found.kind)}</Badge>}
              <b>{found.name ?? found.url}</b>
              {found.feeds.length > 0 && (
                <span className="note">
                  {counted(found.feeds.length, 'feed or sitemap', '个订阅源或站点地图', 'feeds and sitemaps')}
                </span>
              )}
            </p>
            <div className={styles.columns}>
              {found.linkCount > 0 && <Links found={found} />}
              <Extracted
                documents={first?.documents.length ? first.documents : found.documents}
                error={found.error ?? firstError ?? first?.error}
              />
            </div>
            {found.sections.length > 0 && (
              <div>
                <h2>{t('Collect only these sections (none ticked means all)', '只采集这些栏目（不选则采集全部）')}</h2>
                <SectionChoice
                  offered={found.sections}
                  value={sections}
                  onChange={(ticked) => onChange({ ...options, sections: ticked })}
                />
              </div>
            )}
          </>
        )}
      </Loaded>
      <div className={`row ${styles.remedies}`}>
        <span className="note">{t('Garbled or empty?', '乱码或没有内容？')}</span>
        <EncodingSelect
          aria-label={t('Encoding', '编码')}
          size="small"
          value={encoding}
          onChange={(chosen) => onChange({ ...options, encoding: chosen })}
        />
        <Checkbox
          checked={render}
          onChange={({ target }) => onChange({ ...options, render: target.checked || undefined })}
        >
          {t("Run the page's scripts", '运行网页脚本')}
        </Checkbox>
      </div>
    </section>
  );
}
