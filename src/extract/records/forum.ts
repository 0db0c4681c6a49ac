import type { Context } from '../context.ts';
import type { Page } from '../dom/index.ts';

const FORUM_ENGINE = /^(?:discourse|discuz|phpwind|phpbb|vbulletin|xenforo|mybb|nodebb|flarum)$/;

/** Whether a forum engine made the page. Discuz! also runs news portals, and says so. */
export function isForumEngine(page: Page, { engine = '' }: Context): boolean {
  return FORUM_ENGINE.test(engine) && page.all('body')[0]?.id !== 'nv_portal';
}
