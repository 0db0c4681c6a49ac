import type { Routes } from './route.ts';
import { account } from './routes/account.ts';
import { alerts } from './routes/alerts.ts';
import { annotations } from './routes/annotations.ts';
import { articles } from './routes/articles.ts';
import { categories } from './routes/categories.ts';
import { channels } from './routes/channels.ts';
import { corrections } from './routes/corrections.ts';
import { crawl } from './routes/crawl.ts';
import { dictionary } from './routes/dictionary.ts';
import { documents } from './routes/documents.ts';
import { events } from './routes/events.ts';
import { feeds } from './routes/feeds.ts';
import { files } from './routes/files.ts';
import { imports } from './routes/imports.ts';
import { jobs } from './routes/jobs.ts';
import { keywords } from './routes/keywords.ts';
import { models } from './routes/models.ts';
import { monitors } from './routes/monitors.ts';
import { operations } from './routes/operations.ts';
import { packs } from './routes/packs.ts';
import { pages } from './routes/pages.ts';
import { reports } from './routes/reports.ts';
import { session } from './routes/session.ts';
import { sources } from './routes/sources.ts';
import { storage } from './routes/storage.ts';
import { stories } from './routes/stories.ts';
import { tokens } from './routes/tokens.ts';
import { tone } from './routes/tone.ts';
import { topics } from './routes/topics.ts';
import { trends } from './routes/trends.ts';
import { users } from './routes/users.ts';

/** Everything under /api. Each name is a tag in the OpenAPI description. */
export const RESOURCES = {
  account,
  alerts,
  annotations,
  articles,
  channels,
  crawl,
  dictionary,
  documents,
  categories,
  corrections,
  events,
  models,
  feeds,
  files,
  imports,
  jobs,
  keywords,
  monitors,
  operations,
  pages,
  packs,
  reports,
  session,
  sources,
  storage,
  stories,
  tokens,
  tone,
  topics,
  trends,
  users,
} satisfies Record<string, Routes>;
