import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { toJson } from '../../manifest/json.ts';
import { KubeplanError, messageOf } from '../../runtime/errors.ts';
import type { Log } from '../../runtime/log.ts';
import { withoutTrailingSlashes } from '../../runtime/text.ts';
import type { ApiResponse } from '../types.ts';
import { openConnection, type Connection, type WireRequest, type WireResponse } from './connection.ts';
import type { Context } from './contexts.ts';
import type { Credentials } from './credentials.ts';
import { dial, DialError } from './dial.ts';
import { withoutNames } from './paths.ts';
import { redirectedPath } from './redirect.ts';
import { decodeResponse } from './response.ts';
import { RetryBudget, retryReasonOfAnswer, retryReasonOfError } from './retry.ts';
import type { Timeouts } from './timeouts.ts';
import type { Credential } from './types.ts';

type Request = Omit<WireRequest, 'stallMs'>;

interface Outcome {
  response?: ApiResponse;
  retryAfter?: string;
  /** Why there is no response. */
  error?: unknown;
}

// Under the 100 streams that an API server allows on one connection.
const requestsInFlight = 64;
/** After this many requests in a row have used up their retries, the rest fail without being sent. */
const failuresBeforeGivingUp = 16;
const maxRedirects = 10;

/** Every request to one cluster. The only one that is not a GET has `dryRun=All` put on it here. */
export class Transport {
  private readonly slots = pLimit(requestsInFlight);
  /** How many of the requests that hold a slot may be on the wire. */
  private readonly window = pLimit(requestsInFlight);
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

  close(
    reason = new KubeplanError(`the connection to cluster ${this.name} is closed`, { code: 'cluster-unreachable' }),
  ): void {
    this.ended.abort(reason);
    for (const connection of this.opened) connection.close();
  }

  /** Keeps its slot while it waits, so that a struggling server gets fewer requests. */
  private async sendWithRetries(request: Request): Promise<ApiResponse> {
    const { signal } = this.ended;
    const budget = new RetryBudget(this.timeouts);
    for (;;) {
      const outcome = await this.window(() => this.attempt(request, budget.stallMs));
      signal.throwIfAborted();
      const reason = outcome.response
        ? retryReasonOfAnswer(outcome.response)
        : retryReasonOfError(outcome.error, this.hasAnswered);
      // A lost connection takes every request on it along, so a flaky one only gets through a few at a time.
      const width = reason === 'broken' ? Math.ceil(this.window.concurrency / 2) : this.window.concurrency + 1;
      this.window.concurrency = Math.min(width, requestsInFlight);
      const delay = reason && budget.spend(reason, outcome.retryAfter);
      if (delay === undefined) return this.conclude(outcome);
      await sleep(delay, undefined, { signal }).catch(() => undefined);
    }
  }

  private conclude({ response, error }: Outcome): ApiResponse {
    if (error instanceof DialError) throw this.fail(`cannot be reached: ${error.message}`, error.remedy, true);
    if (!response) throw this.fail(`gave no answer: ${messageOf(error)}`, 'Check its health and run again.');
    if (response.status === 429) throw this.fail('kept answering 429 Too Many Requests', 'Run again later.');
    if (response.status === 401) {
      throw this.fail('refused the login', 'Renew the credential, and check that it is for this cluster.');
    }
    this.hasAnswered = true;
    this.failuresInARow = 0;
    return response;
  }

  private fail(problem: string, remedy: string, isFinal = false): KubeplanError {
    const error = new KubeplanError(`cluster ${this.name} (${this.context.cluster.server}) ${problem}`, {
      code: 'cluster-unreachable',
      facts: { cluster: this.name },
      remedy,
    });
    if (isFinal || !this.hasAnswered || ++this.failuresInARow >= failuresBeforeGivingUp) this.close(error);
    return error;
  }

  /** Rejects only if the fault is on this side, such as a credential plugin that fails. */
  private async attempt(request: Request, stallMs: number): Promise<Outcome> {
    this.ended.signal.throwIfAborted();
    const credential = await this.credentials.current();
    const started = Date.now();
    const note = (result: string | number): void =>
      this.log.debug(
        `${this.name}: ${request.method} ${withoutNames(request.path)}: ${result} (${Date.now() - started} ms)`,
      );
    try {
      const answer = await this.send(request, credential, stallMs);
      const response = decodeResponse(answer);
      note(response.status);
      this.credentials.noteAnswer(credential, response.status === 401);
      return { response, retryAfter: answer.headers['retry-after'] };
    } catch (error) {
      if (error instanceof KubeplanError) throw error;
      note(messageOf(error));
      return { error };
    }
  }

  private async send(request: Request, credential: Credential, stallMs: number): Promise<WireResponse> {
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
    let path = withoutTrailingSlashes(server.pathname) + request.path;
    for (let hops = 0; ; hops++) {
      const connection = await this.connectionFor(server, credential);
      const answer = await connection.send({ ...request, path, headers, stallMs });
      const next = redirectedPath(server, { method: request.method, path }, answer);
      if (!next || hops === maxRedirects) return answer;
      path = next;
    }
  }

  /** The shared connection, or a new one if it has ended or the client certificate has been renewed. */
  private connectionFor(server: URL, credential: Credential): Promise<Connection> {
    const { latest } = this;
    if (latest && latest.cert === credential.cert && latest.open?.usable !== false) return latest.opening;
    const options = { timeoutMs: this.timeouts.connect, closed: this.ended.signal };
    const opening = openConnection(server, (protocols) =>
      dial(this.context.cluster, credential, { ...options, protocols }),
    );
    const entry: NonNullable<typeof latest> = { cert: credential.cert, opening };
    this.latest = entry;
    opening.then(
      (connection) => {
        entry.open = connection;
        this.opened.push(connection);
      },
      () => (this.latest = undefined),
    );
    return opening;
  }
}
