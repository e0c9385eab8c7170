import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { fluxIn } from '../flux/fixtures.ts';
import { applyAs } from '../support/gitops.ts';
import { kubeplan, planOf } from '../support/kubeplan.ts';
import { configMap, namespace } from '../support/manifests.ts';
import { waitFor } from '../support/programs.ts';
import { createRepository } from '../support/repository.ts';
import { startFluxPlane } from './lab/flux.ts';

const plane = await startFluxPlane();
after(() => plane.stop());

/** As a later Flux might. Its CRD already gives `optional: false` to each entry of `substituteFrom`. */
async function addDefault() {
  const crd = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions/kustomizations.kustomize.toolkit.fluxcd.io';
  const path =
    '/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/healthChecks/items/properties/apiVersion/default';
  await plane.request(
    'PATCH',
    crd,
    [{ op: 'add', path, value: 'later.example.test/v1' }],
    'application/json-patch+json',
  );
  await waitFor('the schema', async () => {
    const { body } = await plane.request('GET', '/openapi/v3/apis/kustomize.toolkit.fluxcd.io/v1');
    return JSON.stringify(body).includes('later.example.test/v1');
  });
}

test('the defaults of a CRD within a list are no departure from git, and an edit by hand is one', async () => {
  await addDefault();
  const [id, url] = ['defaults', 'https://git.example.test/defaults.git'];
  const flux = fluxIn(id, url);
  const reference = { kind: 'ConfigMap', name: 'variables' };
  const app = flux.kustomization('app', {
    healthChecks: [{ kind: 'Widget', name: 'one' }],
    postBuild: { substituteFrom: [reference] },
  });
  const variables = configMap('variables', {}, id);
  const files = { 'cluster/all.yaml': [app, variables], 'app/a.yaml': configMap('a', {}, id) };
  const repository = createRepository({ ...flux.bootstrap('cluster', {}, { suspend: true }), ...files }, { url });
  const withCluster = `--kubeconfig=${plane.kubeconfig}`;
  await applyAs(plane, 'set-up', [namespace(id)]);
  const { stdout } = await kubeplan(repository, ['build', '--no-cluster']);
  await plane.kubectl(['apply', '--server-side', '--filename=-', '--field-manager=kustomize-controller'], stdout);
  repository.write({ 'app/a.yaml': configMap('a', { key: 'edited' }, id) });
  const departures = async () => {
    const { units } = await planOf(repository, [withCluster]);
    const { notes = [] } = units.find(({ name }) => name.endsWith('app'))!;
    return notes.filter(({ code }) => code === 'spec-in-force').map(({ facts }) => facts);
  };
  assert.deepEqual(await departures(), []);

  const patch = { spec: { postBuild: { substituteFrom: [{ ...reference, optional: true }] } } };
  const target = [`--namespace=${id}`, 'kustomization/app'];
  await plane.kubectl(['patch', ...target, '--type=merge', `--patch=${JSON.stringify(patch)}`]);
  assert.deepEqual(await departures(), [{ fields: ['spec.postBuild.substituteFrom'] }]);
});
