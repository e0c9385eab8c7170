import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { toJson } from '../../manifest/json.ts';
import { KubeplanError, messageOf } from '../../runtime/errors.ts';
import type { Log } from '../../runtime/log.ts';
import type { ApiResponse } from '../types.ts';
import { openConnection, type Connection, type WireRequest, type WireResponse } from './connection.ts';
import type { Context } from './contexts.ts';
import type { Credential, Credentials } from './credentials.ts';
import { dial, DialError } from './dial.ts';
import { decodeResponse } from './response.ts';
import { RetryBudget, setbackOfAnswer, setbackOfError, type Timeouts } from './retry.ts';

type Request = Omit<WireRequest, 'stallMs'>;

// Under the 100 streams that an API server allows on one connection.
const requestsInFlight = 64;
/** After this many requests in a row have used up their retries, the rest fail without being sent. */
const failuresBeforeGivingUp = 16;

/** Every request to one cluster. The only one that is not a GET has `dryRun=All` put on it here. */
export class Transport {
  private readonly slots = pLimit(requestsInFlight);
  private readonly ended = new AbortController();
  private readonly opened: Connection[] = [];
  private latest: { cert: string | undefined; opening: Promise<Connection>; open?: Connection } | undefined;
  private hasAnswered = false;
  private failuresInARow = 0;

  constructor(
    private readonly name: string,
    private readonly context: Context,
    private readonly credentials: Credentials,
    private readonly log: Log,
    private readonly timeouts: Timeouts,
  ) {
    setMaxListeners(0, this.ended.signal);
  }

  get(path: string, accept = 'application/json'): Promise<ApiResponse> {
    return this.slots(() => this.sendWithRetries({ method: 'GET', path, headers: { accept } }));
  }

  dryRun(
    method: string,
    path: string,
    query: Record<string, string>,
    type: string,
    body: unknown,
  ): Promise<ApiResponse> {
    return this.slots(() =>
      this.sendWithRetries({
        method,
        path: `${path}?${new URLSearchParams({ ...query, dryRun: 'All' })}`,
        headers: { accept: 'application/json', 'content-type': type },
        body: Buffer.from(toJson(body)),
      }),
    );
  }

  close(reason = new KubeplanError(`the connection to cluster ${this.name} is closed`)): void {
    this.ended.abort(reason);
    for (const connection of this.opened) connection.close();
  }

  /** Keeps its slot while it waits, so that a struggling server gets fewer requests. */
  private async sendWithRetries(request: Request): Promise<ApiResponse> {
    const { signal } = this.ended;
    const budget = new RetryBudget(this.timeouts);
    for (let mayRenew = true; ;) {
      signal.throwIfAborted();
      const credential = await this.credentials.current();
      const started = Date.now();
      const outcome = await this.attempt(request, credential, budget.stallMs).catch((error: unknown) => ({ error }));
      signal.throwIfAborted();
      const result = 'error' in outcome ? messageOf(outcome.error) : outcome.response.status;
      this.log.debug(`${this.name}: ${request.method} ${request.path}: ${result} (${Date.now() - started} ms)`);

      let delay: number | undefined;
      if ('error' in outcome) {
        const { error } = outcome;
        if (error instanceof KubeplanError) throw error;
        const setback = setbackOfError(error);
        delay = setback && budget.spend(setback);
        if (delay === undefined && error instanceof DialError) {
          throw this.fail(`cannot be reached: ${error.message}`, error.remedy, true);
        }
        if (delay === undefined)
          throw this.fail(`gave no answer: ${messageOf(error)}`, 'Check its health and run again.');
      } else if (outcome.response.status === 401) {
        if (!mayRenew)
          throw this.fail('refused the login', 'Renew the credential, and check that it is for this cluster.');
        mayRenew = false;
        this.credentials.discard(credential);
      } else {
        const setback = setbackOfAnswer(outcome.response);
        delay = setback && budget.spend(setback, outcome.retryAfter);
        if (delay === undefined) {
          if (setback === 'throttled') throw this.fail('kept answering 429 Too Many Requests', 'Run again later.');
          this.hasAnswered = true;
          this.failuresInARow = 0;
          return outcome.response;
        }
      }
      if (delay) await sleep(delay, undefined, { signal }).catch(() => undefined);
    }
  }

  private fail(problem: string, remedy: string, isFinal = false): KubeplanError {
    const error = new KubeplanError(`cluster ${this.name} (${this.context.cluster.server}) ${problem}`, { remedy });
    if (isFinal || !this.hasAnswered || ++this.failuresInARow >= failuresBeforeGivingUp) this.close(error);
    return error;
  }

  private async attempt(
    request: Request,
    credential: Credential,
    stallMs: number,
  ): Promise<{ response: ApiResponse; retryAfter?: string }> {
    const { cluster, user } = this.context;
    const { token, basic } = credential;
    const server = new URL(cluster.server);
    const headers = {
      'user-agent': 'kubeplan',
      ...(!cluster.disableCompression && { 'accept-encoding': 'gzip' }),
      ...((token || basic) && { authorization: token ? `Bearer ${token}` : `Basic ${basic}` }),
      ...user.impersonation,
      ...request.headers,
    };
    const path = server.pathname.replace(/\/+$/, '') + request.path;
    const connection = await this.connectionFor(server, credential);
    const answer: WireResponse = await connection.send({ ...request, path, headers, stallMs });
    return { response: decodeResponse(answer), retryAfter: answer.headers['retry-after'] };
  }

  /** The shared connection, or a new one if it has ended or the client certificate has been renewed. */
  private connectionFor(server: URL, credential: Credential): Promise<Connection> {
    const { latest } = this;
    if (latest && latest.cert === credential.cert && latest.open?.usable !== false) return latest.opening;
    const options = { timeoutMs: this.timeouts.connect, closed: this.ended.signal };
    const opening = openConnection(server, (protocols) =>
      dial(this.context.cluster, credential, { ...options, protocols }),
    );
    const entry: typeof latest = (this.latest = { cert: credential.cert, opening });
    opening.then(
      (connection) => this.opened.push((entry.open = connection)),
      () => (this.latest = undefined),
    );
    return opening;
  }
}
