import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { registeredClusters } from '../../src/deployers/argo/sets/cluster-registry.ts';
import { asMadeSecrets } from '../../src/deployers/argo/sets/made-clusters.ts';
import { placeholderFor } from '../../src/secrets/sops.ts';
import { fluxBootstrap, fluxKustomization } from '../support/gitops.ts';
import { claim, configMap, kustomization } from '../support/manifests.ts';
import type { Files } from '../support/repository.ts';
import { clusterSecret, declarations } from './applications.ts';
import { plan } from './offline.ts';

const { application, applicationSet, spec } = declarations();
const local = 'https://kubernetes.default.svc';
const set = (name = 'web') =>
  applicationSet(name, [{ clusters: { selector: { matchLabels: { role: 'shop' } } } }], {
    metadata: { name: `${name}-{{name}}` },
    spec: spec(
      { path: 'tiers/{{metadata.labels.tier}}' },
      { destination: { server: '{{server}}', namespace: 'shop' } },
    ),
  });
const tiers = { 'tiers/a/claim.yaml': claim('a'), 'tiers/b/claim.yaml': claim('b') };
const secret = (labels = {}, name = 'eu') => clusterSecret(name, local, { role: 'shop', ...labels });
const labelled = (tier: string, more = {}) =>
  kustomization({ resources: ['eu.yaml'], labels: [{ pairs: { tier } }], ...more });
const claimsOf = (actions: string[]) => actions.filter((action) => action.includes('PersistentVolumeClaim')).sort();
const swap = ['create PersistentVolumeClaim shop/b', 'delete PersistentVolumeClaim shop/a'];

const overlay = (more = {}): [Files, Files] => [
  { 'registry/eu.yaml': secret(), 'registry/kustomization.yaml': labelled('a', more) },
  { 'registry/kustomization.yaml': labelled('b', more) },
];
const makers: Record<string, [Files, Files]> = {
  'an overlay labels': overlay(),
  'an overlay labels and renames': overlay({ namePrefix: 'cluster-' }),
  'a chart makes': [
    {
      'registry/Chart.yaml': { apiVersion: 'v2', name: 'registry', version: '1.0.0' },
      'registry/templates/eu.yaml': `{{- $_ := 0 }}\n${JSON.stringify(secret({ tier: '{{ .Values.tier }}' }))}`,
      'registry/values.yaml': { tier: 'a' },
    },
    { 'registry/values.yaml': { tier: 'b' } },
  ],
};
const deployers: Record<string, Files> = {
  'an Application': {
    'apps/registry.yaml': application(
      'registry',
      { path: 'registry' },
      { destination: { server: local, namespace: 'argocd' } },
    ),
  },
  'nothing known': {},
};

describe('a set follows the edit to a cluster Secret', { concurrency: 2 }, () => {
  for (const [made, [base, change]] of Object.entries(makers)) {
    for (const [by, files] of Object.entries(deployers)) {
      test(`that ${made}, and ${by} deploys`, async () => {
        const { actions, exitCode } = await plan({ ...tiers, 'apps/set.yaml': set(), ...files, ...base }, change);
        assert.deepEqual([claimsOf(actions), exitCode], [swap, 3]);
      });
    }
  }

  test('that Flux fills in from a variable', async () => {
    const registry = (TIER: string) =>
      fluxKustomization('registry', 'registry', { postBuild: { substitute: { TIER } } });
    const { actions } = await plan(
      {
        ...tiers,
        ...fluxBootstrap('cluster'),
        'cluster/registry.yaml': registry('a'),
        'cluster/sets.yaml': fluxKustomization('sets', 'apps'),
        'apps/set.yaml': set(),
        'registry/eu.yaml': secret({ tier: '${TIER}' }),
      },
      { 'cluster/registry.yaml': registry('b') },
    );
    assert.deepEqual(claimsOf(actions), swap);
  });

  test('that a kustomization stops listing', async () => {
    const { actions } = await plan(
      {
        ...tiers,
        ...deployers['an Application'],
        'apps/set.yaml': set(),
        'registry/eu.yaml': secret({ tier: 'a' }),
        'registry/map.yaml': configMap('map'),
        'registry/kustomization.yaml': kustomization({ resources: ['eu.yaml', 'map.yaml'] }),
      },
      { 'registry/kustomization.yaml': kustomization({ resources: ['map.yaml'] }) },
    );
    assert.ok(actions.includes('delete Application argocd/web-eu'), actions.join('\n'));
  });

  test('but not to the removal of one that is never pruned', async () => {
    const kept = secret({ tier: 'a' });
    kept.metadata.annotations = { 'argocd.argoproj.io/sync-options': 'Prune=false' };
    const registry = { 'registry/eu.yaml': kept, 'registry/map.yaml': configMap('map') };
    const { actions } = await plan(
      { ...tiers, ...deployers['an Application'], 'apps/set.yaml': set(), ...registry },
      { 'registry/eu.yaml': null },
    );
    assert.deepEqual(actions, ['orphan Secret argocd/eu']);
  });

  const templates = {
    ExternalSecret: (template: object) => ({ apiVersion: 'external-secrets.io/v1', spec: { target: { template } } }),
    SealedSecret: (template: object) => ({ apiVersion: 'bitnami.com/v1alpha1', spec: { template } }),
  };
  for (const [kind, holding] of Object.entries(templates)) {
    test(`that an operator makes from its ${kind}`, async () => {
      const maker = (tier: string) => ({
        kind,
        metadata: { name: 'eu', namespace: 'argocd' },
        ...holding({ metadata: { labels: secret({ tier }).metadata.labels }, data: { server: local } }),
      });
      const { actions } = await plan(
        { ...tiers, ...deployers['an Application'], 'apps/set.yaml': set(), 'registry/eu.yaml': maker('a') },
        { 'registry/eu.yaml': maker('b') },
      );
      assert.deepEqual(claimsOf(actions), swap);
    });
  }

  const registered = {
    ...tiers,
    ...deployers['an Application'],
    'apps/set.yaml': set(),
    'registry/map.yaml': configMap('map'),
  };
  const external = (tier: string, target = {}) => ({
    apiVersion: 'external-secrets.io/v1',
    kind: 'ExternalSecret',
    metadata: secret({ tier }).metadata,
    spec: { target },
  });

  test('that takes its labels from an ExternalSecret without a template', async () => {
    const { actions } = await plan(
      { ...registered, 'registry/eu.yaml': external('a') },
      { 'registry/eu.yaml': external('b') },
    );
    assert.deepEqual(claimsOf(actions), swap);
  });

  test('that loses its label, though it is never pruned', async () => {
    const kept = secret({ tier: 'a' });
    kept.metadata.annotations = { 'argocd.argoproj.io/sync-options': 'Prune=false' };
    const { actions } = await plan(
      { ...registered, 'registry/eu.yaml': kept },
      { 'registry/eu.yaml': { ...kept, metadata: { ...kept.metadata, labels: {} } } },
    );
    assert.ok(actions.includes('delete Application argocd/web-eu'), actions.join('\n'));
  });

  test('but not to the removal of an ExternalSecret that leaves it behind', async () => {
    const { actions } = await plan(
      { ...registered, 'registry/eu.yaml': external('a', { creationPolicy: 'Orphan' }) },
      { 'registry/eu.yaml': null },
    );
    assert.deepEqual(actions, ['delete ExternalSecret argocd/eu']);
  });

  test('that the Vault operator makes', async () => {
    const maker = (tier: string) => ({
      apiVersion: 'secrets.hashicorp.com/v1beta1',
      kind: 'VaultStaticSecret',
      metadata: { name: 'vault', namespace: 'argocd' },
      spec: { destination: { create: true, name: 'eu', labels: secret({ tier }).metadata.labels } },
    });
    const { actions } = await plan(
      { ...registered, 'registry/eu.yaml': maker('a') },
      { 'registry/eu.yaml': maker('b') },
    );
    assert.deepEqual(claimsOf(actions), swap);
  });

  test('that was its last, and guesses no other in its place', async () => {
    const { actions } = await plan(
      { ...registered, 'registry/eu.yaml': secret({ tier: 'a' }) },
      { 'registry/eu.yaml': null },
    );
    assert.deepEqual(claimsOf(actions), ['delete PersistentVolumeClaim shop/a']);
  });

  test('but not to an ExternalSecret that writes nothing', async () => {
    const { actions } = await plan(
      { ...registered, 'registry/eu.yaml': external('a') },
      { 'registry/eu.yaml': external('b', { creationPolicy: 'None' }) },
    );
    assert.deepEqual(actions, ['update ExternalSecret argocd/eu']);
  });

  test('but not to the removal of a SealedSecret that does not own it', async () => {
    const annotations = { 'sealedsecrets.bitnami.com/skip-set-owner-references': 'true' };
    const { metadata } = secret({ tier: 'a' });
    const sealed = {
      kind: 'SealedSecret',
      metadata,
      ...templates.SealedSecret({ metadata: { ...metadata, annotations } }),
    };
    const { actions } = await plan({ ...registered, 'registry/eu.yaml': sealed }, { 'registry/eu.yaml': null });
    assert.deepEqual(actions, ['delete SealedSecret argocd/eu']);
  });

  test('but not to one that a chart makes in another cluster', async () => {
    const [base, change] = makers['a chart makes']!;
    const destination = { server: 'https://spoke.example.test', namespace: 'argocd' };
    const registry = application('registry', { path: 'registry' }, { destination });
    const { actions } = await plan({ ...tiers, ...base, 'apps/all.yaml': [set(), registry] }, change);
    assert.deepEqual(actions, ['update Secret argocd/eu']);
  });

  test('and keeps two clusters of one name apart', async () => {
    const namesake = { ...secret({ role: 'other' }, 'us'), stringData: { name: 'eu', server: 'https://us.test' } };
    const { actions } = await plan(
      { ...tiers, 'apps/set.yaml': set(), 'registry/eu.yaml': secret({ tier: 'a' }), 'registry/us.yaml': namesake },
      { 'tiers/a/claim.yaml': claim('b') },
    );
    assert.deepEqual(claimsOf(actions), swap);
  });

  test('in the cluster that the configuration names by its in-cluster address', async () => {
    const configuration = { '.kubeplan.yaml': { clusters: [{ name: 'eu', server: local }] } };
    const [base, change] = overlay();
    const { actions } = await plan({ ...registered, ...configuration, ...base }, change);
    assert.deepEqual(claimsOf(actions), swap);
  });

  test('but not to the removal of one from an Application that does not prune', async () => {
    const destination = { server: local, namespace: 'argocd' };
    const registry = application('registry', { path: 'registry' }, { destination, syncPolicy: { automated: {} } });
    const { actions } = await plan(
      { ...registered, 'apps/registry.yaml': registry, 'registry/eu.yaml': secret({ tier: 'a' }) },
      { 'registry/eu.yaml': null },
    );
    assert.deepEqual(actions, ['orphan Secret argocd/eu']);
  });

  const scoped = (labels: object) => ({
    ...secret(labels, 'team'),
    stringData: { name: 'eu', server: local, project: 'team' },
  });

  test('that another project registers too', async () => {
    const { actions } = await plan(
      { ...registered, 'registry/eu.yaml': secret({ tier: 'a' }), 'registry/team.yaml': scoped({ role: 'other' }) },
      { 'tiers/a/claim.yaml': claim('b') },
    );
    assert.deepEqual(claimsOf(actions), swap);
  });

  test('and is unchecked if it comes to select two of one name', async () => {
    const { findings } = await plan(
      { ...registered, 'registry/eu.yaml': secret({ tier: 'a' }) },
      { 'registry/team.yaml': scoped({ tier: 'a' }) },
    );
    assert.ok(findings.some(({ rule, message }) => rule === 'unchecked' && message.includes('give the name eu')));
  });

  test("but not to another instance's", async () => {
    const hub = (name: string): Files => ({
      [`hubs/${name}/set.yaml`]: set(name),
      [`hubs/${name}/registry/eu.yaml`]: secret({}, `${name}-eu`),
      [`hubs/${name}/registry/kustomization.yaml`]: labelled('a'),
    });
    const { units } = await plan(
      { ...tiers, ...hub('x'), ...hub('y') },
      { 'hubs/x/registry/kustomization.yaml': labelled('b') },
    );
    assert.deepEqual(
      units.filter(({ type }) => type === 'argo-application').map(({ name }) => name),
      ['x-x-eu'],
    );
  });
});

test('what an operator fills in is taken from its live Secret, also under a new name', () => {
  const edit = (name: string, tier: string) => ({
    object: {
      apiVersion: 'external-secrets.io/v1',
      kind: 'ExternalSecret',
      metadata: { name: 'maker' },
      spec: { target: { name, template: { metadata: { labels: { tier } } } } },
    },
    inputs: [],
  });
  const live = secret({ tier: 'a' });
  const { head } = asMadeSecrets({ base: [edit(live.metadata.name, 'a')], head: [edit('new', '{{ .tier }}')] }, [live]);
  assert.deepEqual(
    head.map(({ object }) => [object.metadata.labels, object.stringData]),
    [[{ tier: 'a' }, { name: 'eu', server: local, project: '' }]],
  );
});

test('an encrypted name and server that an edit leaves alone are those of the live Secret', () => {
  const stringData = { name: placeholderFor('name'), server: placeholderFor('server') };
  const version = (tier: string) => [{ object: { ...secret({ tier }), stringData }, files: [] }];
  const live = [secret({ tier: 'a' })];
  const { clusters } = registeredClusters({ live, declared: version('b'), inBase: version('a'), configured: [] });
  assert.deepEqual(
    clusters.map(({ name, server, labels }) => [name, server, labels.tier]),
    [['eu', local, 'b']],
  );
});
