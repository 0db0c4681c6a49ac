/** What every reader of a page knows besides its markup. */
export interface Context {
  /** Milliseconds since 1970. Relative and year-less times resolve against it, and later times are wrong. */
  now: number;
  /** The zone of times that name none: the source's, else +08:00 on a Chinese page. */
  timezone: string | undefined;
  /** `zh`, `en`, `de`... */
  lang: string | undefined;
  /** As `PageHints.engine`. */
  engine: string | undefined;
}
