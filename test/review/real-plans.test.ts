import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import type { Plan } from '../../src/plan/schema.ts';
import { startControlPlane } from '../support/control-plane.ts';
import { planOf } from '../support/kubeplan.ts';
import { claim, configMap, deployment, kustomization, namespace, service } from '../support/manifests.ts';
import { createRepository, type Files } from '../support/repository.ts';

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
  const expected = 'dangling-reference data-loss deletion exposure manual-edit privilege privilege restart unread-file';
  assert.deepEqual(rulesOf(plan), expected.split(' '));
  assert.equal(plan.findings.find(({ rule }) => rule === 'exposure')?.source?.file, 'risky/service.yaml');
  assert.equal(plan.exitCode, 3);

  const later = await planAfter({ 'risky/service.yaml': service('web') }, '--accept', plan.findings[0]!.id);
  assert.equal(later.exitCode, 1);
});

test('a workload whose pods would be refused blocks', async () => {
  const planAfter = await deployed('guarded', { enforce: 'baseline' });
  const plan = await planAfter({ 'guarded/web.yaml': web({ securityContext: { privileged: true } }) });
  assert.match(plan.findings[0]!.message, /its pods would be refused.*privileged/);
  assert.equal(plan.exitCode, 3);
});
