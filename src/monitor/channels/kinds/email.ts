import type { SendMailOptions } from 'nodemailer';
import type { Fault, MailSettings, Outcome } from '../../../domain/channel.ts';
import { type Message, Problem } from '../../../domain/problem.ts';
import type { Guard } from '../../../net/guard.ts';
import { sendMail } from '../../../net/mail.ts';
import { oneLine, tidy } from '../fit.ts';
import { anchor, escaped, paragraphs, plainText, type Style } from '../inert.ts';
import type { Letter } from '../letter.ts';
import type { Sending } from '../protocol.ts';
import { quote } from '../quote.ts';

const MAX_SUBJECT = 200;
const COLOURS = { info: '#1d4ed8', warning: '#b45309', critical: '#b91c1c' } as const;
const STYLE: Style = { text: escaped, strong: (markup) => `<b>${markup}</b>`, link: anchor, lineBreak: '<br>' };

function htmlOf(letter: Letter): string {
  const [title, ...rest] = paragraphs(letter, STYLE);
  return `<!doctype html><html lang="${letter.language}"><body>
<div style="max-width:640px;font:15px/1.6 system-ui,'PingFang SC','Microsoft YaHei',sans-serif">
<p style="font-size:17px;padding-left:10px;border-left:4px solid ${COLOURS[letter.severity]}">${title}</p>
${rest.map((paragraph) => `<p>${paragraph}</p>`).join('\n')}
</div></body></html>`;
}

export function writeMail({ parcel, letter }: Sending, { from, to }: MailSettings): SendMailOptions {
  const tidied = tidy(letter);
  const subject = oneLine([tidied.title, tidied.items[0]?.heading].filter(Boolean).join(' · '), MAX_SUBJECT);
  const files = parcel.bare ? [] : (parcel.notice?.attachments ?? []);
  return {
    from: { name: { en: 'Caifeng', zh: '采风' }[letter.language], address: from },
    to,
    // A reader would decode `=?…?=` (RFC 2047), and so find whatever was hidden in it.
    subject: subject.replaceAll('=?', '=？'),
    // With the same id, most mailboxes show a repeat only once.
    messageId: `<${parcel.key}@caifeng.invalid>`,
    headers: { 'Auto-Submitted': 'auto-generated' },
    text: plainText(tidied),
    html: htmlOf(tidied),
    attachments: files.map(({ name, type, bytes }) => ({
      filename: oneLine(name, MAX_SUBJECT),
      contentType: type,
      content: Buffer.from(bytes),
    })),
  };
}

const HINTS: Record<string, Message> = {
  EAUTH: {
    en: ' Check the user and password; many providers want an app password.',
    zh: '请检查用户名和密码；多数邮箱须使用授权码。',
  },
  ETLS: { en: ' Check the port and the security setting.', zh: '请检查端口和加密方式。' },
};

/** RFC 5321, 4.2.1: a reply of 4xx may pass, and one of 5xx will not. */
function faultOf(error: Error & { code?: string; responseCode?: number }, { channel }: Sending, host: string): Fault {
  const { code = '', responseCode = 0 } = error;
  const lasting = code === 'EMESSAGE' ? 'content' : 'setup';
  const insecure = /ssl|tls|certificate|greeting/i.test(error.message);
  const { en = '', zh = '' } = HINTS[insecure ? 'ETLS' : code] ?? {};
  const said = quote(error.message, channel);
  return {
    cause: responseCode >= 500 || (code === 'EMESSAGE' && !responseCode) ? lasting : 'outage',
    message: { en: `${host} did not take the mail (${said}).${en}`, zh: `${host} 未接收邮件（${said}）。${zh}` },
  };
}

export async function sendEmail(guard: Guard, sending: Sending, mail: MailSettings): Promise<Outcome> {
  try {
    const refused = (await sendMail(guard, mail, sending.channel.secret, writeMail(sending, mail))).join(', ');
    if (!refused) return { sent: true };
    return {
      sent: true,
      remark: { en: `${mail.host} refused ${refused}.`, zh: `${mail.host} 拒绝了收件人 ${refused}。` },
    };
  } catch (error) {
    if (error instanceof Problem) throw error;
    return { sent: false, ...faultOf(error as Error, sending, mail.host) };
  }
}
