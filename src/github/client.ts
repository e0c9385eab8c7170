import { retry } from '@octokit/plugin-retry';
import { throttling, type ThrottlingOptions } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import type { Log } from '../runtime/log.ts';
import { once } from '../runtime/memo.ts';
import { noRetry, statusOf } from './failures.ts';

export interface Connection {
  token: string;
  apiUrl: string;
  graphqlUrl: string | undefined;
  /** `owner/name`. */
  repository: string;
  fetch: unknown;
  log: Log;
}

export interface GitHub {
  octokit: Octokit;
  repo: { owner: string; repo: string };
  /** Gitea and Forgejo speak the same API, but for review comments. */
  isGitea: boolean;
  /** The login that the token writes as, or that of a job's token if the server does not say. */
  login(): Promise<string>;
  log: Log;
}

const maxRetries = 2;
const maxWaitSeconds = 60;

// The plugin spaces writes one to three seconds apart, for the sake of bulk jobs. A run makes a handful.
const unspaced = {
  key: () => ({ schedule: (_job: unknown, task: (request: unknown) => unknown, request: unknown) => task(request) }),
} as unknown as ThrottlingOptions['write'];

/** The throttling plugin knows a secondary limit only by GitHub's wording, which a proxy's answer lacks. */
function recogniseRetryAfter(octokit: Pick<Octokit, 'hook'>): void {
  octokit.hook.error('request', (error) => {
    const asksToWait = 'response' in error && error.response?.headers['retry-after'] !== undefined;
    if (asksToWait && statusOf(error) < 500 && !/rate limit/i.test(error.message))
      error.message += ' (secondary rate limit)';
    throw error;
  });
}

export function connect({ token, apiUrl, graphqlUrl, repository, fetch, log }: Connection): GitHub {
  const [owner = '', repo = ''] = repository.split('/');
  const waitIfBrief = (seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean => {
    const willWait = seconds <= maxWaitSeconds && retries < maxRetries;
    if (willWait) log.progress(`Waiting ${seconds} s for GitHub's rate limit`);
    return willWait;
  };
  const limits = { global: unspaced, onRateLimit: waitIfBrief, onSecondaryRateLimit: waitIfBrief };
  const octokit = new (Octokit.plugin(recogniseRetryAfter, retry, throttling))({
    auth: token,
    baseUrl: apiUrl,
    userAgent: 'kubeplan',
    request: { fetch },
    log: { debug: () => undefined, info: log.debug, warn: log.debug, error: log.debug },
    // Rate limits are left to the throttling plugin, which knows how long they last.
    retry: { retries: maxRetries, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    throttle: { ...limits, write: unspaced, notifications: unspaced },
  });
  octokit.hook.before('request', ({ headers }) => void (headers['x-github-api-version'] = '2022-11-28'));
  return {
    octokit,
    repo: { owner, repo },
    isGitea: /\/api\/v1\/?$/.test(apiUrl),
    login: once(() => findLogin(octokit, graphqlUrl)),
    log,
  };
}

/** `GET /user` is closed to the job's token and to apps, and Gitea has no GraphQL. */
async function findLogin(octokit: Octokit, graphqlUrl: string | undefined): Promise<string> {
  const query = 'query { viewer { login } }';
  const none = (): undefined => undefined;
  const asked = graphqlUrl
    ? await octokit.request(`POST ${graphqlUrl}`, { query, ...noRetry() }).catch(none)
    : undefined;
  const viewer = (asked?.data as { data?: { viewer?: { login: string } } } | undefined)?.data?.viewer;
  return (
    (viewer ?? (await octokit.users.getAuthenticated(noRetry()).catch(none))?.data)?.login ?? 'github-actions[bot]'
  );
}
