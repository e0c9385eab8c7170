import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { connect as connectHttp2, constants, createSecureServer } from 'node:http2';
import type { Http2ServerRequest, Http2ServerResponse } from 'node:http2';
import { createServer as createHttpsServer } from 'node:https';
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import type { ControlPlane } from './control-plane.ts';

/** Listens on loopback. `stop` also ends the connections that are open. */
export async function listen(server: Server) {
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => sockets.add(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const reset = () => sockets.forEach((socket) => socket.destroy());
  const stop = () => {
    reset();
    server.close();
  };
  return { port: (server.address() as AddressInfo).port, connections: () => sockets.size, reset, stop };
}

/** Passes bytes to the API server and back, each way late by half the round trip. It suits any client. */
export async function startDelayProxy(plane: ControlPlane, roundTripMs: number) {
  const relay = (from: Socket, to: Socket) => {
    from.setNoDelay().on('error', () => {});
    from.on('data', (chunk) => setTimeout(() => to.write(chunk), roundTripMs / 2));
    from.on('close', () => setTimeout(() => to.end(), roundTripMs / 2));
  };
  const { port, connections, stop } = await listen(
    createServer((client) => {
      const upstream = connect(Number(new URL(plane.server).port), '127.0.0.1');
      relay(client, upstream);
      relay(upstream, client);
    }),
  );
  const server = `https://127.0.0.1:${port}`;
  return { server, kubeconfig: plane.kubeconfigFor('admin', { server }), connections, stop };
}

export interface ProxiedRequest {
  method: string;
  /** With its query, and without the proxy's prefix. */
  path: string;
  headers: IncomingHttpHeaders;
  /** How many times this very request has been seen, this one included. */
  attempt: number;
  responseBytes: number;
}

export type Fault =
  /** An answer of the proxy's own. An object is sent as JSON, a string as HTML. */
  | { status: number; body?: object | string; headers?: Record<string, string> }
  /** `truncate` ends the connection halfway through the answer, `cancel` only the stream, with no error code. */
  | 'reset'
  | 'refuse-stream'
  | 'goaway'
  | 'stall'
  | 'truncate'
  | 'cancel';

export interface FaultProxyOptions {
  /** Undefined lets the request through, with any change made to it. */
  fault?: (request: ProxiedRequest) => Fault | undefined | false | void;
  http1Only?: boolean;
  /** A path under which the API is served. */
  prefix?: string;
}

/** A front for the API server that records each request, and fails those that `fault` picks. */
export async function startFaultProxy(plane: ControlPlane, { fault, http1Only, prefix = '' }: FaultProxyOptions = {}) {
  const cert = readFileSync(plane.certificateFile);
  const upstream = connectHttp2(plane.server, { ca: cert, maxSessionMemory: 1024 }).on('error', () => {});
  const requests: ProxiedRequest[] = [];
  const attempts = new Map<string, number>();

  async function forward({ method, path, headers }: ProxiedRequest, body: Buffer) {
    const passed = Object.entries(headers).filter(([name]) => !/^(:|host$|connection$|transfer-enc)/.test(name));
    const stream = upstream.request({ ...Object.fromEntries(passed), ':method': method, ':path': path });
    const [{ ':status': status, ...head }] = await once(stream.end(method === 'GET' ? undefined : body), 'response');
    delete head['content-length'];
    return {
      status,
      headers: Object.fromEntries(Object.entries(head)) as Record<string, string>,
      body: Buffer.concat(await stream.toArray()),
    };
  }

  async function serve(incoming: Http2ServerRequest, response: Http2ServerResponse) {
    const { method, url, headers, stream } = incoming;
    const chunks: Buffer[] = [];
    await once(
      incoming.on('data', (chunk) => chunks.push(chunk as Buffer)),
      'end',
    );
    if (!url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
    const body = Buffer.concat(chunks);
    const key = `${method} ${url} ${body}`;
    attempts.set(key, (attempts.get(key) ?? 0) + 1);
    const path = url.slice(prefix.length);
    const request = { method, path, headers: { ...headers }, attempt: attempts.get(key)!, responseBytes: 0 };
    requests.push(request);

    const chosen = fault?.(request);
    if (typeof chosen === 'object') {
      const isJson = typeof chosen.body === 'object';
      response.writeHead(chosen.status, {
        'content-type': isJson ? 'application/json' : 'text/html',
        ...chosen.headers,
      });
      return response.end(isJson ? JSON.stringify(chosen.body) : String(chosen.body ?? ''));
    }
    if (chosen === 'stall') return;
    if (chosen === 'reset') return listener.reset();
    if (chosen === 'refuse-stream') return stream.close(constants.NGHTTP2_REFUSED_STREAM);
    // Not close(): Node 20 frees memory that is still in use when a closed session refuses a new stream.
    if (chosen === 'goaway') stream.session?.goaway();
    const answer = await forward(request, body);
    request.responseBytes = answer.body.length;
    response.writeHead(answer.status, answer.headers);
    if (!chosen || chosen === 'goaway') return response.end(answer.body);
    response.write(answer.body.subarray(0, answer.body.length / 2), () =>
      chosen === 'cancel' ? stream.destroy() : listener.reset(),
    );
  }

  const tls = { cert, key: readFileSync(plane.keyFile) };
  const handler = (request: any, response: any) => void serve(request, response).catch(() => response.destroy());
  const listener = await listen(
    http1Only ? createHttpsServer(tls, handler) : createSecureServer({ ...tls, maxSessionMemory: 1024 }, handler),
  );
  const server = `https://127.0.0.1:${listener.port}${prefix}`;
  return {
    server,
    kubeconfig: plane.kubeconfigFor('admin', { server }),
    requests,
    connections: listener.connections,
    stop() {
      listener.stop();
      upstream.destroy();
    },
  };
}
