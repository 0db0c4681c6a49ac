import { z } from 'zod';
import { checkUserName } from '../accounts/names.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { route } from '../route.ts';
import { nameAndPassword, role, user } from '../schemas/account.ts';
import { byId } from '../schemas/common.ts';
import { paged, pageOf, shortList } from '../schemas/paging.ts';

const newUser = z.strictObject({ ...nameAndPassword, role });

export const users = {
  'GET /users': route({
    role: 'admin',
    summary: 'List users',
    query: shortList,
    reply: paged(user),
    handle: async ({ store, query }) => pageOf(await store.users.list(), query),
  }),

  'POST /users': route({
    role: 'admin',
    summary: 'Add a user',
    body: newUser,
    reply: user,
    handle: async ({ store, body: { name, role, password } }) =>
      store.users.add({ name: checkUserName(name), role, passwordHash: await hashPassword(password) }),
  }),

  'PATCH /users/{id}': route({
    role: 'admin',
    summary: "Change a user's name, role or password; a new password ends their sessions",
    params: byId,
    body: newUser.partial(),
    reply: user,
    handle: async ({ store, caller, params, body: { name, role, password } }) =>
      store.users.update(params.id, {
        role,
        name: name === undefined ? undefined : checkUserName(name),
        passwordHash: password === undefined ? undefined : await hashPassword(password),
        keepSession: caller.id,
      }),
  }),

  'DELETE /users/{id}': route({
    role: 'admin',
    summary: 'Remove a user, with their sessions and tokens',
    params: byId,
    handle: ({ store, params }) => store.users.remove(params.id),
  }),
};
