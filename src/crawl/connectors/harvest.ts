import type { Harvest, PageOrigin } from '../../domain/frontier.ts';
import type { Extraction, RawPage } from '../../domain/reading.ts';
import type { Via } from '../../domain/source.ts';

/** Reads an API's answer. */
export function harvestReply(_raw: RawPage, _origin: PageOrigin, _via: Via, _timezone: string): Harvest {
  return { documents: [], links: [], drops: {} };
}

/** Hands a source over to Discourse's JSON, if its address is that of a forum's list. */
export function harvestDiscourseHome(_url: string, _origin: PageOrigin, _extraction: Extraction): Harvest | undefined {
  return undefined;
}
