import assert from 'node:assert/strict';
import { test } from 'node:test';
import { configMapTemplate, fluxIn } from '../flux/fixtures.ts';
import { serveCharts } from '../support/chart-server.ts';
import { planOf } from '../support/kubeplan.ts';
import { configMap, kustomization as overlay } from '../support/manifests.ts';
import { createRepository, type Files } from '../support/repository.ts';

const { bootstrap, kustomization, release, source } = fluxIn();
const charts = await serveCharts([
  { name: 'web', version: '1.0.0', files: { 'templates/a.yaml': configMapTemplate('a: b') } },
]);

async function failuresAfter(change: Files) {
  const chart = { spec: { chart: 'web', version: '1.0.0', sourceRef: { kind: 'HelmRepository', name: 'charts' } } };
  const repository = createRepository({
    ...bootstrap(),
    'cluster/all.yaml': [kustomization('sources'), kustomization('apps')],
    'sources/kustomization.yaml': overlay({ resources: ['charts.yaml'] }),
    'sources/charts.yaml': source('HelmRepository', 'charts', { url: charts.url }),
    'apps/web.yaml': release('web', { chart }),
  });
  repository.write(change);
  return (await planOf(repository)).units.filter(({ status }) => status !== 'ok');
}

test('a unit that stops rendering fails alone: what others use of it is not taken for deleted', async () => {
  for (const change of [{ 'sources/charts.yaml': null }, { 'sources/charts.yaml': 'name: charts\n  broken: [\n' }]) {
    assert.deepEqual(
      (await failuresAfter(change)).map(({ name }) => name),
      ['sources'],
    );
  }
});

test('a source that is really deleted still fails its users', async () => {
  const [failure, ...others] = await failuresAfter({ 'sources/charts.yaml': configMap('other', {}, 'flux-system') });
  assert.deepEqual([failure.name, others], ['web', []]);
  assert.match(failure.message!, /deleted by this change/);
});
