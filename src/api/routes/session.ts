import { z } from 'zod';
import type { User } from '../../domain/account.ts';
import { Problem } from '../../domain/problem.ts';
import { VERSION } from '../../domain/version.ts';
import { checkUserName } from '../accounts/names.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { digestOf } from '../accounts/secrets.ts';
import { forgetSession, openSession } from '../accounts/sessions.ts';
import { clientAddress } from '../http/client-address.ts';
import { route } from '../route.ts';
import { nameAndPassword, user } from '../schemas/account.ts';
import type { Services } from '../services.ts';

const state = z
  .object({
    user: user.optional().describe('Absent when signed out'),
    needsSetup: z.boolean().describe('Whether the first admin is still to be created'),
    version: z.string(),
    timezone: z.string().describe('For days in charts, reports and queries'),
    demo: z.boolean(),
  })
  .meta({ id: 'SessionState' });

async function stateOf({ store, settings, demo = false }: Services, user?: User): Promise<z.infer<typeof state>> {
  const needsSetup = !user && (await store.setup.needed());
  return { user, needsSetup, version: VERSION, timezone: settings.timezone, demo };
}

export const session = {
  'GET /session': route({
    role: 'anyone',
    summary: 'Who is signed in, if anyone',
    reply: state,
    async handle(call) {
      const { store, caller } = call;
      return stateOf(call, caller && { ...(await store.users.get(caller.userId)), role: caller.role });
    },
  }),

  'POST /session': route({
    role: 'anyone',
    summary: 'Sign in, and get a session cookie',
    body: z.strictObject(nameAndPassword),
    reply: state,
    async handle(call) {
      const { body, http, checkPassword } = call;
      const account = await checkPassword({ ...body, address: clientAddress(call, http) });
      if (account && (await openSession(call, http, account.user.id, account.passwordHash))) {
        return stateOf(call, account.user);
      }
      throw new Problem('unauthenticated', { en: 'The name or the password is wrong.', zh: '用户名或密码不正确。' });
    },
  }),

  'DELETE /session': route({
    role: 'anyone',
    summary: 'Sign out',
    async handle(call) {
      if (call.caller?.kind === 'session') await call.store.credentials.revoke('session', call.caller.id);
      forgetSession(call, call.http);
    },
  }),

  'POST /setup': route({
    role: 'anyone',
    summary: 'Create the first admin with the token from the setup link, and sign in',
    body: z.strictObject({ token: z.string().trim().max(200), ...nameAndPassword }),
    reply: state,
    async handle(call) {
      const { store, body, http } = call;
      const digest = digestOf(body.token);
      // A stranger must not get as far as the costly hash.
      await store.setup.check(digest);
      const account = { name: checkUserName(body.name), passwordHash: await hashPassword(body.password) };
      const admin = await store.setup.complete(digest, account);
      await openSession(call, http, admin.id, account.passwordHash);
      return stateOf(call, admin);
    },
  }),
};
