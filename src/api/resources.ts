import type { Routes } from './route.ts';
import { account } from './routes/account.ts';
import { documents } from './routes/documents.ts';
import { events } from './routes/events.ts';
import { files } from './routes/files.ts';
import { imports } from './routes/imports.ts';
import { operations } from './routes/operations.ts';
import { session } from './routes/session.ts';
import { sources } from './routes/sources.ts';
import { tokens } from './routes/tokens.ts';
import { tone } from './routes/tone.ts';
import { users } from './routes/users.ts';

/** Everything under /api. Each name is a tag in the OpenAPI description. */
export const RESOURCES = {
  account,
  documents,
  events,
  files,
  imports,
  operations,
  session,
  sources,
  tokens,
  tone,
  users,
} satisfies Record<string, Routes>;
