import { z } from 'zod';
import { type Credential, MAX_TOKEN_DAYS } from '../../domain/account.ts';
import { issueToken } from '../accounts/tokens.ts';
import { route } from '../route.ts';
import { credential, role } from '../schemas/account.ts';
import { byId, label } from '../schemas/common.ts';
import { paged, pageOf, shortList } from '../schemas/paging.ts';

/** The user whose tokens a caller may see and revoke. An admin may see everyone's. */
function ownerFor(caller: Credential): number | undefined {
  return caller.role === 'admin' ? undefined : caller.userId;
}

export const tokens = {
  'GET /tokens': route({
    role: 'viewer',
    sessionOnly: true,
    summary: "Your API tokens, or everyone's for an admin",
    query: shortList,
    reply: paged(credential),
    handle: async ({ store, caller, query }) =>
      pageOf(await store.credentials.list({ kind: 'token', userId: ownerFor(caller) }), query),
  }),

  'POST /tokens': route({
    role: 'viewer',
    sessionOnly: true,
    summary: 'Create an API token, whose secret is shown only now',
    body: z.strictObject({
      name: label,
      role: role.optional().describe('At most your own, which is the default'),
      days: z.int().min(1).max(MAX_TOKEN_DAYS).optional().describe('Until it expires; by default it does not'),
    }),
    reply: credential.and(z.object({ secret: z.string() })),
    handle: ({ store, caller, body }) => issueToken(store, { id: caller.userId, role: caller.role }, body),
  }),

  'DELETE /tokens/{id}': route({
    role: 'viewer',
    sessionOnly: true,
    summary: "Revoke one of your tokens, or anyone's as an admin",
    params: byId,
    handle: ({ store, caller, params }) => store.credentials.revoke('token', params.id, ownerFor(caller)),
  }),
};
