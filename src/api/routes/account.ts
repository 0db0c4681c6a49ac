import { z } from 'zod';
import { Problem } from '../../domain/problem.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { clientAddress } from '../http/client-address.ts';
import { route } from '../route.ts';
import { credential, nameAndPassword } from '../schemas/account.ts';
import { byId } from '../schemas/common.ts';
import { paged, pageOf, shortList } from '../schemas/paging.ts';

export const account = {
  'PUT /account/password': route({
    role: 'viewer',
    sessionOnly: true,
    summary: 'Change your password, which ends your other sessions',
    body: z.strictObject({ current: nameAndPassword.password, password: nameAndPassword.password }),
    async handle(call) {
      const { store, caller, body, http, checkPassword } = call;
      const attempt = { name: caller.userName, password: body.current, address: clientAddress(call, http) };
      if (!(await checkPassword(attempt))) {
        const message = { en: 'The current password is wrong.', zh: '当前密码不正确。' };
        throw new Problem('invalid', message, { details: { field: 'current' } });
      }
      await store.users.update(caller.userId, {
        passwordHash: await hashPassword(body.password),
        keepSession: caller.id,
      });
    },
  }),

  'GET /account/sessions': route({
    role: 'viewer',
    sessionOnly: true,
    summary: 'The browsers where you are signed in',
    query: shortList,
    reply: paged(credential.and(z.object({ current: z.boolean() }))),
    async handle({ store, caller, query }) {
      const sessions = await store.credentials.list({ kind: 'session', userId: caller.userId });
      return pageOf(
        sessions.map((session) => ({ ...session, current: session.id === caller.id })),
        query,
      );
    },
  }),

  'DELETE /account/sessions/{id}': route({
    role: 'viewer',
    sessionOnly: true,
    summary: 'End one of your sessions',
    params: byId,
    handle: ({ store, caller, params }) => store.credentials.revoke('session', params.id, caller.userId),
  }),
};
