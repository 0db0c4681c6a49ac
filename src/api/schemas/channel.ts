import { z } from 'zod';
import {
  CHANNEL_KINDS,
  CHANNEL_STATES,
  type Channel,
  DELIVERY_STATES,
  type Delivery,
  MAIL_SECURITIES,
} from '../../domain/channel.ts';
import { count, id, instant, label, message } from './common.ts';

const kind = z.enum(CHANNEL_KINDS);
const short = z.string().max(320);
const need = z.enum(['none', 'optional', 'required']);

const mail = z.strictObject({
  host: short,
  port: z.int().min(1).max(65_535),
  security: z.enum(MAIL_SECURITIES).describe('By default tls on port 465, and else starttls'),
  user: short.optional(),
  from: short.describe('By default the user'),
  to: z.array(z.string().max(4000)).max(100),
});

const shown = z.strictObject({
  name: label,
  language: z.enum(['en', 'zh']),
  enabled: z.boolean(),
  chatId: short.optional().describe('For Telegram'),
});

export const channelChanges = shown
  .extend({
    url: z.string().max(2000).describe("The webhook's address, or a server in place of Telegram's. Never shown again"),
    secret: z.string().max(2000).describe('A signing secret, bot token or mail password. Never shown; "" removes it'),
    mail: mail.partial().describe('For email'),
  })
  .partial();

export const newChannel = channelChanges.extend({ kind });

export const channel: z.ZodType<Channel> = shown
  .extend({
    id,
    kind,
    host: z.string().describe('Where its messages go'),
    hasSecret: z.boolean(),
    mail: mail.optional().describe('Shown to admins'),
    health: z.object({
      state: z.enum(CHANNEL_STATES),
      waiting: count.describe('Alerts and notices that have yet to go'),
      sentAt: instant.optional(),
      failingSince: instant.optional(),
      error: message.optional(),
      nextAt: instant.optional().describe('When the next message goes, or is tried again'),
    }),
  })
  .meta({ id: 'Channel' });

export const channelFacts = z.object({ kind, title: message, url: need, secret: need });

const state = z.enum(DELIVERY_STATES);

export const deliveryFilter = z
  .object({ channel: id, alert: z.array(id).max(200), state: z.array(state).max(DELIVERY_STATES.length) })
  .partial();

export const delivery: z.ZodType<Delivery> = z
  .object({
    id,
    channelId: id,
    channelName: z.string(),
    channelKind: kind,
    alertId: id.optional(),
    title: message.optional().describe('Of a message that is no alert, such as a report'),
    state: state.describe('`waiting` is for its turn, a digest or the end of quiet hours'),
    attempts: count,
    queuedAt: instant,
    nextAt: instant.optional(),
    sentAt: instant.optional(),
    error: message.optional().describe('Why it is failing; or, once sent, what part of it was refused'),
  })
  .meta({ id: 'Delivery' });
