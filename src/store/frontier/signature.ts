import type { Link, UrlRole } from '../../domain/frontier.ts';

/** What each kind of place last said of an address. */
export type Signatures = Partial<Record<NonNullable<Link['signedBy']> | 'own', string>> & { paged?: true };

/** Whether a link shows that its page has changed since it was fetched. */
export function showsChange(link: Link, known: Signatures, role: UrlRole, fetchedAt: number): boolean {
  const { signature, signedBy = 'own' } = link;
  if (!signature) return false;
  const earlier = known[signedBy];
  if (signedBy === 'feed' || signedBy === 'sitemap') return signature > (earlier ?? new Date(fetchedAt).toISOString());
  // Beside an article, a row holds only its age and its count of comments.
  if (signedBy === 'row' && (role === 'item' || role === 'opening')) return false;
  return signature !== earlier;
}

/** Of two feeds that date one article differently, the later counts, so that they never take turns at changing it. */
export function signed(known: Signatures, { signature, signedBy, paged }: Link): Signatures {
  const isOlder = (signedBy === 'feed' || signedBy === 'sitemap') && (signature ?? '') < (known[signedBy] ?? '');
  return { ...known, ...(signature && !isOlder && { [signedBy ?? 'own']: signature }), ...(paged && { paged }) };
}
