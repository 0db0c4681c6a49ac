import type { Socket } from 'node:net';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { MailSettings } from '../domain/channel.ts';
import { explain, timedOut } from './fetch-problem.ts';
import type { Guard } from './guard.ts';

/** Enough for a report of some megabytes on a slow line. */
const TIMEOUT_MS = 120_000;

function dial(guard: Guard, { host, port }: MailSettings): Promise<Socket> {
  return new Promise((resolve, reject) => {
    // To the connector `http:` means a plain socket, on which Nodemailer starts TLS itself.
    guard.connect({ hostname: host, port: String(port), protocol: 'http:' }, (error, socket) =>
      socket ? resolve(socket) : reject(explain(error, `${host}:${port}`)),
    );
  });
}

/** Hands a message to a mail server that the guard permits. Returns the recipients that it refused, if it took others. */
export async function sendMail(
  guard: Guard,
  server: MailSettings,
  password: string | undefined,
  message: SendMailOptions,
): Promise<string[]> {
  const { host, port, security, user } = server;
  let socket: Socket | undefined;
  const transport = createTransport({
    host,
    port,
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    auth: user ? { user, pass: password } : undefined,
    disableFileAccess: true,
    disableUrlAccess: true,
    getSocket(_options, done) {
      dial(guard, server).then((connection) => {
        socket = connection;
        done(null, { connection });
      }, done);
    },
  });
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(timedOut(host)), TIMEOUT_MS);
  });
  try {
    return (await Promise.race([transport.sendMail(message), timeout])).rejected.map(String);
  } finally {
    clearTimeout(timer);
    socket?.destroy();
  }
}
