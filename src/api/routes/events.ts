import { identify } from '../accounts/sessions.ts';
import { route } from '../route.ts';

export const events = {
  'GET /events': route({
    role: 'viewer',
    summary: 'What changes, as server-sent events of {type, count, ids}, at most one of a type each second',
    produces: 'text/event-stream',
    handle: (call) => call.live.open(call.http, call.caller, () => identify(call, call.http)),
  }),
};
