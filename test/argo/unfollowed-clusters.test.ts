import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { fluxBootstrap, fluxKustomization } from '../support/gitops.ts';
import { claim, configMap } from '../support/manifests.ts';
import type { Files } from '../support/repository.ts';
import { clusterSecret, declarations } from './applications.ts';
import { plan } from './offline.ts';

const { application, applicationSet, spec } = declarations();
const local = 'https://kubernetes.default.svc';
const TYPE = 'argocd.argoproj.io/secret-type';
const set = (generator: object = { clusters: { selector: { matchLabels: { role: 'shop' } } } }) =>
  applicationSet('web', [generator], { metadata: { name: 'web-{{name}}' }, spec: spec({ path: 'web' }) });
const repository: Files = {
  '.kubeplan.yaml': { clusters: [{ name: 'us', server: local, labels: { role: 'shop' } }] },
  'web/claim.yaml': claim('data'),
  'apps/set.yaml': set(),
  'apps/registry.yaml': application(
    'registry',
    { path: 'registry' },
    { destination: { server: local, namespace: 'argocd' } },
  ),
  'registry/map.yaml': configMap('map'),
};

const labels = (role: string) => ({ [TYPE]: 'cluster', role });
const object = (apiVersion: string, kind: string, body: object, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name: 'eu', namespace: 'argocd', ...metadata },
  ...body,
});
const external = (template: object, rest = {}) =>
  object('external-secrets.io/v1', 'ExternalSecret', {
    spec: { target: { template: { metadata: { labels: labels('other') }, ...template } }, ...rest },
  });
const fetching = (secretKey: string, key: string) => ({ data: [{ secretKey, remoteRef: { key } }] });
const sealed = (encryptedData: object) =>
  object('bitnami.com/v1alpha1', 'SealedSecret', {
    spec: { encryptedData, template: { metadata: { labels: labels('other') } } },
  });
const infisical = (role: string, resyncInterval = '10') =>
  object('secrets.infisical.com/v1alpha1', 'InfisicalSecret', {
    spec: { resyncInterval, template: { metadata: { labels: labels(role) } } },
  });
const policy = (rule: object) => object('kyverno.io/v1', 'ClusterPolicy', { spec: { rules: [rule] } });
const matching = { match: { resources: { selector: { matchLabels: { [TYPE]: 'cluster' } } } } };
const fromTemplate = { templateFrom: [{ target: 'Labels', configMap: { name: 'labels' } }] };
const job = (command: string, image = 'kubectl:1') =>
  object('batch/v1', 'CronJob', {
    spec: { jobTemplate: { spec: { template: { spec: { containers: [{ name: 'job', image, args: [command] }] } } } } },
  });
const push = (spec: object) => object('external-secrets.io/v1alpha1', 'PushSecret', { spec });
const fluxRegistry = {
  ...fluxBootstrap('cluster'),
  'cluster/units.yaml': [fluxKustomization('sets', 'sets'), fluxKustomization('registry', 'registry')],
  'apps/set.yaml': null,
  'apps/registry.yaml': null,
  'sets/set.yaml': set(),
};

async function blockers(base: Files, change: Files) {
  const { findings } = await plan({ ...repository, ...base }, change);
  return findings.filter(({ rule, severity }) => rule === 'unchecked' && severity === 'block');
}
const edit = (before: object | undefined, after: object | null, more: Files = {}) =>
  blockers({ ...(before && { 'registry/eu.yaml': before }), ...more }, { 'registry/eu.yaml': after });

/** Each gives the manifests with a value that the change edits. */
type Cases = Record<string, (value: string) => object>;

describe('a set that reads clusters is unchecked', { concurrency: 2 }, () => {
  const cases: Cases = {
    'an unknown kind': infisical,
    'a kind that passes on its own labels': (itemPath) =>
      object('onepassword.com/v1', 'OnePasswordItem', { spec: { itemPath } }, { labels: labels('shop') }),
    'an encrypted label': (role) =>
      object('isindir.github.com/v1alpha3', 'SopsSecret', {
        spec: { secretTemplates: [{ labels: { [TYPE]: 'ENC[x]', role } }] },
      }),
    'a policy that relabels': (role) =>
      policy({ ...matching, mutate: { patchStrategicMerge: { metadata: { labels: { role } } } } }),
    'a script': (role) => job(`kubectl label secret eu ${TYPE}=cluster role=${role}`),
    'a Secret that is pushed to a cluster': (role) =>
      push({ data: [{ metadata: { spec: { labels: labels(role) } } }] }),
    'a manifest in a Secret': (role) =>
      object('v1', 'Secret', { data: { all: btoa(JSON.stringify(clusterSecret('eu', local, { role }))) } }),
    'a Secret in another namespace': (role) => clusterSecret('eu', local, { role }, 'fleet'),
    'the source of a replica': (source) =>
      object(
        'v1',
        'Secret',
        {},
        {
          labels: labels('other'),
          annotations: { 'replicator.v1.mittwald.de/replicate-from': source },
        },
      ),
    'the remote key of a server': (key) => external({ data: { server: '{{ .url }}' } }, fetching('url', key)),
    'the remote key of all values': (key) => external({}, { dataFrom: [{ extract: { key } }] }),
    'a templated label': (key) => external({ metadata: { labels: labels(`{{ .${key} }}`) } }),
    'a sealed name': (name) => sealed({ name }),
    'the labels that an ExternalSecret includes': (role) => [
      external(fromTemplate),
      configMap('labels', { all: `role: ${role}` }, 'argocd'),
    ],
    'an ExternalSecret that includes the label': (key) => [
      external({ ...fromTemplate, metadata: {} }, fetching('url', key)),
      configMap('labels', { all: `${TYPE}: cluster` }, 'argocd'),
    ],
    'the claim of a composition': (role) => [
      object('apiextensions.crossplane.io/v1', 'Composition', {
        spec: { compositeTypeRef: { kind: 'XFleet' }, resources: [{ base: clusterSecret('eu', local, {}) }] },
      }),
      object('example.test/v1', 'Fleet', { spec: { role } }),
    ],
  };
  for (const [name, manifests] of Object.entries(cases)) {
    test(`after an edit to ${name}`, async () => {
      const found = await edit(manifests('one'), manifests('two'));
      assert.match(found.map(({ message }) => message).join(), /`web`.*The change to `\w+ \S+` may add, remove or/);
    });
  }

  test("after an edit to a chart's hook that is deleted once it has run", async () => {
    const annotations = { 'helm.sh/hook': 'post-upgrade', 'helm.sh/hook-delete-policy': 'hook-succeeded' };
    const container = { name: 'job', image: 'kubectl:1', args: [`label secret eu ${TYPE}=cluster {{ .Values.role }}`] };
    const hook = object(
      'batch/v1',
      'Job',
      { spec: { template: { spec: { containers: [container] } } } },
      { annotations },
    );
    const release = (values: object) =>
      object(
        'helm.toolkit.fluxcd.io/v2',
        'HelmRelease',
        {
          spec: {
            chart: { spec: { chart: './chart', sourceRef: { kind: 'GitRepository', name: 'flux-system' } } },
            values,
          },
        },
        { namespace: 'flux-system' },
      );
    const chart = {
      ...fluxRegistry,
      'chart/Chart.yaml': { apiVersion: 'v2', name: 'register', version: '1.0.0' },
      'chart/templates/hook.yaml': JSON.stringify(hook),
    };
    const [found] = await edit(release({ role: 'one' }), release({ role: 'two' }), chart);
    assert.match(found?.message ?? '', /The change to `Job argocd\/eu` may add/);
    assert.deepEqual(await edit(release({ role: 'one' }), release({ role: 'one', other: 'two' }), chart), []);
  });

  test('when such an object comes or goes, and each edit is accepted by itself', async () => {
    const found = await Promise.all([
      edit(undefined, infisical('one')),
      edit(infisical('one'), null),
      edit(infisical('one'), infisical('two')),
    ]);
    assert.match(found[1][0]!.message, /`InfisicalSecret argocd\/eu`.*Check by hand/);
    assert.equal(new Set(found.map(([first]) => first!.id)).size, 3);
  });
});

describe('a set stays checked', { concurrency: 2 }, () => {
  const cases: Cases = {
    'an interval': (interval) => infisical('shop', interval),
    "an ExternalSecret's interval": (refreshInterval) =>
      external({}, { refreshInterval, dataFrom: [{ extract: { key: 'eu' } }] }),
    'the remote key of credentials': (key) =>
      external({ data: { name: 'eu', server: local, config: '{{ .token }}' } }, fetching('token', key)),
    'sealed credentials': (config) => sealed({ name: 'sealed', config }),
    'the image of a job': (tag) => job(`kubectl get secret -l ${TYPE}=cluster`, `kubectl:${tag}`),
    'a policy that validates': (message) => policy({ ...matching, validate: { message } }),
    "a repository's credentials": (itemPath) =>
      object('onepassword.com/v1', 'OnePasswordItem', { spec: { itemPath } }, { labels: { [TYPE]: 'repository' } }),
    "a forge's token": (token) =>
      object('v1', 'Secret', { stringData: { token } }, { labels: { [TYPE]: 'scm-creds' } }),
    'a backup of cluster Secrets': (name) =>
      push({ secretStoreRefs: [{ name }], selector: { secret: { selector: { matchLabels: labels('shop') } } } }),
    'a Role': (name) => object('rbac.authorization.k8s.io/v1', 'Role', { rules: [] }, { labels: labels(name) }),
    "another set's selector": (role) => ({
      ...set({ clusters: { selector: { matchLabels: labels(role) } } }),
      metadata: { name: 'other', namespace: 'argocd' },
    }),
    "another instance's Secret": (role) => [
      clusterSecret('eu', local, { role }, 'team'),
      configMap('argocd-cm', {}, 'team'),
    ],
  };
  for (const [name, manifests] of Object.entries(cases)) {
    test(`after an edit to ${name}`, async () => assert.deepEqual(await edit(manifests('one'), manifests('two')), []));
  }

  test('after an edit to a ResourceSet, since its objects are judged', async () => {
    const resources = (note: string) =>
      object('fluxcd.controlplane.io/v1', 'ResourceSet', {
        spec: { resources: [clusterSecret('eu', local, { role: 'shop' }), configMap('note', { note }, 'argocd')] },
      });
    assert.deepEqual(await edit(resources('one'), resources('two'), fluxRegistry), []);
  });

  test('if it reads no clusters', async () => {
    const listing = { 'apps/set.yaml': set({ list: { elements: [{ name: 'eu' }] } }) };
    assert.deepEqual(await edit(infisical('one'), infisical('two'), listing), []);
  });

  test('after an edit to variables that name the label, since their reader is rendered', async () => {
    const variables = (SIZE: string) => configMap('vars', { SIZE, SELECTOR: `${TYPE}=cluster` }, 'flux-system');
    const postBuild = { substituteFrom: [{ kind: 'ConfigMap', name: 'vars' }] };
    const base = {
      ...fluxBootstrap('cluster'),
      'cluster/units.yaml': [fluxKustomization('sets', 'apps'), fluxKustomization('sized', 'sized', { postBuild })],
      'cluster/vars.yaml': variables('one'),
      'sized/map.yaml': configMap('sized', { size: '${SIZE}' }),
    };
    assert.deepEqual(await blockers(base, { 'cluster/vars.yaml': variables('two') }), []);
  });
});
