import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, test, type TestContext } from 'node:test';
import { startControlPlane, type ControlPlane } from '../support/control-plane.ts';
import { startFaultProxy, type Fault, type FaultProxyOptions } from '../support/fault-proxy.ts';
import { actionsOf, kubeplan, planOf } from '../support/kubeplan.ts';
import { configMap, deployment, kustomization, namespace } from '../support/manifests.ts';
import { freePort, waitFor } from '../support/programs.ts';
import { createRepository } from '../support/repository.ts';

const settings = (value: string) =>
  Array.from({ length: 30 }, (_, n) => configMap(`settings-${n}`, { key: n < 10 ? value : 'same' }));
const repository = createRepository({
  'shop/kustomization.yaml': kustomization({ namespace: 'shop', resources: ['all.yaml'] }),
  'shop/all.yaml': [namespace('shop'), deployment('web'), ...settings('one')],
});
let plane: ControlPlane;
let expected: Awaited<ReturnType<typeof planOf>>;

before(async () => {
  plane = await startControlPlane();
  await plane.kubectl(['apply', '-k', join(repository.directory, 'shop')]);
  repository.write({ 'shop/all.yaml': [namespace('shop'), deployment('web', { image: 'web:2' }), ...settings('two')] });
  expected = await planOf(repository, [`--kubeconfig=${plane.kubeconfig}`]);
  assert.deepEqual([expected.exitCode, actionsOf(expected).length], [1, 11]);
});
after(() => plane.stop());

async function planThrough(t: TestContext, options: FaultProxyOptions) {
  const proxy = await startFaultProxy(plane, options);
  t.after(proxy.stop);
  const plan = await planOf(repository, [`--kubeconfig=${proxy.kubeconfig}`]);
  assert.ok(proxy.requests.every(({ method, path }) => method === 'GET' || /[?&]dryRun=All(&|$)/.test(path)));
  return plan;
}

function assertIncomplete(plan: typeof expected, cause: RegExp) {
  assert.deepEqual([plan.exitCode, plan.gate.passed], [2, false]);
  assert.match(JSON.stringify(plan), cause);
  assert.deepEqual(
    actionsOf(plan).filter((line) => !line.startsWith('update')),
    [],
  );
}

for (const http1Only of [false, true]) {
  test(`passing faults leave the plan as it is (HTTP/${http1Only ? 1.1 : 2})`, async (t) => {
    const throttled = { status: 429, headers: { 'retry-after': '1' } };
    const faults: Fault[] = [throttled, { status: 503 }, { status: 401 }, 'reset', 'truncate', { status: 500 }];
    if (!http1Only) faults.push('goaway', 'stall');
    let seen = 0;
    const plan = await planThrough(t, {
      http1Only,
      fault: ({ attempt }) => attempt === 1 && seen++ % 2 === 0 && faults.shift(),
    });
    assert.deepEqual(faults, []);
    assert.deepEqual(plan.resources, expected.resources);
    assert.equal(plan.exitCode, 1);
  });
}

test('reads that keep failing fail the run, and nothing is taken for new', async (t) => {
  const plan = await planThrough(t, { fault: ({ path }) => path.includes('configmaps') && { status: 503 } });
  assertIncomplete(plan, /503/);
  assert.equal(plan.resources.find(({ kind }) => kind === 'Deployment')?.verified, 'server');
});

test('a token that expires during the run fails it', async (t) => {
  assertIncomplete(
    await planThrough(t, { fault: ({ method }) => method !== 'GET' && { status: 401 } }),
    /refused the login/,
  );
});

test('an unreachable cluster fails the run', async () => {
  const kubeconfig = plane.kubeconfigFor('admin', { server: `https://127.0.0.1:${await freePort()}` });
  const { code, stdout, stderr } = await kubeplan(repository, [`--kubeconfig=${kubeconfig}`]);
  assert.equal(code, 2);
  assert.match(stdout + stderr, /cannot be reached/);
  assert.doesNotMatch(stdout, /no changes/i);
});

test('a webhook that refuses dry-runs rejects nothing', async (t) => {
  // Only webhooks from before admissionregistration.k8s.io/v1 can declare side effects, so this is the server's wording.
  const body = {
    kind: 'Status',
    reason: 'BadRequest',
    message: 'admission webhook "old.test" does not support dry run',
  };
  const plan = await planThrough(t, { fault: ({ method }) => method !== 'GET' && { status: 400, body } });
  assert.deepEqual(actionsOf(plan), actionsOf(expected));
  assert.ok(plan.resources.every(({ verified }) => verified === 'partial'));
});

test('a broken aggregated API does not matter to other kinds', async (t) => {
  const service = { namespace: 'default', name: 'missing' };
  const spec = { group: 'broken.test', version: 'v1', service, groupPriorityMinimum: 1, versionPriority: 1 };
  await plane.request('POST', '/apis/apiregistration.k8s.io/v1/apiservices', {
    metadata: { name: 'v1.broken.test' },
    spec,
  });
  await waitFor('the APIService', async () => (await plane.request('GET', '/apis/broken.test/v1')).status === 503);
  const plan = await planThrough(t, {});
  assert.deepEqual([plan.exitCode, plan.resources], [1, expected.resources]);
});

test('a webhook that is down is named, and the other objects are still verified', async (t) => {
  const webhook = {
    name: 'down.example.test',
    clientConfig: { url: `https://127.0.0.1:${await freePort()}` },
    rules: [{ apiGroups: ['apps'], apiVersions: ['v1'], operations: ['*'], resources: ['deployments'] }],
    sideEffects: 'None',
    admissionReviewVersions: ['v1'],
  };
  const path = '/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations';
  await plane.request('POST', path, { metadata: { name: 'down' }, webhooks: [webhook] });
  const probe = () =>
    plane.request('POST', '/apis/apps/v1/namespaces/shop/deployments?dryRun=All', deployment('probe'));
  await waitFor('the webhook', async () => (await probe()).status === 500);
  const plan = await planThrough(t, {});
  const web = plan.resources.find(({ kind }) => kind === 'Deployment')!;
  assert.deepEqual([web.action, web.verified], ['update', 'partial']);
  assert.match(web.message!, /down.example.test/);
  assert.equal(plan.resources.filter(({ verified }) => verified === 'server').length, 10);
});
