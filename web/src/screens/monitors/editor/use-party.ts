import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { PartOf, ReplyOf } from '../../../../../src/api/contract.ts';
import { readOnce } from '../../../api/queries.ts';
import { useDebounced } from '../../../lib/use-debounced.ts';
import { anyOf, type PartyDraft, type QueryForm, type Scope, withNames, wordingOf } from './draft.ts';

const PREVIEWED = 5;

export interface PartyViews {
  text: string;
  form: QueryForm;
  /** The form is not yet that of the text, or the text has a mistake. Editing it would lose what was typed. */
  formBehind: boolean;
  /** Why the server refused `refused`. */
  error: unknown;
  refused: string;
  preview?: Pick<UseQueryResult<ReplyOf<'POST /monitors/preview'>>, 'data' | 'isPlaceholderData'>;
}

/** A party's query as text and as a form, and what it would match. */
export function useParty(party: PartyDraft, scope: Scope): PartyViews {
  const wording = wordingOf(party);
  const typed = typeof wording === 'string';
  const steady = { placeholderData: keepPreviousData };
  const asText = useQuery({
    ...readOnce('POST /monitors/query', { body: typed ? {} : wording }),
    ...steady,
    enabled: !typed,
  });
  const text = typed ? wording : (asText.data?.query ?? '');
  const query = useDebounced(text);
  const asForm = useQuery({ ...readOnce('POST /monitors/form', { body: { query } }), ...steady, enabled: typed });

  const body: PartOf<'POST /monitors/preview', 'body'> = { query, masks: party.masks, ...scope, limit: PREVIEWED };
  const asked = query.trim() !== '';
  const preview = useQuery({ ...readOnce('POST /monitors/preview', { body }), ...steady, enabled: asked });
  return {
    text,
    form: typed ? withNames(asForm.data ?? anyOf([])) : wording,
    formBehind: typed && (query !== text || !asForm.isSuccess || asForm.isPlaceholderData),
    error: asText.error ?? preview.error,
    refused: !typed && asText.error ? wording.rest : query,
    preview: asked ? preview : undefined,
  };
}
