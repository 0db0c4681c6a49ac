import type { Routes } from './route.ts';
import { account } from './routes/account.ts';
import { events } from './routes/events.ts';
import { operations } from './routes/operations.ts';
import { session } from './routes/session.ts';
import { sources } from './routes/sources.ts';
import { tokens } from './routes/tokens.ts';
import { users } from './routes/users.ts';

/** Everything under /api. Each name is a tag in the OpenAPI description. */
export const RESOURCES = {
  account,
  events,
  operations,
  session,
  sources,
  tokens,
  users,
} satisfies Record<string, Routes>;
