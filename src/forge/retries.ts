import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../runtime/log.ts';
import { statusOf } from './failures.ts';

const maxRetries = 2;
/** The jobs of a matrix end together, and take GitLab's lock on a commit's statuses one by one. */
const maxRetriesForLock = 5;
/** A rate limit that ends later is not waited for. */
const maxWaitSeconds = 60;

/** What both client libraries put on an error. A connection that failed has the status 500 and no response. */
interface Failure extends Error {
  response?: { headers?: Record<string, string | undefined> };
}

/** `isRepeatable` is false for a request that creates something, since after a server error it may have done so. */
export async function withRetries<Result>(
  send: () => Result | Promise<Result>,
  isRepeatable: boolean,
  log: Log,
): Promise<Result> {
  for (let retries = 0; ; retries++) {
    try {
      return await send();
    } catch (error) {
      const failure = error as Failure;
      const limited = secondsOfRateLimit(failure);
      // A limit must not be taken for a refusal, and a proxy's answer lacks the forge's wording.
      if (limited !== undefined && !/rate limit/i.test(failure.message)) failure.message += ' (rate limit)';
      const isLocked = statusOf(failure) === 409;
      const mayRepeat = isLocked || (statusOf(failure) >= 500 && isRepeatable);
      const seconds = limited ?? (mayRepeat ? Math.min((retries + 1) ** 2, 4) : Infinity);
      if (seconds > maxWaitSeconds || retries >= (isLocked ? maxRetriesForLock : maxRetries)) throw failure;
      if (limited !== undefined) log.progress(`Waiting ${seconds} s for the forge's rate limit`);
      await sleep(seconds * 1000);
    }
  }
}

/** How long the answer says to wait, or a minute if it does not say. Undefined if it is no rate limit. */
function secondsOfRateLimit(failure: Failure): number | undefined {
  const status = statusOf(failure);
  if (status !== 403 && status !== 429) return undefined;
  const headers = failure.response?.headers ?? {};
  const atLeastOne = (seconds: number): number => (Number.isNaN(seconds) ? maxWaitSeconds : Math.max(seconds, 1));
  const after = headers['retry-after'];
  // A proxy may give a date in place of the seconds.
  if (after?.endsWith('GMT')) return atLeastOne(Math.ceil((Date.parse(after) - Date.now()) / 1000));
  if (after !== undefined) return atLeastOne(Number(after));
  if (headers['x-ratelimit-remaining'] === '0') {
    return atLeastOne(Math.ceil(Number(headers['x-ratelimit-reset']) - Date.now() / 1000) + 1);
  }
  return status === 429 || /secondary rate/i.test(failure.message) ? maxWaitSeconds : undefined;
}
