import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { ReplyOf } from '../../../../../src/api/contract.ts';
import { Nothing } from '../../../figures/nothing.tsx';
import { counted, formatNumber, t } from '../../../lib/i18n.ts';
import { titleOf } from '../../../lib/names.ts';
import { Byline } from '../../../ui/byline.tsx';
import { Highlighted } from '../../../ui/highlighted.tsx';
import { Loading } from '../../../ui/loaded.tsx';
import { Section } from '../../../ui/page.tsx';
import styles from './editor.module.css';
import type { PartyViews } from './use-party.ts';

type Found = ReplyOf<'POST /monitors/preview'>;

export function SuggestedMasks({
  masks,
  onMask,
}: Pick<Found, 'masks'> & { onMask: (mask: string) => void }): ReactNode {
  if (!masks.length) return null;
  return (
    <div className={styles.masks}>
      <p className="note">
        {t('Is one of these something else? Click to mask it.', '这些词是否另有所指？点击即可屏蔽。')}
      </p>
      <div className="row">
        {masks.map(({ mask, documents, example }) => (
          <Button
            key={mask}
            size="small"
            title={example}
            icon={<PlusOutlined aria-hidden />}
            onClick={() => onMask(mask)}
          >
            {mask} <span className="note">{formatNumber(documents)}</span>
          </Button>
        ))}
      </div>
    </div>
  );
}

function whyEmpty({ error, preview }: PartyViews): string {
  if (error) return t('Mend the query to see its matches.', '修正查询语句后即可看到结果。');
  if (!preview?.data) return t('Type a name to see what it would match.', '输入名称，即可看到能匹配到的内容。');
  return t(
    'Nothing stored matches yet. Try another spelling, or save it and wait for news.',
    '已有内容中没有匹配项。可以换种写法，或先保存，等待新内容。',
  );
}

/** Its titles are no links, since leaving would lose the draft. */
export function Preview({ views, onMask }: { views: PartyViews; onMask: (mask: string) => void }): ReactNode {
  const found = views.preview?.data;
  const size = found && (
    <span role="status">
      {counted(found.count, 'match', '条匹配', 'matches')}
      {found.among && t(` among the newest ${found.among}`, `（取最新的 ${found.among} 条）`)}
      {t(`, ${formatNumber(found.lastWeek)} in the last 7 days`, `，最近 7 天 ${formatNumber(found.lastWeek)} 条`)}
    </span>
  );
  return (
    <Section title={t('Preview', '预览')} about={size}>
      {found?.count ? (
        <div aria-busy={views.preview?.isPlaceholderData}>
          <SuggestedMasks masks={found.masks} onMask={onMask} />
          {found.items.map(({ document, titleHighlights, snippet }) => (
            <article key={document.id} className={styles.hit}>
              <h3 lang={document.lang}>
                <Highlighted text={titleOf(document)} places={titleHighlights} />
              </h3>
              <p lang={document.lang}>
                <Highlighted text={snippet.text} places={snippet.highlights} />
              </p>
              {/* The whole document's tone may differ from that toward the subject, which a monitor shows. */}
              <Byline document={{ ...document, sentiment: undefined }} brief />
            </article>
          ))}
        </div>
      ) : views.preview && !found && !views.error ? (
        <Loading />
      ) : (
        <Nothing>{whyEmpty(views)}</Nothing>
      )}
    </Section>
  );
}
