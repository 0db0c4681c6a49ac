import type { ReactNode } from 'react';
import type { Place } from '../../../src/domain/selection.ts';
import { cutAtPlaces } from '../lib/places.ts';

interface Props {
  text: string;
  places?: readonly Place[];
  /** Where `text` begins in what the places refer to. */
  offset?: number;
}

export function Highlighted({ text, places = [], offset }: Props): ReactNode {
  return cutAtPlaces(text, places, offset).map((piece) =>
    piece.marked ? <mark key={piece.start}>{piece.text}</mark> : piece.text,
  );
}
