import { Agent, request as requestHttp1, type IncomingHttpHeaders, type OutgoingHttpHeaders } from 'node:http';
import { connect as connectHttp2, constants, type ClientHttp2Session } from 'node:http2';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import type { TLSSocket } from 'node:tls';
import pLimit from 'p-limit';
import { limits } from '../../runtime/limits.ts';

export interface WireRequest {
  method: string;
  path: string;
  headers: OutgoingHttpHeaders;
  body?: Buffer;
  /** How long the server may stay silent. */
  stallMs: number;
}

export interface WireResponse {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** One HTTP/2 session, or a pool of HTTP/1.1 sockets. */
export interface Connection {
  readonly usable: boolean;
  send(request: WireRequest): Promise<WireResponse>;
  close(): void;
}

export class Stall extends Error {
  constructor(milliseconds: number) {
    super(`no answer within ${milliseconds / 1000} s`);
  }
}

// With the default window of 64 KiB, a large list would take one round trip per window.
const windowBytes = 32 * 1024 * 1024;
const http1Sockets = 16;

export async function openConnection(server: URL, dial: (protocols: string[]) => Promise<Socket>): Promise<Connection> {
  const socket = await dial(['h2', 'http/1.1']);
  return (socket as TLSSocket).alpnProtocol === 'h2'
    ? new Http2Connection(server, socket)
    : new Http1Pool(server, socket, () => dial(['http/1.1']));
}

class Http2Connection implements Connection {
  private readonly session: ClientHttp2Session;

  constructor(server: URL, socket: Socket) {
    this.session = connectHttp2(server.origin, {
      createConnection: () => socket,
      settings: { initialWindowSize: windowBytes, enablePush: false },
      // In megabytes. Past the default of 10, which a few large CRDs fill, Node refuses new streams.
      maxSessionMemory: 1024,
    });
    this.session.once('connect', () => this.usable && this.session.setLocalWindowSize(windowBytes));
    // Each stream reports the failure to its own caller.
    this.session.on('error', () => undefined);
    // An idle session must not keep the process alive; a request's timer does that while it is in flight.
    this.session.unref();
  }

  get usable(): boolean {
    return !this.session.closed && !this.session.destroyed;
  }

  send({ method, path, headers, body, stallMs }: WireRequest): Promise<WireResponse> {
    return new Promise((resolve, reject) => {
      const stream = this.session.request({ ...headers, ':method': method, ':path': path });
      const timer = setTimeout(() => {
        reject(new Stall(stallMs));
        stream.close(constants.NGHTTP2_CANCEL);
        // The connection may be dead. Its other streams can finish, while new ones get a new connection.
        this.session.close();
      }, stallMs);
      let answered = false;
      stream.on('response', (head) => {
        answered = true;
        collect(stream, timer).then((bytes) => {
          if (stream.rstCode) reject(new Error('the answer was cut short'));
          else resolve({ status: Number(head[':status']), headers: head, body: bytes });
        }, reject);
      });
      stream.on('error', reject).on('close', () => {
        clearTimeout(timer);
        if (!answered) reject(new Error('the connection was closed'));
      });
      stream.end(body);
    });
  }

  close(): void {
    // The caller may be running inside Node's frame parser, where resetting a stream can free memory still in use.
    setImmediate(() => this.session.destroy());
  }
}

class Http1Pool implements Connection {
  readonly usable = true;
  private readonly agent = new Agent({ keepAlive: true });
  private readonly slots = pLimit(http1Sockets);

  constructor(
    private readonly server: URL,
    private spare: Socket | undefined,
    dial: () => Promise<Socket>,
  ) {
    spare?.on('error', () => undefined);
    this.agent.createConnection = (_options, connected) => {
      const next = this.spare && !this.spare.destroyed ? Promise.resolve(this.spare) : dial();
      this.spare = undefined;
      next.then(
        (socket) => connected?.(null, socket),
        (error: Error) => connected?.(error, undefined as never),
      );
      return undefined;
    };
  }

  send(request: WireRequest): Promise<WireResponse> {
    // The agent's own limit does not count sockets that are still connecting.
    return this.slots(() => this.exchange(request));
  }

  private exchange({ method, path, headers, body, stallMs }: WireRequest): Promise<WireResponse> {
    return new Promise((resolve, reject) => {
      const request = requestHttp1({
        agent: this.agent,
        method,
        path,
        headers: { ...headers, host: this.server.host },
      });
      // Connecting has a timeout of its own, and is no silence of the server's.
      request.on('error', reject).on('socket', () => {
        const timer = setTimeout(() => {
          reject(new Stall(stallMs));
          request.destroy();
        }, stallMs);
        request.on('close', () => clearTimeout(timer));
        request.on('response', (response) => {
          const head = { status: Number(response.statusCode), headers: response.headers };
          collect(response, timer).then((bytes) => resolve({ ...head, body: bytes }), reject);
        });
      });
      request.end(body);
    });
  }

  close(): void {
    this.spare?.destroy();
    this.agent.destroy();
  }
}

async function collect(stream: Readable, stallTimer: NodeJS.Timeout): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    stallTimer.refresh();
    if ((size += chunk.length) > limits.downloadBytes) throw new Error('the answer is too large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
