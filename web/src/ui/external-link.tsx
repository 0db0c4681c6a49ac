import type { ReactNode } from 'react';
import { webAddress } from '../lib/links.ts';

/** The only way to link to a crawled or typed address. Any but a web address stays text. */
export function ExternalLink({ href, children }: { href: string | undefined; children: ReactNode }): ReactNode {
  const address = webAddress(href);
  if (!address) return <span>{children}</span>;
  return (
    <a href={address} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}
