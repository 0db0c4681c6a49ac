import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Alert } from '../../domain/alert.ts';
import type { ChannelKind, Parcel } from '../../domain/channel.ts';
import { writeMail } from './kinds/email.ts';
import { signWebhook } from './kinds/webhook.ts';
import { compose } from './letter.ts';
import { PROTOCOLS } from './post.ts';

function sending(kind: ChannelKind, text = 'text', count = 1, secret = '1:a', now = 0) {
  const excerpt = { text, highlights: [] };
  const alerts = Array.from(
    { length: count },
    (_, id): Alert => ({
      id,
      monitorId: 1,
      monitorName: text,
      kind: 'negative',
      severity: 'warning',
      level: 2,
      raisedAt: 0,
      notes: [],
      reason: { en: text, zh: text },
      document: { id, title: text, site: text, url: `https://a.example/${text}`, sentiment: 'negative', excerpt },
      sources: Array(20).fill({ id, name: text }),
    }),
  );
  const counts = { info: 0, warning: count, critical: 0 };
  const parcel: Parcel = { key: 'k', deliveryIds: alerts.map(({ id }) => id), alerts, counts, since: 0, bare: false };
  const letter = compose(parcel, { language: 'en', zone: 'UTC', appUrl: 'https://app.example' });
  const channel = { kind, name: '', language: 'en', enabled: true, url: 'https://chat.example/?k=1', secret } as const;
  return { channel, parcel, letter, now };
}

test('signatures match the known vectors', () => {
  expect(PROTOCOLS.dingtalk.write(sending('dingtalk', 'text', 1, 'SECdemo', 1599360473000)).url).toBe(
    'https://chat.example/?k=1&timestamp=1599360473000&sign=tGWkA5eQOQNCNPDgphtxIoNLO%2B%2FgD8Lcb705KQoRzeY%3D',
  );
  expect(JSON.parse(PROTOCOLS.feishu.write(sending('feishu', 'text', 1, 'demo', 1599360473000)).body)).toMatchObject({
    timestamp: '1599360473',
    sign: 'l1N0gAcBjdwBvGm1xMjOF0XSyaLRpR7tuO5dHfhAYc8=',
  });
  expect(
    signWebhook(
      'whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw',
      'msg_p5jXN8AQM9LWM0D4loKWxJek',
      1614265330,
      '{"test": 2432232314}',
    ),
  ).toBe('v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=');
});

const LIVE = [
  '<@all>',
  '<at user_id="all">',
  '<!channel>',
  '@所有人',
  '[x](http://b.example)',
  '![',
  '**',
  '`',
  '# ',
  '&lt;',
  '</a>',
  '"',
  '|',
  ')',
  '\r\nBcc: a@b.example',
  '=?utf-8?q?=0A?=',
  '\u202e',
  '\ud83d',
  '😀',
  '汉'.repeat(300),
  '&'.repeat(300),
];
const pageText = fc
  .array(fc.oneof(fc.constantFrom(...LIVE), fc.string()), { minLength: 1 })
  .map((parts) => parts.join(''));
const OWN_ANCHOR = /<a href="https:\/\/(a|app)\.example\/[^"<>\s]*">[\w ]+<\/a>|<\/?b>/g;

test('page text never becomes markup, a mention or a header, and never breaks a limit', async () => {
  await fc.assert(
    fc.property(pageText, fc.constantFrom(1, 2, 40), (text, count) => {
      const raw = (kind: keyof typeof PROTOCOLS) => PROTOCOLS[kind].write(sending(kind, text, count)).body;
      const [dingtalk, wecom, feishu] = [raw('dingtalk'), raw('wecom'), raw('feishu')];
      const { content } = JSON.parse(wecom).markdown;
      for (const markdown of [JSON.parse(dingtalk).markdown.text, content]) {
        const rest = markdown
          .replace(/^\[[\w ]+\]\(https:\/\/(a|app)\.example\/[^()<>\s]*\)$/gm, '')
          .replace(/^\*\*(.*)\*\* *$/gm, '$1');
        expect(rest).not.toMatch(/[[\]<>*#@`\u202e\p{Cs}]|:\/\//u);
        expect(markdown).toContain('Warning');
      }
      expect(Buffer.byteLength(content)).toBeLessThanOrEqual(4096);
      for (const body of [dingtalk, feishu]) expect(Buffer.byteLength(body)).toBeLessThanOrEqual(20_000);
      expect(feishu).not.toContain('<');

      const slack = JSON.parse(raw('slack'));
      expect(slack.text).not.toMatch(/[<>@*]/);
      expect(slack.blocks.length).toBeLessThanOrEqual(50);
      for (const { type, text } of slack.blocks) {
        expect(text.text).toMatch(text.type === 'mrkdwn' ? /^<https:[^<>|]+\|[\w ]+>$/ : /^[^<>@]+$/);
        expect(text.text.length).toBeLessThanOrEqual(type === 'header' ? 150 : 3000);
      }

      const telegram = JSON.parse(raw('telegram')).text;
      expect(telegram.length).toBeLessThanOrEqual(4096);
      expect(telegram.replace(OWN_ANCHOR, '')).not.toMatch(/[<>@]|&(?!amp;|lt;|gt;)/);

      const mail = writeMail(sending('email', text, count), { host: '', port: 1, security: 'tls', from: '', to: [] });
      expect(mail.subject).not.toMatch(/[\r\n]|=\?/);
      expect(String(mail.html).replace(OWN_ANCHOR, '')).not.toMatch(/<(?!\/?(p|br|div|body|html|!doctype)\b)/);
    }),
    { numRuns: 40 },
  );
});

test('a message too long to list every alert counts the rest', () => {
  const { content } = JSON.parse(PROTOCOLS.wecom.write(sending('wecom', '汉'.repeat(30), 40)).body).markdown;
  expect(content.match(/Read the original/g).length + Number(/and (\d+) more/.exec(content)?.[1])).toBe(40);
});
