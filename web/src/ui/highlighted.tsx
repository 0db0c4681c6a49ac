import type { ReactNode } from 'react';
import { cutAtSpans, type Span } from '../lib/spans.ts';

interface Props {
  text: string;
  spans?: readonly Span[];
  /** Where `text` begins in what the spans refer to. */
  offset?: number;
}

export function Highlighted({ text, spans = [], offset }: Props): ReactNode {
  return cutAtSpans(text, spans, offset).map((piece) =>
    piece.marked ? <mark key={piece.start}>{piece.text}</mark> : piece.text,
  );
}
