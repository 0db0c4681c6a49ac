import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SENTIMENTS, type Sentiment } from '../../../../src/domain/document.ts';
import type { Tone } from '../../../../src/domain/tone.ts';
import { read } from '../../api/queries.ts';
import { t } from '../../lib/i18n.ts';
import { toneName } from '../../lib/names.ts';
import { cutAtPlaces } from '../../lib/places.ts';
import { ToneBadge, ToneMark } from '../../ui/badge.tsx';
import styles from './analysis.module.css';

const SENTENCES = 3;

interface ChoiceProps {
  label: string;
  tone?: Sentiment;
  /** Without it, the tone is only shown. */
  onChange?: (tone: Sentiment) => void;
}

export function ToneChoice({ label, tone, onChange }: ChoiceProps): ReactNode {
  if (!onChange) return <p>{tone && <ToneBadge tone={tone} />}</p>;
  return (
    <fieldset className={styles.choices} aria-label={label}>
      {SENTIMENTS.map((each) => (
        <button key={each} type="button" data-hue={each} aria-pressed={each === tone} onClick={() => onChange(each)}>
          <ToneMark tone={each} />
          {toneName(each)}
        </button>
      ))}
    </fieldset>
  );
}

const hueOf = (score: number): Sentiment => (score < 0 ? 'negative' : 'positive');

function Sentences({ tone: { evidence } }: { tone: Tone }): ReactNode {
  return evidence.slice(0, SENTENCES).map(({ field, start, text, score, words }) => (
    <blockquote key={`${field} ${start}`} className={styles.evidence}>
      <ToneMark tone={hueOf(score)} />
      <p>
        {cutAtPlaces(text, words, start).map((piece) => {
          const word = piece.marked && words.find(({ end }) => end > start + piece.start);
          return word ? (
            <b key={piece.start} style={{ color: `var(--${hueOf(word.score)})` }}>
              {piece.text}
            </b>
          ) : (
            piece.text
          );
        })}
      </p>
    </blockquote>
  ));
}

/** The sentences that decided the tone, and the tone toward what was searched for where that differs. */
export function ToneEvidence({ id, query }: { id: number; query?: string }): ReactNode {
  const { data } = useQuery(read('GET /documents/{id}/tone', { params: { id }, query: { query } }));
  if (!data) return null;
  const { sentiment, overall, toward } = data;
  const byWording = toneName(overall.sentiment).toLowerCase();
  return (
    <>
      {sentiment && sentiment !== overall.sentiment && (
        <p className="note">{t(`Its wording alone reads as ${byWording}.`, `仅从措辞看为${byWording}。`)}</p>
      )}
      {!overall.evidence.length && (
        <p className="note">{t('No sentence leans either way.', '没有带明显倾向的句子。')}</p>
      )}
      <Sentences tone={overall} />
      {toward && toward.sentiment !== overall.sentiment && (
        <>
          <p className="row note">
            {t('Toward what you searched for', '对搜索对象的态度')} <ToneBadge tone={toward.sentiment} />
          </p>
          <Sentences tone={toward} />
        </>
      )}
    </>
  );
}
