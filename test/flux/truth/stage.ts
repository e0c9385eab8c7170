import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { packageChart, serve, serveCharts, tarball, type TestChart } from '../../support/chart-server.ts';
import { configMap } from '../../support/manifests.ts';
import { createRepository } from '../../support/repository.ts';
import { configMapTemplate } from '../fixtures.ts';
import { gitHost, type Scenario } from './scenario.ts';

const chart = (version: string): TestChart => ({
  name: 'web',
  version,
  files: {
    'values.yaml': { colour: 'blue', size: 'small' },
    'values-large.yaml': { size: 'large' },
    'templates/settings.yaml': configMapTemplate(
      `release: "${version}"\n  version: "{{ .Chart.Version }}"\n  values: {{ toJson .Values | quote }}`,
    ),
  },
});
const charts = ['1.0.0', '1.1.0', '2.0.0'].map(chart);

/** A Helm repository and a read-only OCI registry behind one loopback address. */
export async function serveArtifacts() {
  const repository = await serveCharts(charts);
  const content = new Map<string, { body: Buffer; mediaType: string; digest: string }>();
  function store(name: string, kind: string, mediaType: string, body: Buffer) {
    const digest = `sha256:${createHash('sha256').update(body).digest('hex')}`;
    content.set(`/v2/${name}/${kind}/${digest}`, { body, mediaType, digest });
    return { mediaType, digest, size: body.length };
  }
  function publish(name: string, tag: string, family: string, layerType: string, archive: Buffer) {
    // Stored, not compressed, and with a fixed header: the digest reaches the recorded objects.
    const layer = gzipSync(gunzipSync(archive), { level: 0 }).fill(3, 9, 10);
    const config = store(
      name,
      'blobs',
      `${family}.config.v1+json`,
      Buffer.from(JSON.stringify({ name: 'web', version: tag })),
    );
    const mediaType = 'application/vnd.oci.image.manifest.v1+json';
    const manifest = {
      schemaVersion: 2,
      mediaType,
      config,
      layers: [store(name, 'blobs', `${family}.${layerType}`, layer)],
    };
    const { digest } = store(name, 'manifests', mediaType, Buffer.from(JSON.stringify(manifest)));
    content.set(`/v2/${name}/manifests/${tag}`, content.get(`/v2/${name}/manifests/${digest}`)!);
  }
  for (const { version, ...rest } of charts) {
    publish(
      'charts/web',
      version,
      'application/vnd.cncf.helm',
      'chart.content.v1.tar+gzip',
      packageChart({ version, ...rest }),
    );
    const manifests = tarball({ 'app/settings.yaml': configMap('settings', { version }) });
    publish('manifests', version, 'application/vnd.cncf.flux', 'content.v1.tar+gzip', manifests);
  }
  return serve(async (request, response) => {
    const path = request.url!.split('?')[0]!;
    if (!path.startsWith('/v2')) {
      const answer = await fetch(repository.url + path);
      return response.writeHead(answer.status).end(Buffer.from(await answer.arrayBuffer()));
    }
    if (path === '/v2/') return response.end('{}');
    if (path.endsWith('/tags/list'))
      return response.end(JSON.stringify({ tags: charts.map(({ version }) => version) }));
    const { body, mediaType, digest } = content.get(path) ?? {};
    if (!body) return response.writeHead(404).end();
    response
      .writeHead(200, { 'content-type': mediaType, 'content-length': body.length, 'docker-content-digest': digest })
      .end(body);
  });
}

/** The base on `main` and the change on `change`. Fixed dates give the same commits every time. */
export function repositoryOf({ name, base, change, tagsBase }: Scenario) {
  process.env.GIT_AUTHOR_DATE = process.env.GIT_COMMITTER_DATE = '2024-01-01T00:00:00Z';
  const repository = createRepository(base, { url: `${gitHost}/${name}.git` });
  if (tagsBase) repository.git('tag', 'v1.0.0');
  repository.git('checkout', '--quiet', '-b', 'change');
  repository.commit(change);
  return repository;
}
