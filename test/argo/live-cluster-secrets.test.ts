import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startControlPlane } from '../support/control-plane.ts';
import { applyAs, fluxBootstrap, fluxKustomization, installGitOpsApis, openCrd } from '../support/gitops.ts';
import { actionsOf, planOf } from '../support/kubeplan.ts';
import { configMap, kustomization, secret } from '../support/manifests.ts';
import { createRepository, type Files } from '../support/repository.ts';
import { clusterSecret, declarations } from './applications.ts';

const plane = await startControlPlane();
after(() => plane.stop());
await applyAs(plane, 'someone', [openCrd('argoproj.io', 'v1alpha1', 'ApplicationSet')]);
await installGitOpsApis(plane);
await applyAs(plane, 'someone', [secret('vars', { S: 'zebra7quartz9mango4' }, 'flux-system')]);

const { applicationSet, spec } = declarations({ namespace: 'default' });
const local = 'https://kubernetes.default.svc';
const set = (role: string) =>
  applicationSet(role, [{ clusters: { selector: { matchLabels: { role } } } }], {
    metadata: { name: `${role}-{{name}}`, annotations: { tier: '{{metadata.labels.tier}}', project: '{{project}}' } },
    spec: spec({ path: 'web' }),
  });
const patched = (patch: object, more = {}) =>
  kustomization({ patches: [{ target: { kind: 'Secret' }, patch: JSON.stringify([patch]) }], ...more });

async function plan(base: Files, change: Files) {
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    '.kubeplan.yaml': { clusters: [{ name: 'test', paths: ['cluster'] }] },
    'cluster/units.yaml': [
      fluxKustomization('sets', 'sets'),
      fluxKustomization('registry', 'registry', { postBuild: { substituteFrom: [{ kind: 'Secret', name: 'vars' }] } }),
    ],
    'sets/map.yaml': configMap('sets', {}, 'default'),
    'registry/map.yaml': configMap('registry', {}, 'default'),
    'web/map.yaml': configMap('web'),
    ...base,
  });
  repository.write(change);
  const result = await planOf(repository, ['--kubeconfig', plane.kubeconfig]);
  const applications = actionsOf(result).filter((action) => action.includes(' Application '));
  return { applications, text: JSON.stringify(result) };
}

test('an edited cluster Secret keeps the label that another manager has set', async () => {
  const written = (tier: string) => clusterSecret('kept', local, { tier });
  await applyAs(plane, 'terraform', [clusterSecret('kept', local, { tier: 'a', role: 'kept' })]);
  const { applications } = await plan(
    { 'sets/set.yaml': set('kept'), 'registry/secret.yaml': written('a') },
    { 'registry/secret.yaml': written('b') },
  );
  assert.deepEqual(applications, ['create Application argocd/kept-kept']);
});

test('a label that a patch removes selects nothing', async () => {
  await applyAs(plane, 'kustomize-controller', [clusterSecret('bare', local, {})]);
  const { applications } = await plan(
    {
      'registry/secret.yaml': clusterSecret('bare', local, { role: 'bare' }),
      'registry/kustomization.yaml': patched(
        { op: 'remove', path: '/metadata/labels/role' },
        { resources: ['secret.yaml'] },
      ),
    },
    { 'sets/set.yaml': set('bare') },
  );
  assert.deepEqual(applications, []);
});

test('the base that an overlay renames is no cluster', async () => {
  await applyAs(plane, 'kustomize-controller', [clusterSecret('spoke-eu', local, { role: 'base' })]);
  const { applications } = await plan(
    {
      'base/secret.yaml': clusterSecret('spoke', local, { role: 'base' }),
      'base/kustomization.yaml': kustomization({ resources: ['secret.yaml'] }),
      'registry/kustomization.yaml': patched(
        { op: 'replace', path: '/stringData/name', value: 'spoke-eu' },
        { resources: ['../base'], nameSuffix: '-eu' },
      ),
    },
    { 'sets/set.yaml': set('base') },
  );
  assert.deepEqual(applications, ['create Application argocd/base-spoke-eu']);
});

const made = clusterSecret('made', local, { role: 'made' });
const routes = {
  label: clusterSecret('made', local, { role: 'made', tier: 'x${S:1:15}' }),
  project: { ...made, stringData: { ...made.stringData, project: 'x${S:1:15}' } },
};
for (const [route, written] of Object.entries(routes)) {
  test(`a piece of a secret in the ${route} of a cluster Secret is masked in the set's Applications`, async () => {
    const { applications, text } = await plan({ 'sets/set.yaml': set('made') }, { 'registry/secret.yaml': written });
    assert.deepEqual(applications, ['create Application argocd/made-made']);
    assert.doesNotMatch(text, /quartz/);
  });
}

test("a piece of a secret in a CRD's enum is masked where an object is refused for it", async () => {
  const { text } = await plan(
    {},
    {
      'registry/crd.yaml': openCrd('example.test', 'v1', 'Gadget', {
        properties: { spec: { type: 'string', enum: ['x${S:1:15}'] } },
      }),
      'registry/gadget.yaml': {
        apiVersion: 'example.test/v1',
        kind: 'Gadget',
        metadata: { name: 'g', namespace: 'default' },
        spec: 'other',
      },
    },
  );
  assert.match(text, /must be one of/);
  assert.doesNotMatch(text, /quartz/);
});
