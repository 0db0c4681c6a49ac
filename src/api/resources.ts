import type { Routes } from './route.ts';
import { account } from './routes/account.ts';
import { articles } from './routes/articles.ts';
import { documents } from './routes/documents.ts';
import { events } from './routes/events.ts';
import { files } from './routes/files.ts';
import { imports } from './routes/imports.ts';
import { keywords } from './routes/keywords.ts';
import { operations } from './routes/operations.ts';
import { packs } from './routes/packs.ts';
import { session } from './routes/session.ts';
import { sources } from './routes/sources.ts';
import { storage } from './routes/storage.ts';
import { tokens } from './routes/tokens.ts';
import { tone } from './routes/tone.ts';
import { users } from './routes/users.ts';

/** Everything under /api. Each name is a tag in the OpenAPI description. */
export const RESOURCES = {
  account,
  articles,
  documents,
  events,
  files,
  imports,
  keywords,
  operations,
  packs,
  session,
  sources,
  storage,
  tokens,
  tone,
  users,
} satisfies Record<string, Routes>;
