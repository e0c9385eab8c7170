import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { argoApplication } from '../support/gitops.ts';
import { actionsOf } from '../support/kubeplan.ts';
import { configMap, secret } from '../support/manifests.ts';
import { chartAt, configMapTemplate, fluxIn, planChange } from './fixtures.ts';

const { bootstrap, kustomization, release } = fluxIn();
const reading = (kind: string, name: string, optional = false) => ({
  postBuild: { substituteFrom: [{ kind, name, optional }] },
});
const reader = (kind = 'ConfigMap', optional = false) => ({
  ...bootstrap('cluster'),
  'cluster/app.yaml': kustomization('app', reading(kind, 'variables', optional)),
  'app/settings.yaml': configMap('settings', { colour: 'is-${COLOUR:=none}' }, 'shop'),
});
const variables = (data: Record<string, string>, namespace: string, annotations: object = {}) => {
  const object = configMap('variables', data, namespace);
  return { ...object, metadata: { ...object.metadata, annotations } };
};
const reachesReader = (plan: Parameters<typeof actionsOf>[0]) =>
  actionsOf(plan).includes('update ConfigMap shop/settings');

describe('an edit to the original of a replica', { concurrency: 2 }, () => {
  const reflector = 'reflector.v1.k8s.emberstack.com';
  const reflected = (namespaces: string) => ({
    [`${reflector}/reflection-allowed`]: 'true',
    [`${reflector}/reflection-auto-enabled`]: 'true',
    [`${reflector}/reflection-auto-namespaces`]: namespaces,
  });
  const stub = { 'cluster/stub.yaml': variables({}, 'flux-system', { [`${reflector}/reflects`]: 'shared/variables' }) };
  const cases: [string, object, object, boolean][] = [
    ['reaches the reader of a stub', { [`${reflector}/reflection-allowed`]: 'true' }, stub, true],
    ['reaches the reader of a reflection', reflected('web,flux-system'), {}, true],
    ['reaches a namespace that a pattern names', { 'replicator.v1.mittwald.de/replicate-to': 'flux-.*' }, {}, true],
    [
      'reaches a namespace that labels may choose',
      { 'replicator.v1.mittwald.de/replicate-to-matching': 'a=b' },
      {},
      true,
    ],
    ['reaches a namespace that a costly pattern may name', reflected('(\\w+-?)+'), {}, true],
    ['does not reach another namespace', reflected('flux'), {}, false],
  ];
  for (const [name, annotations, files, reaches] of cases) {
    test(name, async () => {
      const original = (COLOUR: string) => ({ 'holder/a.yaml': variables({ COLOUR }, 'shared', annotations) });
      const base = { ...reader(), ...files, 'cluster/holder.yaml': kustomization('holder'), ...original('blue') };
      assert.equal(reachesReader(await planChange(base, original('green'))), reaches);
    });
  }

  test('breaks the reader if it deletes the original', async () => {
    const original = { 'cluster/a.yaml': variables({ COLOUR: 'blue' }, 'shared', reflected('')) };
    const plan = await planChange({ ...reader(), ...original }, { 'cluster/a.yaml': null });
    assert.match(JSON.stringify(plan), /broken-reference/);
  });
});

test('an edit to a ClusterExternalSecret reaches the readers of its Secret', async () => {
  const maker = (key: string) => ({
    'cluster/maker.yaml': {
      apiVersion: 'external-secrets.io/v1',
      kind: 'ClusterExternalSecret',
      metadata: { name: 'shared' },
      spec: {
        namespaces: ['flux-system'],
        externalSecretSpec: { target: { name: 'variables' }, dataFrom: [{ extract: { key } }] },
      },
    },
  });
  const plan = await planChange({ ...reader('Secret'), ...maker('one') }, maker('two'));
  assert.match(JSON.stringify(plan), /variables-unknown/);
});

describe('variables whose unit leaves git', { concurrency: 2 }, () => {
  const blue = variables({ COLOUR: 'blue' }, 'flux-system');
  const units = {
    Kustomization: { 'holder/unit.yaml': kustomization('low'), 'low/a.yaml': blue },
    HelmRelease: { 'holder/unit.yaml': release('low'), ...chartAt('chart', { 'a.yaml': JSON.stringify(blue) }) },
  };
  for (const [kind, files] of Object.entries(units)) {
    for (const prune of [true, false]) {
      test(`${prune ? 'go with a pruned' : 'stay with an orphaned'} ${kind}`, async () => {
        const base = {
          ...reader('ConfigMap', true),
          ...files,
          'cluster/holder.yaml': kustomization('holder', { prune }),
          'holder/other.yaml': configMap('other', {}, 'shop'),
        };
        assert.equal(reachesReader(await planChange(base, { 'holder/unit.yaml': null })), prune);
      });
    }
  }
});

test('a secret that an Application puts into a ConfigMap is masked in the unit that reads it', async () => {
  const helm = { releaseName: 'variables', parameters: [{ name: 'word', value: '${WORD}' }] };
  const base = {
    ...reader(),
    ...chartAt('chart', { 'a.yaml': configMapTemplate('COLOUR: {{ .Values.word | upper }}') }),
    'cluster/login.yaml': secret('login', { WORD: 'zebra7quartz9mango4' }, 'flux-system'),
    'cluster/holder.yaml': kustomization('holder', reading('Secret', 'login')),
    'holder/a.yaml': argoApplication('relay', { path: 'chart', helm }, 'flux-system'),
  };
  const plan = await planChange(base, { 'app/settings.yaml': configMap('settings', { a: '${COLOUR:1:14}' }, 'shop') });
  assert.ok(reachesReader(plan));
  assert.doesNotMatch(JSON.stringify(plan), /bra7qua|unknown-colour/i);
});
