/** The values of `Context.engine` that make forums. */
export const FORUM_ENGINE = /^(?:discourse|discuz|phpwind|phpbb|vbulletin|xenforo|mybb|nodebb|flarum)$/;
