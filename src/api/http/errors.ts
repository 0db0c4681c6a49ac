import type { Context, ErrorHandler } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { Problem, type ProblemData, type ProblemKind } from '../../domain/problem.ts';

export const STATUS: Record<ProblemKind, ContentfulStatusCode> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
  unreadable: 422,
  'rate-limited': 429,
  unavailable: 503,
};

/** The cause may quote SQL or a path, so it goes to the log alone. */
const UNEXPECTED: ProblemData = {
  kind: 'unavailable',
  message: { en: 'Something went wrong in the server: its log says what.', zh: '服务器内部出错，详情见服务器日志。' },
};

function answer(http: Context, problem: ProblemData): Response {
  if (problem.kind === 'unauthenticated') http.header('WWW-Authenticate', 'Bearer');
  // The rest of the body is not read, so the connection cannot be used again.
  if (problem.kind === 'too-large') http.header('Connection', 'close');
  if (problem.details?.retryAfter) http.header('Retry-After', String(problem.details.retryAfter));
  return http.json(problem, STATUS[problem.kind]);
}

export function answerErrors(onError: (error: unknown) => void): ErrorHandler {
  return (error, http) => {
    if (error instanceof Problem) return answer(http, error.data);
    if (!http.req.raw.signal.aborted) onError(error);
    return http.json(UNEXPECTED, 500);
  };
}
