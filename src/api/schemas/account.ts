import { z } from 'zod';
import { type Credential, USER_ROLES, type User } from '../../domain/account.ts';
import { id, instant } from './common.ts';

export const role = z.enum(USER_ROLES);

/** As typed at sign-in. What a new name or password must be is checked where the command line checks it too. */
export const nameAndPassword = { name: z.string().max(1000), password: z.string().max(1000) };

export const user: z.ZodType<User> = z
  .object({ id, name: z.string(), role, createdAt: instant, signedInAt: instant.optional() })
  .meta({ id: 'User' });

export const credential: z.ZodType<Credential> = z
  .object({
    id,
    kind: z.enum(['session', 'token']),
    userId: id,
    userName: z.string(),
    name: z.string().describe("What a token is for, or a session's browser"),
    role,
    createdAt: instant,
    usedAt: instant.optional(),
    expiresAt: instant.optional(),
  })
  .meta({ id: 'Credential' });
