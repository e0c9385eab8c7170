import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import type { Plan } from '../../src/plan/schema.ts';
import { startControlPlane } from '../support/control-plane.ts';
import { applyAs, fluxBootstrap, fluxKustomization, installGitOpsApis } from '../support/gitops.ts';
import { planOf } from '../support/kubeplan.ts';
import { claim, configMap, deployment, kustomization, namespace, service } from '../support/manifests.ts';
import { createRepository, type Files } from '../support/repository.ts';
import { tracesOf } from './traces.ts';

const cluster = await startControlPlane();
after(() => cluster.stop());

const rbac = (kind: string, fields: object) => ({
  apiVersion: 'rbac.authorization.k8s.io/v1',
  kind,
  metadata: { name: 'web' },
  ...fields,
});
const role = (...verbs: string[]) => rbac('Role', { rules: [{ apiGroups: [''], resources: ['configmaps'], verbs }] });
const binding = rbac('RoleBinding', {
  roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name: 'web' },
  subjects: [{ kind: 'ServiceAccount', name: 'default' }],
});
const web = (container = {}) =>
  deployment('web', { envFrom: ['settings', 'flags'].map((name) => ({ configMapRef: { name } })), ...container });

function app(name: string, { level = 'info', enforce = 'privileged' } = {}): Files {
  const resources = ['namespace', 'web', 'service', 'claim', 'flags', 'rbac'].map((file) => `${file}.yaml`);
  const configMapGenerator = [{ name: 'settings', literals: [`level=${level}`] }];
  return {
    [`${name}/kustomization.yaml`]: kustomization({ namespace: name, resources, configMapGenerator }),
    [`${name}/namespace.yaml`]: namespace(name, { 'pod-security.kubernetes.io/enforce': enforce }),
    [`${name}/web.yaml`]: web(),
    [`${name}/service.yaml`]: service('web'),
    [`${name}/claim.yaml`]: claim('data'),
    [`${name}/flags.yaml`]: configMap('flags'),
    [`${name}/rbac.yaml`]: [role('get'), binding],
  };
}

async function deployed(name: string, options = {}) {
  const repository = createRepository(app(name, options));
  await cluster.kubectl(['apply', '-k', join(repository.directory, name)]);
  const planAfter = (files: Files, ...args: string[]) => {
    repository.write(files);
    return planOf(repository, ['--kubeconfig', cluster.kubeconfig, ...args]);
  };
  return planAfter;
}

const rulesOf = (plan: Plan) => plan.findings.map(({ rule }) => rule).sort();

test('everyday changes raise no warning', async () => {
  const planAfter = await deployed('daily');
  await cluster.kubectl(['-n', 'daily', 'patch', 'configmap', 'flags', '-p', '{"data":{"key":"edited"}}']);
  const plan = await planAfter({
    ...app('daily', { level: 'debug' }),
    'daily/web.yaml': web({ image: 'web:1.1.0' }),
    ...app('fresh'),
  });
  assert.deepEqual(rulesOf(plan), ['restart']);
  assert.match(plan.findings[0]!.message, /configuration and image/);
  assert.equal(plan.exitCode, 1);
});

test('risky changes are found, traced to their lines, and can be accepted', async () => {
  const planAfter = await deployed('risky');
  await cluster.kubectl(['-n', 'risky', 'set', 'image', 'deployment/web', 'app=web:1.0.1']);
  const plan = await planAfter({
    'risky/claim.yaml': '',
    'risky/flags.yaml': '',
    'risky/service.yaml': service('web', { type: 'NodePort' }),
    'risky/rbac.yaml': [role('get', 'delete'), binding],
    'risky/web.yaml': web({ securityContext: { privileged: true } }),
    'risky/forgotten.yaml': service('forgotten'),
  });
  const expected = 'dangling-reference data-loss exposure manual-edit privilege privilege restart unread-file';
  assert.deepEqual(rulesOf(plan), expected.split(' '));
  assert.equal(plan.findings.find(({ rule }) => rule === 'exposure')?.source?.file, 'risky/service.yaml');
  assert.equal(plan.exitCode, 3);

  const later = await planAfter({ 'risky/service.yaml': service('web') }, '--accept', plan.findings[0]!.id);
  assert.equal(later.exitCode, 1);
});

test('a workload whose pods would be refused blocks', async () => {
  const planAfter = await deployed('guarded', { enforce: 'baseline' });
  const privileged = web({ image: 'web:1.1.0', securityContext: { privileged: true } });
  const plan = await planAfter({ 'guarded/web.yaml': privileged });
  assert.equal(plan.findings[0]!.source?.line, plan.findings.find(({ rule }) => rule === 'privilege')!.source!.line);
  assert.match(plan.findings[0]!.message, /its pods would be refused.*privileged/);
  assert.equal(plan.exitCode, 3);
});

const scaled = (object: any, replicas: number) => ({ ...object, spec: { ...object.spec, replicas } });
const overlay = (directory: string, name: string, objects: object[]) => ({
  [`${directory}/kustomization.yaml`]: kustomization({ namespace: name, resources: ['all.yaml'] }),
  [`${directory}/all.yaml`]: objects,
});

async function applied(files: Files, ...directories: string[]) {
  const repository = createRepository(files);
  for (const directory of directories) await cluster.kubectl(['apply', '-k', join(repository.directory, directory)]);
  const planAfter = (changes: Files) => {
    repository.write(changes);
    return planOf(repository, ['--kubeconfig', cluster.kubeconfig]);
  };
  return { repository, planAfter };
}

const warningsOf = (plan: Plan) => plan.findings.filter(({ rule }) => rule !== 'restart');

test("an autoscaler's count is a warning only where the merge resets it, whatever that count is now", async () => {
  const autoscaler = (name: string) => ({
    apiVersion: 'autoscaling/v2',
    kind: 'HorizontalPodAutoscaler',
    metadata: { name },
    spec: { scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name }, maxReplicas: 9 },
  });
  const files = (image: string, handedOver: object) =>
    overlay('scaled', 'scaled', [
      ...[namespace('scaled'), scaled(deployment('fixed', { image }), 2), deployment('free', { image }), handedOver],
      ...['fixed', 'free', 'handed'].map(autoscaler),
    ]);
  const scaleTo = (name: string, replicas: number) => {
    const path = `/apis/apps/v1/namespaces/scaled/deployments/${name}/scale?fieldManager=kube-controller-manager`;
    return cluster.request('PATCH', path, { spec: { replicas } }, 'application/merge-patch+json');
  };
  const { planAfter } = await applied(files('web:1.0.0', scaled(deployment('handed'), 3)), 'scaled');
  for (const name of ['fixed', 'free']) await scaleTo(name, 7);
  const [fixed, handed, ...others] = warningsOf(await planAfter(files('web:1.1.0', deployment('handed'))));
  assert.match(`${fixed!.message} ${fixed!.remedy}`, /scaled\/fixed.* from `7` to `2`.*remove it from git/);
  assert.match(`${handed!.message} ${handed!.remedy}`, /scaled\/handed.* from `3` to `1`.*resets it once/);
  assert.deepEqual(others, []);

  await scaleTo('fixed', 5);
  assert.equal(warningsOf(await planAfter({}))[0]!.id, fixed!.id);
});

test("stale users, a double claim and the server's warnings are found across overlays", async () => {
  const user = (name: string, map: string, image = 'web:1.0.0') =>
    deployment(name, { image, envFrom: [{ configMapRef: { name: map } }] });
  const own = (key: string, image?: string, ...added: object[]) =>
    overlay('one', 'shared', [
      ...[namespace('shared'), configMap('flags', { key }), configMap('own', { key })],
      ...[user('rolls', 'own', image), ...added],
    ]);
  const files = { ...own('old'), ...overlay('two', 'shared', [user('elsewhere', 'flags'), service('taken')]) };
  const { planAfter } = await applied(files, 'one', 'two');
  const deprecated = { apiVersion: 'v1', kind: 'Endpoints', metadata: { name: 'old' } };
  const plan = await planAfter(own('new', 'web:1.1.0', deprecated, service('taken')));
  assert.deepEqual(
    warningsOf(plan).map(({ rule, message }) => `${rule}: ${message.slice(0, 90)}`),
    [
      'double-claim: `Service shared/taken` is deployed by `one` and `two`, which will overwrite each other.',
      'stale-config: `ConfigMap shared/flags` changes, but `Deployment shared/elsewhere` will not restart.',
      'server-warning: The API server warns about `Endpoints shared/old`: `v1 Endpoints is deprecated in v1.33+; ',
    ],
  );
});

test('the IDs of refusals and custom findings hold nothing that the server makes up', async () => {
  const custom = [{ name: 'services', when: "resource.kind == 'Service'", message: 'Ask first' }];
  const { planAfter } = await applied({ '.kubeplan.yaml': { gate: { custom } } });
  const job = {
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: { name: 'bad' },
    spec: { template: { spec: { restartPolicy: 'Always', containers: [{ name: 'app', image: 'web:1.0.0' }] } } },
  };
  const objects = [namespace('unborn'), service('open', { type: 'LoadBalancer' }), job];
  const idsOf = (plan: Plan) => plan.findings.map(({ rule, id }) => `${rule} ${id}`);
  const first = await planAfter(overlay('unborn', 'unborn', objects));
  assert.deepEqual(rulesOf(first), ['exposure', 'rejected', 'services']);
  assert.deepEqual(idsOf(await planAfter(overlay('unborn', 'unborn', [configMap('more'), ...objects]))), idsOf(first));
});

test('an object that Flux would recreate is a replacement, traced to the variable that causes it', async () => {
  const job = (tag: string, labels = {}) => ({
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: { name: 'migrate', namespace: 'default', labels },
    spec: { template: { spec: { restartPolicy: 'Never', containers: [{ name: 'app', image: `migrate:${tag}` }] } } },
  });
  const apps = (TAG: string) => fluxKustomization('apps', 'apps', { force: true, postBuild: { substitute: { TAG } } });
  const ownedBy = (name: string) => (object: any) => {
    const labels = { 'kustomize.toolkit.fluxcd.io/name': name, 'kustomize.toolkit.fluxcd.io/namespace': 'flux-system' };
    return { ...object, metadata: { ...object.metadata, labels } };
  };
  const bootstrap = fluxBootstrap('clusters/prod');
  await installGitOpsApis(cluster);
  const declarations = [...Object.values(bootstrap)[0], apps('1.0.0')].map(ownedBy('flux-system'));
  await applyAs(cluster, 'kustomize-controller', [...declarations, ownedBy('apps')(job('1.0.0'))]);
  const { repository, planAfter } = await applied({
    ...bootstrap,
    'clusters/prod/apps.yaml': apps('1.0.0'),
    'apps/job.yaml': job('${TAG}'),
  });
  const plan = await planAfter({
    'clusters/prod/apps.yaml': apps('1.1.0'),
    'apps/job.yaml': job('${TAG}', { a: 'b' }),
  });
  assert.deepEqual(tracesOf(plan, repository), ['replacement clusters/prod/apps.yaml TAG: 1.1.0']);
});
