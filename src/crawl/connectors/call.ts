import type { FetchResult, Target } from '../../domain/frontier.ts';
import type { Via } from '../../domain/source.ts';
import { type Courier, requestTarget } from '../fetch/request.ts';

/** Asks an API. */
export function callConnector(courier: Courier, target: Target, _via: Via, signal: AbortSignal): Promise<FetchResult> {
  return requestTarget(courier, target, signal);
}
