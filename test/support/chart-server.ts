import { createHash } from 'node:crypto';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { Header } from 'tar';
import { toYaml } from '../../src/manifest/yaml.ts';
import { Link, yamlStream, type Files } from './repository.ts';

export interface TestChart {
  name: string;
  version: string;
  /** By path within the chart. A Chart.yaml is added if there is none. */
  files: Files;
}

/** A gzipped tar archive, with the paths exactly as given. */
export function tarball(files: Files) {
  const blocks = Object.entries(files).flatMap(([path, content]) => {
    if (content === null) return [];
    const link = content instanceof Link ? { type: 'SymbolicLink' as const, linkpath: content.target } : undefined;
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    const body = Buffer.from(link ? '' : isRaw ? content : yamlStream(content));
    const header = new Header({ path, size: body.length, mode: 0o644, type: 'File', mtime: new Date(0), ...link });
    header.encode();
    return [header.block!, body, Buffer.alloc(-body.length & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

export function packageChart({ name, version, files }: TestChart) {
  const all = { 'Chart.yaml': { apiVersion: 'v2', name, version }, ...files };
  return tarball(Object.fromEntries(Object.entries(all).map(([path, content]) => [`${name}/${path}`, content])));
}

/** An HTTP server on loopback that records its requests and does not keep this process alive. */
export async function serve(listener: RequestListener) {
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    listener(request, response);
  });
  server.on('connection', (socket) => socket.unref());
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve).unref());
  const stop = () => void server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, stop };
}

/** A Helm repository on loopback. With `login` (`user:password`) it refuses every other request. */
export async function serveCharts(charts: TestChart[], { login }: { login?: string } = {}) {
  const published = new Map<string, { name: string; version: string; archive: Buffer }>();
  const digest = (content: string | Buffer) => createHash('sha256').update(content).digest('hex');
  const add = (chart: TestChart) =>
    void published.set(`/${chart.name}-${chart.version}.tgz`, { ...chart, archive: packageChart(chart) });
  charts.forEach(add);

  function index() {
    const entries: Record<string, object[]> = {};
    for (const [path, { name, version, archive }] of published) {
      (entries[name] ??= []).push({ apiVersion: 'v2', name, version, digest: digest(archive), urls: [path.slice(1)] });
    }
    return toYaml({ apiVersion: 'v1', entries });
  }

  const server = await serve((request, response) => {
    if (login && request.headers.authorization !== `Basic ${btoa(login)}`) return void response.writeHead(401).end();
    const body = request.url === '/index.yaml' ? index() : published.get(decodeURIComponent(request.url!))?.archive;
    if (!body) return void response.writeHead(404).end();
    const etag = `"${digest(body)}"`;
    if (request.headers['if-none-match'] === etag) response.writeHead(304).end();
    else response.writeHead(200, { etag }).end(body);
  });
  return { ...server, add };
}
