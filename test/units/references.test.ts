import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serveCharts } from '../support/chart-server.ts';
import { argoApplication, fluxBootstrap, fluxKustomization, openCrd } from '../support/gitops.ts';
import { actionsOf, kubeplan, planOf } from '../support/kubeplan.ts';
import { claim, configMap, kustomization } from '../support/manifests.ts';
import { createRepository, type Files } from '../support/repository.ts';
import { chart, release } from './generated-repositories.ts';

const takes = (name: string) => ({ postBuild: { substituteFrom: [{ kind: 'ConfigMap', name, optional: true }] } });
const makers: Record<string, (size: string) => Files> = {
  written: (size) => ({ 'settings/map.yaml': configMap('sizes', { SIZE: size }, 'flux-system') }),
  generated: (size) => ({
    'settings/kustomization.yaml': kustomization({
      namespace: 'flux-system',
      configMapGenerator: [{ name: 'sizes', literals: [`SIZE=${size}`], options: { disableNameSuffixHash: true } }],
    }),
  }),
};

for (const [how, settings] of Object.entries(makers)) {
  for (const [user, holder, wanted] of [
    ['a', 'z', 'only-in-the-cluster'],
    ['z', 'a', 'only-in-the-cluster'],
    ['a', 'z', 'sizes'],
    ['a', 'z', 'zones'],
  ] as const) {
    test(`${user} gets a ${how} object from ${holder}, which itself refers to ${wanted}`, async () => {
      const repository = createRepository({
        ...fluxBootstrap('cluster'),
        [`cluster/${user}.yaml`]: fluxKustomization(user, 'web', takes('sizes')),
        [`cluster/${holder}.yaml`]: fluxKustomization(holder, 'settings', takes(wanted)),
        'cluster/zones.yaml': fluxKustomization('zones', 'zones', takes('also-in-the-cluster')),
        'zones/map.yaml': configMap('zones', {}, 'flux-system'),
        'web/map.yaml': configMap('web', { size: '${SIZE}' }, 'shop'),
        ...settings('small'),
      });
      repository.write(settings('large'));
      assert.match((await kubeplan(repository)).stdout, /- +size: small\n +\+ +size: large/);
    });
  }
}

const home = 'flux-system';
const sizeOf = (plan: any, name: string) =>
  plan.resources.find((resource: any) => resource.name === name)?.after.data.size;

test('a claim that a renamed ConfigMap names is seen to be lost', async () => {
  const settings = (name: string) => ({ 'settings/map.yaml': configMap('vars', { CLAIM: name }, home) });
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    'cluster/units.yaml': [
      fluxKustomization('settings', 'settings'),
      fluxKustomization('web', 'web', takes('eu-vars')),
    ],
    'settings/kustomization.yaml': kustomization({ namePrefix: 'eu-', resources: ['map.yaml'] }),
    'web/claim.yaml': claim('${CLAIM}', 'shop'),
    ...settings('first'),
  });
  repository.write(settings('second'));
  const plan = await planOf(repository);
  assert.ok(actionsOf(plan).includes('delete PersistentVolumeClaim shop/first'));
  assert.equal(plan.exitCode, 3);
});

test('providers that differ are a warning, and the plan follows the one that is edited', async () => {
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    'cluster/units.yaml': [
      fluxKustomization('a', 'a'),
      fluxKustomization('z', 'z'),
      fluxKustomization('web', 'web', takes('sizes')),
    ],
    'a/map.yaml': configMap('sizes', { SIZE: 'small' }, home),
    'z/map.yaml': configMap('sizes', { SIZE: 'small' }, home),
    'web/map.yaml': configMap('web', { size: '${SIZE}' }, 'shop'),
  });
  repository.write({ 'z/map.yaml': configMap('sizes', { SIZE: 'large' }, home) });
  const plan = await planOf(repository);
  assert.equal(sizeOf(plan, 'web'), 'large');
  assert.ok(
    plan.findings.some(
      ({ severity, message }) =>
        severity === 'warn' && /z and a each deploy ConfigMap flux-system\/sizes/.test(message),
    ),
  );
});

test('a unit takes variables from what its own child renders', async () => {
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    'cluster/apps.yaml': fluxKustomization('apps', 'apps', takes('sizes')),
    'apps/settings.yaml': fluxKustomization('settings', 'settings'),
    'apps/map.yaml': configMap('web', { size: '${SIZE:=none}' }, 'shop'),
    ...makers.written('small'),
  });
  repository.write(makers.written('large'));
  assert.equal(sizeOf(await planOf(repository), 'web'), 'large');
});

test('variables that a release renders reach their user, whether the release or the user is edited', async () => {
  const given = (size: string) => ({ 'settings/release.yaml': release('sizes', 'settings', { values: { size } }) });
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    ...chart('settings'),
    'charts/settings/templates/map.yaml':
      'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: sizes\ndata:\n  SIZE: {{ .Values.size }}\n',
    'cluster/units.yaml': [fluxKustomization('settings', 'settings'), fluxKustomization('web', 'web', takes('sizes'))],
    'web/map.yaml': configMap('web', { size: '${SIZE}' }, 'shop'),
    ...given('small'),
  });
  repository.write(given('large'));
  assert.equal(sizeOf(await planOf(repository), 'web'), 'large');
  repository.write({ ...given('small'), 'web/map.yaml': configMap('web', { size: '${SIZE}', more: 'yes' }, 'shop') });
  assert.equal(sizeOf(await planOf(repository), 'web'), 'small');
});

test('variables that feed each other without end fail with the cause', async () => {
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    'cluster/units.yaml': [fluxKustomization('a', 'a', takes('b')), fluxKustomization('b', 'b', takes('a'))],
    'a/map.yaml': configMap('a', { A: 'x${B:=0}' }, home),
    'b/map.yaml': configMap('b', { B: 'y${A:=0}' }, home),
  });
  repository.write({ 'a/map.yaml': configMap('a', { A: 'z${B:=0}' }, home) });
  const { code, stdout } = await kubeplan(repository);
  assert.equal(code, 2);
  assert.match(stdout, /take their variables or values from each other/);
});

test("a kind's scope is learnt from a CRD that another unit's chart renders", async () => {
  const crd = JSON.stringify(openCrd('example.test', 'v1', 'Zone')).replace('"Namespaced"', '"{{ .Values.scope }}"');
  const repository = createRepository({
    'apps/none.yaml': argoApplication('none', { path: 'none' }, 'shop'),
    'none/map.yaml': configMap('none'),
  });
  repository.write({
    'apps/operator.yaml': argoApplication('operator', { path: 'operator' }, 'operators'),
    'apps/zones.yaml': argoApplication('zones', { path: 'zones' }, 'shop'),
    'operator/Chart.yaml': { apiVersion: 'v2', name: 'operator', version: '1.0.0' },
    'operator/values.yaml': { scope: 'Cluster' },
    'operator/templates/crd.yaml': crd,
    'zones/zone.yaml': { apiVersion: 'example.test/v1', kind: 'Zone', metadata: { name: 'west' } },
  });
  assert.ok(actionsOf(await planOf(repository)).includes('create Zone west'));
});

test("a kind's scope is learnt from an untouched chart whose values give the group", async () => {
  const crd = openCrd('GROUP', 'v1', 'Zone');
  crd.spec.scope = 'Cluster';
  const zonesIn = (targetNamespace: string) => fluxKustomization('zones', 'zones', { targetNamespace });
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    ...chart('operator'),
    'charts/operator/values.yaml': { group: 'example.test' },
    'charts/operator/templates/crd.yaml': JSON.stringify(crd).replaceAll('GROUP', '{{ .Values.group }}'),
    'cluster/operator.yaml': release('operator', 'operator'),
    'cluster/zones.yaml': zonesIn('one'),
    'zones/zone.yaml': { apiVersion: 'example.test/v1', kind: 'Zone', metadata: { name: 'west' } },
  });
  repository.write({ 'cluster/zones.yaml': zonesIn('two') });
  assert.deepEqual(actionsOf(await planOf(repository)), ['update Kustomization flux-system/zones']);
});

for (const [what, values] of Object.entries({
  kind: { kind: 'Zone' },
  'kind and group': { kind: 'Zone', group: 'example.test' },
})) {
  test(`a kind's scope is learnt from an untouched chart whose values give the ${what}`, async () => {
    const crd = openCrd('group' in values ? '{{ .Values.group }}' : 'example.test', 'v1', 'KIND');
    crd.spec.scope = 'Cluster';
    const zonesIn = (targetNamespace: string) => fluxKustomization('zones', 'zones', { targetNamespace });
    const repository = createRepository({
      ...fluxBootstrap('cluster'),
      ...chart('operator'),
      'charts/operator/values.yaml': values,
      'charts/operator/templates/crd.yaml': JSON.stringify(crd).replace('KIND', '{{ .Values.kind }}'),
      'cluster/operator.yaml': release('operator', 'operator'),
      'cluster/zones.yaml': zonesIn('one'),
      'zones/zone.yaml': { apiVersion: 'example.test/v1', kind: 'Zone', metadata: { name: 'west' } },
    });
    repository.write({ 'cluster/zones.yaml': zonesIn('two') });
    assert.deepEqual(actionsOf(await planOf(repository)), ['update Kustomization flux-system/zones']);
  });
}

test('a source that another root holds is not said to be missing from the repository', async () => {
  const sourceRef = { kind: 'HelmRepository', name: 'charts' };
  const spare = (version: string) => ({
    ...release('web', 'web'),
    spec: { interval: '1h', chart: { spec: { chart: 'web', version, sourceRef } } },
  });
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    'cluster/charts.yaml': {
      apiVersion: 'source.toolkit.fluxcd.io/v1',
      kind: 'HelmRepository',
      metadata: { name: 'charts', namespace: home },
      spec: { url: 'https://charts.example.test' },
    },
    'spare/kustomization.yaml': kustomization({ resources: ['web.yaml'] }),
    'spare/web.yaml': spare('1.0.0'),
  });
  repository.write({ 'spare/web.yaml': spare('2.0.0') });
  const { stdout } = await kubeplan(repository);
  assert.match(stdout, /HelmRepository flux-system\/charts is not deployed by any unit that is known to share/);
  assert.doesNotMatch(stdout, /not in the repository|If it is this repository/);
});

test('an object that a patch makes a ConfigMap is found as a provider', async () => {
  const patch = JSON.stringify([{ op: 'replace', path: '/kind', value: 'ConfigMap' }]);
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    'cluster/units.yaml': [fluxKustomization('settings', 'settings'), fluxKustomization('web', 'web', takes('sizes'))],
    'settings/map.yaml': { ...configMap('sizes', { SIZE: 'small' }, home), kind: 'Settings' },
    'settings/kustomization.yaml': kustomization({
      resources: ['map.yaml'],
      patches: [{ target: { kind: 'Settings' }, patch }],
    }),
    'web/other.yaml': configMap('other', {}, 'shop'),
  });
  repository.write({ 'web/map.yaml': configMap('web', { size: '${SIZE}' }, 'shop') });
  assert.equal(sizeOf(await planOf(repository), 'web'), 'small');
});

test('a name alone never takes a namespace away, and a CRD in git does', async () => {
  const crd = openCrd('example.test', 'v1', 'Tenant');
  const kinds = ['ClusterFlow', 'Node', 'Tenant'];
  const moving = (targetNamespace: string) => ({
    'cluster/custom.yaml': fluxKustomization('custom', 'custom', { targetNamespace }),
  });
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    ...moving('one'),
    'cluster/crds.yaml': fluxKustomization('crds', 'crds'),
    'crds/tenant.yaml': { ...crd, spec: { ...crd.spec, scope: 'Cluster' } },
    'custom/all.yaml': kinds.map((kind) => ({ apiVersion: 'example.test/v1', kind, metadata: { name: 'a' } })),
  });
  repository.write(moving('two'));
  assert.deepEqual(
    actionsOf(await planOf(repository))
      .filter((action) => !action.startsWith('update'))
      .sort(),
    ['create ClusterFlow two/a', 'create Node two/a', 'delete ClusterFlow one/a', 'delete Node one/a'],
  );
});

test('a CRD in git gives a kind its namespace, whatever its name or the CRD of another cluster says', async () => {
  const kinds = ['ClusterOutput', 'ClusterPolicy', 'Pool'];
  const pools = openCrd('example.test', 'v1', 'Pool');
  const moving = (namespace: string) => ({
    'apps/custom.yaml': argoApplication('custom', { path: 'custom' }, namespace),
  });
  const repository = createRepository({
    ...moving('one'),
    'crds/all.yaml': kinds.map((kind) => openCrd('example.test', 'v1', kind)),
    'elsewhere/pools.yaml': { ...pools, spec: { ...pools.spec, scope: 'Cluster' } },
    'custom/all.yaml': kinds.map((kind) => ({ apiVersion: 'example.test/v1', kind, metadata: { name: 'a' } })),
  });
  repository.write(moving('two'));
  assert.deepEqual(
    actionsOf(await planOf(repository))
      .filter((action) => action.startsWith('delete'))
      .sort(),
    kinds.map((kind) => `delete ${kind} one/a`),
  );
});

test('a provider that only creates an object gives way to the one that keeps writing it', async () => {
  const seed = configMap('sizes', { SIZE: 'small' }, 'flux-system');
  const annotations = { 'kustomize.toolkit.fluxcd.io/ssa': 'IfNotPresent' };
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    'cluster/units.yaml': [
      fluxKustomization('defaults', 'defaults'),
      fluxKustomization('settings', 'settings'),
      fluxKustomization('web', 'web', takes('sizes')),
    ],
    'defaults/map.yaml': { ...seed, metadata: { ...seed.metadata, annotations } },
    'settings/map.yaml': configMap('sizes', { SIZE: 'large' }, 'flux-system'),
    'web/map.yaml': configMap('web', {}, 'shop'),
  });
  repository.write({ 'web/map.yaml': configMap('web', { size: '${SIZE}' }, 'shop') });
  const { stdout } = await kubeplan(repository);
  assert.match(stdout, /size: large/);
  assert.doesNotMatch(stdout, /different contents/);
});

test('a kind that no CRD describes follows the destination namespace, whatever its name', async () => {
  const moving = (namespace: string) => ({ 'apps/fleet.yaml': argoApplication('fleet', { path: 'fleet' }, namespace) });
  const repository = createRepository({
    ...moving('one'),
    'fleet/class.yaml': { apiVersion: 'cluster.x-k8s.io/v1beta1', kind: 'ClusterClass', metadata: { name: 'a' } },
  });
  repository.write(moving('two'));
  assert.deepEqual(
    actionsOf(await planOf(repository))
      .filter((action) => action.includes('ClusterClass'))
      .sort(),
    ['create ClusterClass two/a', 'delete ClusterClass one/a'],
  );
});

const twoProviders = (first: object) => ({
  ...fluxBootstrap('cluster'),
  'cluster/units.yaml': [
    fluxKustomization('first', 'first', first),
    fluxKustomization('second', 'second'),
    fluxKustomization('web', 'web', takes('sizes')),
  ],
  'first/map.yaml': configMap('sizes', { SIZE: 'small' }, 'flux-system'),
  'second/map.yaml': configMap('sizes', { SIZE: 'small' }, 'flux-system'),
  'web/map.yaml': configMap('web', { size: '${SIZE}' }, 'shop'),
});

test('of two providers that the change reaches, the one whose object is edited is followed', async () => {
  const repository = createRepository(twoProviders({}));
  repository.write({
    'first/other.yaml': configMap('other', {}, 'flux-system'),
    'second/map.yaml': configMap('sizes', { SIZE: 'large' }, 'flux-system'),
  });
  const { stdout } = await kubeplan(repository);
  assert.match(stdout, /size: large/);
  assert.match(stdout, /different contents/);
});

test('of two providers, a suspended one gives way', async () => {
  const repository = createRepository(twoProviders({ suspend: true }));
  repository.write({
    'first/map.yaml': configMap('sizes', { SIZE: 'huge' }, 'flux-system'),
    'second/map.yaml': configMap('sizes', { SIZE: 'large' }, 'flux-system'),
  });
  const { stdout } = await kubeplan(repository);
  assert.match(stdout, /size: large/);
  assert.doesNotMatch(stdout, /different contents/);
});

test("an object is found in a chart's values however its manifest is spelled", async () => {
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    'cluster/web.yaml': fluxKustomization('web', 'web', takes('sizes')),
    'cluster/settings.yaml': {
      apiVersion: 'helm.toolkit.fluxcd.io/v2',
      kind: 'HelmRelease',
      metadata: { name: 'settings', namespace: 'flux-system' },
      spec: {
        chart: { spec: { chart: './raw', sourceRef: { kind: 'GitRepository', name: 'flux-system' } } },
        values: { manifest: JSON.stringify(configMap('sizes', { SIZE: 'large' }, 'flux-system')) },
      },
    },
    'raw/Chart.yaml': { apiVersion: 'v2', name: 'raw', version: '1.0.0' },
    'raw/templates/all.yaml': '{{ .Values.manifest }}',
    'web/map.yaml': configMap('web', { size: 'small' }, 'shop'),
  });
  repository.write({ 'web/map.yaml': configMap('web', { size: '${SIZE}' }, 'shop') });
  assert.match((await kubeplan(repository)).stdout, /\+ +size: large/);
});

test('two providers of a source differ by what it holds, and not by how it is polled', async () => {
  const [source] = fluxBootstrap('cluster')['cluster/flux-system/gotk-sync.yaml'] as any[];
  const copy = (spec: object) => ({
    ...source,
    metadata: { name: 'shared', namespace: home },
    spec: { ...source.spec, ...spec },
  });
  const repository = createRepository({
    ...twoProviders({}),
    'cluster/shop.yaml': fluxKustomization('shop', 'shop', { sourceRef: { kind: 'GitRepository', name: 'shared' } }),
    'first/source.yaml': copy({}),
    'second/source.yaml': copy({ interval: '1h', timeout: '2m' }),
    'shop/map.yaml': configMap('shop', { size: 'small' }, 'shop'),
  });
  repository.write({ 'shop/map.yaml': configMap('shop', { size: 'large' }, 'shop') });
  const { stdout } = await kubeplan(repository);
  assert.match(stdout, /size: large/);
  assert.doesNotMatch(stdout, /different contents/);
  repository.write({ 'second/source.yaml': copy({ ignore: '*.txt' }) });
  assert.match((await kubeplan(repository)).stdout, /different contents/);
});

test('a kind whose CRD an operator makes has the scope that the operator gives it', async () => {
  const moving = (namespace: string) => ({ 'apps/fleet.yaml': argoApplication('fleet', { path: 'fleet' }, namespace) });
  const composite = (version: string, kind: string, spec: object = {}) => ({
    apiVersion: `apiextensions.crossplane.io/${version}`,
    kind: 'CompositeResourceDefinition',
    metadata: { name: `${kind.toLowerCase()}s.example.com` },
    spec: { group: 'example.com', names: { kind }, ...spec },
  });
  const named = (apiVersion: string, kind: string) => ({ apiVersion, kind, metadata: { name: 'a' } });
  const repository = createRepository({
    ...moving('one'),
    'apps/apis.yaml': argoApplication('apis', { path: 'apis' }, 'crossplane-system'),
    'apis/all.yaml': [composite('v1', 'XQueue', { claimNames: { kind: 'Queue' } }), composite('v2', 'Topic')],
    'fleet/all.yaml': [
      named('constraints.gatekeeper.sh/v1beta1', 'K8sRequiredLabels'),
      ...['XQueue', 'Queue', 'Topic'].map((kind) => named('example.com/v1', kind)),
    ],
  });
  repository.write(moving('two'));
  const deletions = actionsOf(await planOf(repository)).filter((action) => action.startsWith('delete'));
  assert.deepEqual(deletions.sort(), ['delete Queue one/a', 'delete Topic one/a']);
});

const zoneCrd = (scope: string) => {
  const crd = openCrd('example.test', 'v1', 'Zone');
  return { ...crd, spec: { ...crd.spec, scope } };
};
const zone = (namespace?: string) => ({
  apiVersion: 'example.test/v1',
  kind: 'Zone',
  metadata: { name: 'a', namespace },
});
const zoneActions = async (repository: ReturnType<typeof createRepository>) =>
  actionsOf(await planOf(repository))
    .filter((action) => /^(create|delete) Zone /.test(action))
    .sort();

for (const [written, rendered, expected] of [
  ['Cluster', 'Namespaced', ['create Zone two/a', 'delete Zone one/a']],
  ['Namespaced', 'Cluster', []],
] as const) {
  test(`a change of namespace goes by the ${rendered} scope that a patch gives a CRD`, async () => {
    const patch = JSON.stringify([{ op: 'replace', path: '/spec/scope', value: rendered }]);
    const moving = (namespace: string) => ({
      'apps/zones.yaml': argoApplication('zones', { path: 'zones' }, namespace),
    });
    const repository = createRepository({
      ...moving('one'),
      'apps/crds.yaml': argoApplication('crds', { path: 'crds' }, 'operators'),
      'crds/zone.yaml': zoneCrd(written),
      'crds/kustomization.yaml': kustomization({
        resources: ['zone.yaml'],
        patches: [{ target: { kind: 'CustomResourceDefinition' }, patch }],
      }),
      'zones/a.yaml': zone(),
    });
    repository.write(moving('two'));
    assert.deepEqual(await zoneActions(repository), expected);
  });

  test(`a release in an untouched unit is found, since it makes a CRD ${rendered}`, async () => {
    const patch = JSON.stringify([{ op: 'replace', path: '/spec/scope', value: rendered }]);
    const patches = [{ target: { kind: 'CustomResourceDefinition' }, patch }];
    const repository = createRepository({
      ...fluxBootstrap('cluster'),
      ...chart('operator'),
      'charts/operator/templates/crd.yaml': zoneCrd(written),
      'cluster/units.yaml': [fluxKustomization('operators', 'operators'), fluxKustomization('zones', 'zones')],
      'operators/release.yaml': release('operator', 'operator', { postRenderers: [{ kustomize: { patches } }] }),
      'zones/a.yaml': zone('one'),
    });
    repository.write({ 'zones/a.yaml': zone('two') });
    assert.deepEqual(await zoneActions(repository), expected);
  });
}

test('each side has the scope of its own CRD', async () => {
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    'cluster/units.yaml': [fluxKustomization('crds', 'crds'), fluxKustomization('zones', 'zones')],
    'crds/zone.yaml': zoneCrd('Namespaced'),
    'zones/a.yaml': [zone('one'), zone('two')],
  });
  repository.write({ 'crds/zone.yaml': zoneCrd('Cluster'), 'zones/a.yaml': zone() });
  assert.deepEqual(await zoneActions(repository), ['create Zone a', 'delete Zone one/a', 'delete Zone two/a']);
});

test('a provider that is resumed reaches the units that read its object', async () => {
  const resumed = (suspend: boolean) => ({ 'cluster/other.yaml': fluxKustomization('other', 'other', { suspend }) });
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    ...resumed(true),
    'cluster/units.yaml': [fluxKustomization('first', 'first'), fluxKustomization('web', 'web', takes('sizes'))],
    'first/map.yaml': configMap('sizes', { SIZE: 'small' }, 'flux-system'),
    'other/map.yaml': configMap('sizes', { SIZE: 'large' }, 'flux-system'),
    'web/map.yaml': configMap('web', { size: '${SIZE}' }, 'shop'),
  });
  repository.write(resumed(false));
  assert.ok(actionsOf(await planOf(repository)).includes('update ConfigMap shop/web'));
});

const tiers = (tier: string) => configMap('tiers', { TIER: tier }, 'flux-system');
const readerOfTiers = (cluster: string): Files => ({
  ...fluxBootstrap(`clusters/${cluster}`),
  [`clusters/${cluster}/web.yaml`]: fluxKustomization('web', 'web', {
    postBuild: { ...takes('tiers').postBuild, substitute: { CLUSTER: cluster } },
  }),
  'web/claim.yaml': claim('data-${TIER:=none}', '${CLUSTER}'),
});
const claimsIn = async (...args: Parameters<typeof planOf>) =>
  actionsOf(await planOf(...args))
    .filter((action) => action.includes('Claim'))
    .sort();
const renamedClaim = (from: string, to: string) => [
  `create PersistentVolumeClaim prod/data-${to}`,
  `delete PersistentVolumeClaim prod/data-${from}`,
];

for (const [provider, files] of Object.entries<Files>({
  'a directory': {},
  'an overlay': { 'settings/kustomization.yaml': kustomization({ resources: ['tiers.yaml'] }) },
  'an Application': { 'argo/settings.yaml': argoApplication('settings', { path: 'settings' }, 'flux-system') },
})) {
  test(`an edit to variables that ${provider} deploys beside the root reaches their reader`, async () => {
    const repository = createRepository({ ...readerOfTiers('prod'), ...files, 'settings/tiers.yaml': tiers('a') });
    repository.write({ 'settings/tiers.yaml': tiers('b') });
    for (const args of [[], ['--render-all'], ['web']])
      assert.deepEqual(await claimsIn(repository, args), renamedClaim('a', 'b'), args.join());
  });
}

test('variables beside several roots reach the root that their directory names', async () => {
  const repository = createRepository({
    ...readerOfTiers('prod'),
    ...readerOfTiers('staging'),
    'bootstrap/prod/tiers.yaml': tiers('a'),
    'bootstrap/staging/tiers.yaml': tiers('a'),
  });
  repository.write({ 'bootstrap/prod/tiers.yaml': tiers('b') });
  assert.deepEqual(await claimsIn(repository), renamedClaim('a', 'b'));
});

test("a copy beside the root neither overrules the root's variables nor makes up for their loss", async () => {
  const repository = createRepository({
    ...readerOfTiers('prod'),
    'clusters/prod/tiers.yaml': tiers('a'),
    'examples/tiers.yaml': tiers('x'),
  });
  repository.write({ 'examples/tiers.yaml': tiers('a') });
  assert.deepEqual(await claimsIn(repository), []);
  repository.write({ 'clusters/prod/tiers.yaml': null });
  assert.deepEqual(await claimsIn(repository), renamedClaim('a', 'none'));
});

for (const [layout, root, variables] of [
  ['a longer name', (name: string) => name, (name: string) => `bootstrap/vars-${name}`],
  ['a short name', (name: string) => name.replace('prod', 'production'), (name: string) => `bootstrap/vars-${name}`],
  ['a directory above', (name: string) => `${name}/eu`, (name: string) => `bootstrap/${name}/eu`],
] as const) {
  test(`variables reach the one root that ${layout} tells, if the other has its own`, async () => {
    const reader = (name: string): Files => ({
      ...fluxBootstrap(`clusters/${root(name)}`),
      [`clusters/${root(name)}/web.yaml`]: readerOfTiers(name)[`clusters/${name}/web.yaml`],
      [`${variables(name)}/tiers.yaml`]: tiers('a'),
    });
    const repository = createRepository({
      ...reader('prod'),
      ...reader('staging'),
      'web/claim.yaml': claim('data-${TIER}', '${CLUSTER}'),
    });
    repository.write({ [`${variables('prod')}/tiers.yaml`]: tiers('b') });
    assert.deepEqual(await claimsIn(repository), renamedClaim('a', 'b'));
  });
}

test('variables whose name only resembles one root reach the others too', async () => {
  const file = 'bootstrap/non-staging/tiers.yaml';
  const repository = createRepository({ ...readerOfTiers('prod'), ...readerOfTiers('staging'), [file]: tiers('a') });
  repository.write({ [file]: tiers('b') });
  assert.ok((await claimsIn(repository)).includes('delete PersistentVolumeClaim prod/data-a'));
});

const zonesIn = (namespace: string, size: number): Files => ({
  [`${namespace}/kustomization.yaml`]: kustomization({ namespace, resources: ['zone.yaml'] }),
  [`${namespace}/zone.yaml`]: { ...zone(), spec: { size } },
});
const zoneUnits = (...names: string[]): Files => ({
  ...fluxBootstrap('cluster'),
  'cluster/units.yaml': names.map((name) => fluxKustomization(name, name)),
});

for (const [deployer, units] of Object.entries({ Flux: zoneUnits('crds', 'one'), kubectl: {} })) {
  test(`an edited resource loses kustomize's namespace if its CRD says so, with ${deployer}`, async () => {
    const repository = createRepository({ ...units, 'crds/zone.yaml': zoneCrd('Cluster'), ...zonesIn('one', 1) });
    repository.write(zonesIn('one', 2));
    for (const args of [[], ['--render-all']])
      assert.deepEqual(actionsOf(await planOf(repository, args)), ['update Zone a']);
  });
}

test('a cluster-scoped resource that two units put in different namespaces is claimed twice', async () => {
  const repository = createRepository({
    ...zoneUnits('crds', 'one', 'two'),
    'crds/zone.yaml': zoneCrd('Cluster'),
    ...zonesIn('one', 1),
    'two/map.yaml': configMap('two', {}, 'two'),
  });
  repository.write(zonesIn('two', 2));
  assert.ok((await planOf(repository)).findings.some(({ rule }) => rule === 'double-claim'));
});

test('a CRD that no unit reads does not merge two edited resources of one name', async () => {
  const zones = (size: number) => ({
    'zones/all.yaml': ['one', 'two'].map((name) => ({ ...zone(name), spec: { size } })),
  });
  const repository = createRepository({ ...zoneUnits('zones'), 'old/zone.yaml': zoneCrd('Cluster'), ...zones(1) });
  repository.write(zones(2));
  assert.deepEqual(actionsOf(await planOf(repository)).sort(), ['update Zone one/a', 'update Zone two/a']);
});

for (const [scope, changes] of [
  ['Cluster', []],
  ['Namespaced', ['create Widget two/w', 'delete Widget one/w']],
] as const) {
  test(`a change of namespace goes by the ${scope} scope of a CRD in a ResourceSet`, async () => {
    const crd = openCrd('example.test', 'v1', 'Widget');
    const widgetsIn = (targetNamespace: string) => ({
      'cluster/widgets.yaml': fluxKustomization('widgets', 'widgets', { targetNamespace }),
    });
    const repository = createRepository({
      ...fluxBootstrap('cluster'),
      ...widgetsIn('one'),
      'cluster/crds.yaml': fluxKustomization('crds', 'crds'),
      'crds/set.yaml': {
        apiVersion: 'fluxcd.controlplane.io/v1',
        kind: 'ResourceSet',
        metadata: { name: 'crds', namespace: home },
        spec: { resources: [{ ...crd, spec: { ...crd.spec, scope } }] },
      },
      'widgets/w.yaml': { apiVersion: 'example.test/v1', kind: 'Widget', metadata: { name: 'w' } },
    });
    repository.write(widgetsIn('two'));
    assert.deepEqual(actionsOf(await planOf(repository)), [...changes, 'update Kustomization flux-system/widgets']);
  });
}

test('a unit that renders its own variables leaves the untouched units far below it alone', async () => {
  const settings = { postBuild: { substituteFrom: [{ kind: 'ConfigMap', name: 'settings' }] } };
  const charts = await serveCharts([
    { name: 'store', version: '1.0.0', files: { 'templates/claim.yaml': JSON.stringify(claim('data')) } },
  ]);
  const repository = createRepository({
    'flux/config/kustomization.yaml': kustomization({ resources: ['cluster.yaml'] }),
    'flux/config/cluster.yaml': [
      fluxBootstrap('.')['./flux-system/gotk-sync.yaml']![0]!,
      fluxKustomization('cluster', 'flux', settings),
    ],
    'flux/vars/kustomization.yaml': kustomization({ resources: ['settings.yaml'] }),
    'flux/vars/settings.yaml': configMap('settings', { SIZE: 'small' }, home),
    'flux/apps.yaml': fluxKustomization('apps', 'apps', settings),
    'apps/kustomization.yaml': kustomization({ resources: ['units.yaml'] }),
    'apps/units.yaml': [fluxKustomization('web', 'web', settings), fluxKustomization('store', 'store', settings)],
    'web/map.yaml': configMap('web', { size: 'one' }, 'shop'),
    'flux/charts.yaml': {
      apiVersion: 'source.toolkit.fluxcd.io/v1',
      kind: 'HelmRepository',
      metadata: { name: 'charts', namespace: home },
      spec: { url: charts.url },
    },
    'store/kustomization.yaml': kustomization({ resources: ['release.yaml'] }),
    'store/release.yaml': release(
      'store',
      'store',
      {},
      { chart: 'store', version: '1.0.0', sourceRef: { kind: 'HelmRepository', name: 'charts' } },
    ),
  });
  repository.write({ 'web/map.yaml': configMap('web', { size: 'two' }, 'shop') });
  assert.deepEqual(actionsOf(await planOf(repository)), ['update ConfigMap shop/web']);
});
