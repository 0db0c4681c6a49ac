import { z } from 'zod';
import { REPORT_FORMATS } from '../../domain/report.ts';
import { composeReport } from '../../monitor/report/compose.ts';
import { REPORT_POLICY } from '../../monitor/report/formats/markup.ts';
import { saveSchedule, viewSchedule } from '../../monitor/report/schedules.ts';
import { type Press, sendNow } from '../../monitor/report/send.ts';
import { scopeOf } from '../../monitor/report/subject.ts';
import { type Call, route } from '../route.ts';
import { byId, id } from '../schemas/common.ts';
import { days, reportRequest, schedule, scheduleSettings } from '../schemas/report.ts';
import { runAside } from '../side-pool.ts';

function pressOf({ store, settings, publicUrl, http }: Call): Press {
  return {
    store,
    timezone: settings.timezone,
    appUrl: publicUrl ?? new URL(http.req.url).origin,
    write: (report, format) => runAside('writeReport', report, format),
  };
}

export const reports = {
  'GET /reports/scope': route({
    role: 'viewer',
    summary: 'What a report would be about, and which days it would cover',
    query: reportRequest,
    reply: days.extend({ subject: z.string() }),
    async handle({ store, settings, query }) {
      const { subject, days } = await scopeOf(store, query, settings.timezone);
      return { subject: subject.name, ...days };
    },
  }),

  'GET /reports/file': route({
    role: 'viewer',
    summary: 'A report on a monitor or a story, written from what is stored now',
    query: reportRequest.extend({
      format: z.enum(REPORT_FORMATS).default('html'),
      download: z.boolean().default(true).describe('False has a browser show it'),
    }),
    produces: 'application/octet-stream',
    async handle(call) {
      const { format, download, ...request } = call.query;
      const press = pressOf(call);
      const { name, type, bytes } = await press.write(await composeReport(call.store, request, press), format);
      return call.http.body(bytes as Uint8Array<ArrayBuffer>, 200, {
        'Content-Type': type,
        'Content-Disposition': `${download ? 'attachment' : 'inline'}; filename*=UTF-8''${encodeURIComponent(name)}`,
        'Content-Security-Policy': `${REPORT_POLICY}; frame-ancestors 'self'`,
      });
    },
  }),

  'GET /reports/schedules': route({
    role: 'viewer',
    summary: 'The reports that are sent by the clock',
    reply: z.object({ items: z.array(schedule) }),
    async handle({ store, settings }) {
      const all = await store.schedules.list();
      return { items: await Promise.all(all.map((each) => viewSchedule(store, each, settings.timezone))) };
    },
  }),

  'POST /reports/schedules': route({
    role: 'analyst',
    summary: 'Send a report to channels every day, week or month',
    body: scheduleSettings,
    reply: schedule,
    handle: ({ store, settings, body }) => saveSchedule(store, body, settings.timezone),
  }),

  'PUT /reports/schedules/{id}': route({
    role: 'analyst',
    summary: "Replace a schedule's settings",
    params: byId,
    body: scheduleSettings,
    reply: schedule,
    handle: ({ store, settings, params, body }) => saveSchedule(store, body, settings.timezone, params.id),
  }),

  'DELETE /reports/schedules/{id}': route({
    role: 'analyst',
    summary: 'Stop sending a report',
    params: byId,
    handle: ({ store, params }) => store.schedules.remove(params.id),
  }),

  'POST /reports/schedules/{id}/send': route({
    role: 'analyst',
    summary: "Send a schedule's last ended period now",
    params: byId,
    reply: z.object({ deliveryIds: z.array(id) }),
    handle: async (call) => ({
      deliveryIds: await sendNow(pressOf(call), await call.store.schedules.get(call.params.id)),
    }),
  }),
};
