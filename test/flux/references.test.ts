import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { serve } from '../support/chart-server.ts';
import { actionsOf, planOf } from '../support/kubeplan.ts';
import { configMap, secret } from '../support/manifests.ts';
import { scratchDirectory } from '../support/programs.ts';
import { createRepository, repositoryUrl } from '../support/repository.ts';
import { chartAt, configMapTemplate, fluxIn, planChange } from './fixtures.ts';

const { bootstrap, kustomization, release, source, object } = fluxIn();
const prod = bootstrap('cluster');
const settings = (colour: string) => ({ 'app/settings.yaml': configMap('settings', { colour }, 'shop') });
const chart = chartAt('chart', { 'a.yaml': configMapTemplate('colour: {{ .Values.colour }}') });
const other = { kind: 'GitRepository', name: 'other' };
const otherSource = (spec: object = {}) =>
  source('GitRepository', 'other', { url: repositoryUrl, ref: { branch: 'main' }, ...spec });
const web = (colour: string) =>
  release('web', { chart: { spec: { chart: './chart', sourceRef: other } }, values: { colour } });
const substituteFrom = (...entries: object[]) => ({ postBuild: { substituteFrom: entries } });

describe('an object whose holder waits for one that only the cluster has', { concurrency: 2 }, () => {
  const holder = kustomization('holder', substituteFrom({ kind: 'Secret', name: 'by-hand' }));

  test('is found if it is a source', async () => {
    const base = { ...prod, ...chart, 'cluster/z.yaml': holder, 'holder/source.yaml': otherSource() };
    const plan = await planChange({ ...base, 'cluster/a.yaml': web('blue') }, { 'cluster/a.yaml': web('green') });
    assert.equal(actionsOf(plan)[0], 'update ConfigMap flux-system/web');
  });

  test('is found if it holds variables', async () => {
    const variables = (COLOUR: string) => ({ 'holder/a.yaml': configMap('variables', { COLOUR }, 'flux-system') });
    const app = kustomization('app', substituteFrom({ kind: 'ConfigMap', name: 'variables' }));
    const base = { ...prod, 'cluster/all.yaml': [app, holder], ...variables('blue'), ...settings('${COLOUR}') };
    assert.equal(actionsOf(await planChange(base, variables('green'))).at(-1), 'update ConfigMap shop/settings');
  });
});

test('variables that stay in the cluster when their unit is removed still count', async () => {
  const base = {
    ...prod,
    ...settings('${COLOUR}'),
    'cluster/app.yaml': kustomization('app', substituteFrom({ kind: 'ConfigMap', name: 'variables' })),
    'cluster/holder.yaml': kustomization('holder', { deletionPolicy: 'Orphan' }),
    'holder/a.yaml': configMap('variables', { COLOUR: 'blue' }, 'flux-system'),
  };
  const plan = await planChange(base, { 'cluster/holder.yaml': null });
  assert.deepEqual(
    [plan.exitCode, ...actionsOf(plan)],
    [1, 'delete Kustomization flux-system/holder', 'orphan ConfigMap flux-system/variables'],
  );
});

test('the part of a secret that a comma turns into a path is not shown', async () => {
  const valuesFrom = [{ kind: 'Secret', name: 'login', valuesKey: 'password', targetPath: 'password' }];
  const login = (password: string) => ({ 'cluster/login.yaml': secret('login', { password }, 'flux-system') });
  const base = {
    ...prod,
    ...login('plain'),
    ...chartAt('chart', { 'a.yaml': configMapTemplate('keys: {{ keys .Values | sortAlpha | join "-" }}') }),
    'cluster/web.yaml': release('web', { valuesFrom, values: { colour: 'blue' } }),
  };
  for (const password of ['first,colour.hidden=x', 'first,hidden=x']) {
    assert.doesNotMatch(JSON.stringify(await planChange(base, login(password))), /hidden/);
  }
});

test('with the cluster down, the run fails and git is still compared with git', async () => {
  const { url } = await serve((_request, response) => response.writeHead(500).end());
  const kubeconfig = join(scratchDirectory(), 'config');
  const contexts = [{ name: 'down', context: { cluster: 'down' } }];
  const clusters = [{ name: 'down', cluster: { server: url } }];
  writeFileSync(kubeconfig, JSON.stringify({ 'current-context': 'down', contexts, clusters }));
  const units = (colour: string) => ({ 'cluster/all.yaml': [web(colour), otherSource(), kustomization('app')] });
  const repository = createRepository({ ...prod, ...chart, ...settings('blue'), ...units('blue') });
  repository.write({ ...settings('green'), ...units('green') });
  const plan = await planOf(repository, [`--kubeconfig=${kubeconfig}`]);
  assert.deepEqual(
    [plan.exitCode, ...actionsOf(plan)],
    [2, 'update ConfigMap flux-system/web', 'update ConfigMap shop/settings', 'update HelmRelease flux-system/web'],
  );
});

describe('sources', { concurrency: 2 }, () => {
  const suspended = { ...prod, ...chart, ...settings('blue'), 'cluster/other.yaml': otherSource({ suspend: true }) };

  test('a suspended source holds back edits to its files', async () => {
    const base = { ...suspended, 'cluster/app.yaml': kustomization('app', { sourceRef: other }) };
    assert.deepEqual(actionsOf(await planChange(base, settings('green'))), ['skip ConfigMap shop/settings']);
  });

  test('a suspended source does not hold back new values, or the removal of a unit', async () => {
    const base = { ...suspended, 'cluster/all.yaml': [web('blue'), kustomization('app', { sourceRef: other })] };
    assert.deepEqual(actionsOf(await planChange(base, { 'cluster/all.yaml': web('green') })), [
      'delete ConfigMap shop/settings',
      'delete Kustomization flux-system/app',
      'update ConfigMap flux-system/web',
      'update HelmRelease flux-system/web',
    ]);
  });

  test('edits that a pinned source does not read change nothing, even if it cannot be fetched', async () => {
    const url = `${(await serve((_request, response) => response.writeHead(404).end())).url}/gitops.git`;
    const units = [otherSource({ url, ref: { tag: 'v1' } }), kustomization('app', { sourceRef: other })];
    const base = { ...fluxIn('flux-system', url).bootstrap(), 'cluster/all.yaml': units, ...settings('blue') };
    const plan = await planChange(base, settings('green'), { url });
    assert.deepEqual([plan.exitCode, ...actionsOf(plan)], [0]);
    assert.match(plan.notes![0]!.message, /^app: It reads this repository at v1/);
  });

  test('sparseCheckout leaves the other directories out', async () => {
    const base = { ...prod, ...settings('blue'), 'cluster/app.yaml': kustomization('app', { sourceRef: other }) };
    const only = (directory: string) => ({ 'cluster/other.yaml': otherSource({ sparseCheckout: [directory] }) });
    const { units } = await planChange({ ...base, ...only('app') }, only('cluster'));
    assert.match(units.at(-1)!.message!, /the path \.\/app is not in the source/);
  });

  test("the missing dependencies of a chart's local dependency are not fetched", async () => {
    const { url, requests } = await serve((_request, response) => response.writeHead(404).end());
    const needs = (name: string, repository: string) => ({ dependencies: [{ name, version: '1.0.0', repository }] });
    const files = {
      ...chartAt('chart', { 'a.yaml': configMapTemplate('key: value') }, needs('part', 'file://../part')),
      ...chartAt('part', {}, { name: 'part', ...needs('remote', url) }),
    };
    const plan = await planChange({ ...prod, ...files }, { 'cluster/web.yaml': release('web') });
    assert.deepEqual([plan.exitCode, requests.length], [1, 0]);
  });
});

describe('hooks', { concurrency: 2 }, () => {
  const plain = configMapTemplate('key: value');
  const hook = plain.replace('\ndata:', '\n  annotations: {helm.sh/hook: pre-install}\ndata:');
  const install = (postRenderStrategy?: string) =>
    planChange(
      { ...prod, ...chartAt('chart', { 'a.yaml': plain, 'b.yaml': hook }) },
      { 'cluster/web.yaml': release('web', { postRenderStrategy }) },
    );

  test('one may not share a name with an object if both are post-rendered together', async () => {
    assert.match((await install()).units.at(-1)!.message!, /twice.*postRenderStrategy/);
  });

  for (const strategy of ['nohooks', 'separate']) {
    test(`one may with postRenderStrategy: ${strategy}`, async () => {
      const plan = await install(strategy);
      assert.deepEqual(actionsOf(plan), ['create ConfigMap flux-system/web', 'create HelmRelease flux-system/web']);
      assert.equal(plan.units.at(-1)!.hooks!.length, 1);
    });
  }
});

test("a change to a static provider reaches a ResourceSet's steps", async () => {
  const operated = (kind: string, name: string, spec: object) => object('fluxcd.controlplane.io/v1', kind, name, spec);
  const provider = (colour: string) => ({
    'cluster/provider.yaml': operated('ResourceSetInputProvider', 'provider', {
      type: 'Static',
      defaultValues: { name: 'provided', colour },
    }),
  });
  const set = operated('ResourceSet', 'set', {
    inputs: [{ name: 'inline', colour: 'red' }],
    inputsFrom: [{ kind: 'ResourceSetInputProvider', name: 'provider' }],
    steps: [{ name: 'only', resources: [configMap('<< inputs.name >>', { colour: '<< inputs.colour >>' }, 'shop')] }],
  });
  assert.deepEqual(
    actionsOf(await planChange({ ...prod, ...provider('blue'), 'cluster/set.yaml': set }, provider('green'))),
    ['update ConfigMap shop/provided', 'update ResourceSetInputProvider flux-system/provider'],
  );
});
