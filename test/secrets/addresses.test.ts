import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serveCharts } from '../support/chart-server.ts';
import { argoApplication, fluxBootstrap, fluxKustomization } from '../support/gitops.ts';
import { kubeplan } from '../support/kubeplan.ts';
import { configMap, secret } from '../support/manifests.ts';
import { createRepository } from '../support/repository.ts';

const server = await serveCharts([]);
const url = `${server.url.replace(/\/$/, '')}/\${ID:1:15}`;
const metadata = { name: 'shop', namespace: 'flux-system' };
const source = (kind: string, spec: object) => ({ apiVersion: 'source.toolkit.fluxcd.io/v1', kind, metadata, spec });
const readers = {
  'an Application': [argoApplication('shop', { repoURL: url, chart: 'shop', targetRevision: '1.0.0' }, 'shop')],
  'an OCIRepository': [
    source('OCIRepository', { url: url.replace('http', 'oci'), insecure: true }),
    fluxKustomization('shop', '.', { sourceRef: { kind: 'OCIRepository', name: 'shop' } }),
  ],
  'a HelmRepository that ends in slashes': [
    source('HelmRepository', { url: `${url}//` }),
    {
      apiVersion: 'helm.toolkit.fluxcd.io/v2',
      kind: 'HelmRelease',
      metadata,
      spec: { chart: { spec: { chart: 'shop', sourceRef: { kind: 'HelmRepository', name: 'shop' } } } },
    },
  ],
};

for (const [reader, objects] of Object.entries(readers)) {
  test(`a plan and its log show no piece of a secret in the address of ${reader}`, async () => {
    const repository = createRepository({
      ...fluxBootstrap('cluster'),
      'cluster/ids.yaml': secret('ids', { ID: 'zebra7quartz9mango4' }, 'flux-system'),
      'cluster/apps.yaml': fluxKustomization('apps', 'apps', {
        postBuild: { substituteFrom: [{ kind: 'Secret', name: 'ids' }] },
      }),
      'apps/map.yaml': configMap('map', {}, 'default'),
    });
    repository.write({ 'apps/shop.yaml': objects });
    const { stdout, stderr } = await kubeplan(repository, ['--no-cluster', '--verbose']);
    assert.match(stderr, /Fetching \(sensitive\)/);
    assert.doesNotMatch(stdout + stderr, /quartz/);
  });
}
