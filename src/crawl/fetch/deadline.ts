import { Problem } from '../../domain/problem.ts';

/** For a fetch that someone is waiting for. Unlike `AbortSignal.timeout`, it aborts with a `Problem`. */
export function deadline(ms: number): AbortSignal {
  const passed = new AbortController();
  const message = { en: 'The server took too long to answer.', zh: '服务器响应超时。' };
  setTimeout(() => passed.abort(new Problem('unavailable', message)), ms).unref();
  return passed.signal;
}
