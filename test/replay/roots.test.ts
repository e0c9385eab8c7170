import assert from 'node:assert/strict';
import { test } from 'node:test';
import { argoApplication, fluxBootstrap, fluxKustomization } from '../support/gitops.ts';
import { actionsOf, planOf } from '../support/kubeplan.ts';
import { configMap, kustomization } from '../support/manifests.ts';
import { createRepository, yamlStream, type Files } from '../support/repository.ts';

function planChange(base: Files, change: Files) {
  const repository = createRepository(base);
  repository.write(change);
  return planOf(repository);
}

const chart = { apiVersion: 'v2', name: 'root', version: '1.0.0' };
const web = (value: string) => ({ 'web/map.yaml': configMap('web', { value }, 'shop') });

/** A template that declares one Application for each entry of `.Values.apps`, in the release's namespace. */
const template = `{{- range .Values.apps }}\n---\n${yamlStream(
  argoApplication('NAME', { path: 'PATH', helm: 'HELM' }, 'argocd'),
)
  .replace('namespace: argocd', 'namespace: {{ $.Release.Namespace }}')
  .replace('NAME', '{{ .name }}')
  .replace('PATH', '{{ .path }}')
  .replace('helm: HELM', '{{ with .helm }}helm: {{ toJson . }}{{ end }}')}\n{{- end }}\n`;
const rootChart = (apps: object[]) => ({
  'root/Chart.yaml': chart,
  'root/templates/apps.yaml': template,
  'root/values.yaml': { apps },
});

test('a directory that gains or loses its kustomization keeps its objects', async () => {
  const plain = { 'app/a.yaml': configMap('a', {}, 'shop'), 'app/more/b.yaml': configMap('b', {}, 'shop') };
  const listing = (resources: string[]) => ({ 'app/kustomization.yaml': kustomization({ resources }) });
  const gained = await planChange(plain, listing(['a.yaml']));
  assert.deepEqual(actionsOf(gained), ['delete ConfigMap shop/b', 'move ConfigMap shop/a']);
  const lost = await planChange(
    { ...plain, ...listing(['a.yaml', 'more/b.yaml']) },
    { 'app/kustomization.yaml': null },
  );
  assert.deepEqual(actionsOf(lost), ['move ConfigMap shop/a', 'move ConfigMap shop/b']);
});

test('an app of apps that turns into a chart, its own Application beside Chart.yaml, changes nothing', async () => {
  const base = {
    'root/self.yaml': argoApplication('root', { path: 'root' }, 'argocd'),
    'root/web.yaml': argoApplication('web', { path: 'web' }, 'argocd'),
    ...web('1'),
  };
  const apps = ['root', 'web'].map((name) => ({ name, path: name }));
  const plan = await planChange(base, { 'root/web.yaml': null, ...rootChart(apps) });
  assert.deepEqual([actionsOf(plan), plan.findings], [[], []]);
});

test('a root chart that deploys itself in another namespace gives each unit once', async () => {
  const apps = ['root', 'web'].map((name) => ({ name, path: name }));
  const plan = await planChange({ ...rootChart(apps), ...web('1') }, web('2'));
  assert.deepEqual([actionsOf(plan), plan.findings], [['update ConfigMap shop/web'], []]);
  assert.deepEqual(
    plan.units.map(({ id }) => id).sort(),
    ['root', 'web'].map((name) => `argo-application:argocd/${name}`),
  );
});

test('a root chart that is used again with other values keeps its own Applications', async () => {
  const apps = [
    { name: 'team', path: 'root', helm: { valuesObject: { apps: [] } } },
    { name: 'web', path: 'web' },
  ];
  const plan = await planChange({ ...rootChart(apps), ...web('1') }, web('2'));
  assert.deepEqual(actionsOf(plan), ['update ConfigMap shop/web']);
  assert.ok(plan.units.some(({ type, name }) => type === 'argo-application' && name === 'web'));
});

test('clusters that patch one shared flux-system Kustomization are told apart', async () => {
  const [source, sync] = fluxBootstrap('shared')['shared/flux-system/gotk-sync.yaml'] as any[];
  const cluster = (name: string) => ({
    [`fleet/${name}/kustomization.yaml`]: kustomization({
      resources: ['../../shared'],
      patches: [{ path: `../../patches/${name}.yaml` }],
    }),
    [`patches/${name}.yaml`]: { ...sync, spec: { path: `./fleet/${name}` } },
  });
  const base = {
    'shared/kustomization.yaml': kustomization({ resources: ['all.yaml'] }),
    'shared/all.yaml': [source, fluxKustomization('flux-system', 'unset'), fluxKustomization('web', 'web')],
    ...cluster('east'),
    ...cluster('west'),
    ...web('1'),
  };
  const plan = await planChange(base, web('2'));
  assert.deepEqual([plan.resources.map((resource) => resource.cluster).sort(), plan.findings], [['east', 'west'], []]);
  const broken = await planChange(base, { 'fleet/east/kustomization.yaml': kustomization({ resources: ['lost'] }) });
  assert.deepEqual([broken.exitCode, broken.resources], [2, []]);
});

test('a new root above existing Applications creates only itself', async () => {
  const base = { 'apps/web.yaml': argoApplication('web', { path: 'web' }, 'shop'), ...web('1') };
  const plan = await planChange(base, { 'start/root.yaml': argoApplication('root', { path: 'apps' }, 'argocd') });
  assert.deepEqual(actionsOf(plan), ['create Application argocd/root', 'move Application argocd/web']);
});

test("adding or removing a spare copy of a root chart's Application changes nothing", async () => {
  const base = { ...rootChart(['root', 'web'].map((name) => ({ name, path: name }))), ...web('1') };
  const copy = { 'root/self.yaml': argoApplication('root', { path: 'root' }, 'argocd') };
  assert.deepEqual(actionsOf(await planChange(base, copy)), []);
  assert.deepEqual(actionsOf(await planChange({ ...base, ...copy }, { 'root/self.yaml': null })), []);
});

test('an Application of another API group makes no overlay a root to look into', async () => {
  const base = {
    'old/kustomization.yaml': kustomization({ resources: ['app.yaml', 'missing.yaml'] }),
    'old/app.yaml': { apiVersion: 'app.k8s.io/v1beta1', kind: 'Application', metadata: { name: 'old' } },
    ...web('1'),
  };
  assert.deepEqual((await planChange(base, web('2'))).notes, []);
});
