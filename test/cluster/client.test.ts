import assert from 'node:assert/strict';
import { createServer } from 'node:net';
import { after, before, describe, test, type TestContext } from 'node:test';
import pLimit from 'p-limit';
import type { ClusterAccess } from '../../src/cluster/client/types.ts';
import type { Cluster } from '../../src/cluster/types.ts';
import { connect } from '../support/cluster-client.ts';
import { startControlPlane, type ControlPlane } from '../support/control-plane.ts';
import {
  listen,
  startDelayProxy,
  startFaultProxy,
  type Fault,
  type FaultProxyOptions,
} from '../support/fault-proxy.ts';
import { configMap, namespace, secret } from '../support/manifests.ts';
import { freePort, waitFor } from '../support/programs.ts';

let plane: ControlPlane;
const range = (count: number) => Array.from({ length: count }, (_, index) => index);
const refs = (namespace: string, count: number, kind = 'ConfigMap') =>
  range(count).map((index) => ({ apiVersion: 'v1', kind, namespace, name: `item-${index}` }));
const statesOf = async (cluster: Cluster, wanted: Parameters<Cluster['read']>[0]) => [
  ...new Set((await cluster.read(wanted)).map(({ state }) => state)),
];
const configMaps = { apiVersion: 'v1', kind: 'ConfigMap', plural: 'configmaps', namespaced: true };
const create = (name: string, namespace = 'small') => ({
  method: 'POST' as const,
  resource: configMaps,
  namespace,
  query: {},
  contentType: 'application/json',
  body: configMap(name),
});

before(async () => {
  plane = await startControlPlane({ users: ['nobody', 'getter'] });
  const sizes = { big: 1100, small: 20, hooked: 0, ...Object.fromEntries(range(12).map((n) => [`team-${n}`, 0])) };
  const limit = pLimit(16);
  const post = (path: string, body: object) => limit(() => plane.request('POST', `/api/v1/namespaces${path}`, body));
  for (const [name, size] of Object.entries(sizes)) {
    await post('', namespace(name));
    await Promise.all(range(size).map((n) => post(`/${name}/configmaps`, configMap(`item-${n}`))));
    await post(`/${name}/serviceaccounts`, { metadata: { name: 'item-0' } });
  }
  await Promise.all(range(20).map((n) => post('/small/secrets', secret(`item-${n}`, { key: 'value' }))));
  await plane.kubectl(['create', 'clusterrole', 'getter', '--verb=get', '--resource=configmaps,namespaces']);
  await plane.kubectl(['create', 'clusterrolebinding', 'getter', '--clusterrole=getter', '--user=getter']);
});
after(() => plane.stop());

test("follows a proxy's redirect within its origin, and a dry-run stays one", async (t) => {
  const locations: Record<string, string> = {
    moved: '/api/v1/namespaces/small/configmaps?hop=1',
    elsewhere: 'https://127.0.0.1:9/api/v1/namespaces/small/configmaps',
    subresource: '/api/v1/namespaces/small/pods/web/proxy',
  };
  const proxy = await startFaultProxy(plane, {
    fault({ path }) {
      const { pathname, searchParams } = new URL(path, plane.server);
      const location = locations[searchParams.get('fieldManager') ?? ''] ?? `${pathname}?hop=1`;
      return !searchParams.has('hop') && { status: 307, headers: { location } };
    },
  });
  t.after(proxy.stop);
  const cluster = await connect(proxy.kubeconfig);
  t.after(cluster.close);
  const statusOf = async (fieldManager: string) =>
    (await cluster.dryRun({ ...create('redirected'), query: { fieldManager } })).status;
  assert.deepEqual(await statesOf(cluster, refs('small', 1)), ['present']);
  assert.deepEqual(await Promise.all(Object.keys(locations).map(statusOf)), [201, 307, 307]);
  assert.equal((await plane.request('GET', '/api/v1/namespaces/small/configmaps/redirected')).status, 404);
});

async function through(t: TestContext, options: FaultProxyOptions & ClusterAccess & { user?: string } = {}) {
  const proxy = await startFaultProxy(plane, options);
  const kubeconfig = plane.kubeconfigFor(options.user ?? 'admin', { server: proxy.server });
  const timeouts = { firstBackoff: 2, ...options.timeouts };
  const cluster = await connect(kubeconfig, { timeouts, token: options.token });
  t.after(() => {
    cluster.close();
    proxy.stop();
  });
  const sent = (pattern: RegExp) => proxy.requests.filter(({ path }) => pattern.test(path));
  return { cluster, proxy, sent };
}

describe('reads', () => {
  test('many objects come by pages on one connection, with their kind, and are remembered', async (t) => {
    const { cluster, proxy, sent } = await through(t);
    const live = await cluster.read(refs('big', 1101));
    assert.deepEqual(live.pop(), { state: 'absent' });
    const { body } = await plane.request('GET', '/api/v1/namespaces/big/configmaps/item-7');
    assert.deepEqual(live[7], { state: 'present', object: body });
    assert.ok(live.every((read, n) => read.state === 'present' && read.object.metadata.name === `item-${n}`));
    await cluster.read(refs('big', 1105));
    assert.equal(sent(/configmaps/).length, 4);
    assert.equal(proxy.connections(), 1);
  });

  for (const count of [3, 50]) {
    test(`${count} objects among 1,100 are read one by one`, async (t) => {
      const { cluster, sent } = await through(t);
      assert.deepEqual(await statesOf(cluster, refs('big', count)), ['present']);
      assert.equal(sent(/configmaps\/item/).length, count);
      assert.equal(sent(/configmaps\?(?!limit=1$)/).length, 0);
    });
  }

  test('separate calls in one turn share a list', async (t) => {
    const { cluster, sent } = await through(t);
    await Promise.all(refs('small', 20).map((ref) => cluster.read([ref])));
    assert.equal(sent(/configmaps/).length, 2);
  });

  test('objects spread over namespaces come by one list', async (t) => {
    const { cluster, sent } = await through(t);
    const wanted = range(12).flatMap((n) => refs(`team-${n}`, 1, 'ServiceAccount'));
    assert.deepEqual(await statesOf(cluster, wanted), ['present']);
    assert.deepEqual(await statesOf(cluster, refs('default', 1, 'ServiceAccount')), ['absent']);
    assert.equal(sent(/serviceaccounts/).length, 2);
  });

  test('Secrets are never listed', async (t) => {
    const { cluster, sent } = await through(t);
    assert.deepEqual(await statesOf(cluster, refs('small', 20, 'Secret')), ['present']);
    assert.equal(sent(/secrets\?/).length, 0);
  });

  test('without the right to list, objects are read one by one', async (t) => {
    const { cluster } = await through(t, { user: 'getter' });
    assert.deepEqual(await statesOf(cluster, refs('small', 21)), ['present', 'absent']);
    await assert.rejects(cluster.list({ group: '', kind: 'ConfigMap' }), /cannot list configmaps.*forbidden/);
  });

  test('a forbidden read is not absent, unless its namespace is seen not to exist', async (t) => {
    const nobody = (await through(t, { user: 'nobody' })).cluster;
    assert.deepEqual(await statesOf(nobody, [...refs('small', 30), ...refs('new', 1)]), ['forbidden']);
    const getter = (await through(t, { user: 'getter' })).cluster;
    assert.deepEqual(await statesOf(getter, refs('small', 30, 'Secret')), ['forbidden']);
    assert.deepEqual(await statesOf(getter, refs('new', 1, 'Secret')), ['absent']);
  });

  test('a version that is not served still finds the object; an unknown kind is absent', async (t) => {
    const { cluster } = await through(t);
    const ref = {
      apiVersion: 'rbac.authorization.k8s.io/v1beta1',
      kind: 'ClusterRole',
      namespace: 'x',
      name: 'getter',
    };
    assert.equal(await cluster.resource(ref.apiVersion, ref.kind), undefined);
    assert.deepEqual(await statesOf(cluster, [ref]), ['present']);
    assert.deepEqual(await statesOf(cluster, [{ ...ref, kind: 'Widget' }]), ['absent']);
  });

  for (const [what, fault] of Object.entries({
    "a proxy's 404": { status: 404, body: '<h1>Not Found</h1>' },
    'a login page': { status: 200, body: '<h1>Sign in</h1>' },
    'an empty JSON answer': { status: 200, body: {} },
  })) {
    test(`${what} is a failure, not an absent object`, async (t) => {
      const { cluster } = await through(t, { fault: ({ path }) => path.includes('configmaps') && fault });
      assert.deepEqual(await statesOf(cluster, refs('small', 20)), ['failed']);
    });
  }

  test('lists take selectors, a limit and metadata only', async (t) => {
    const { cluster } = await through(t);
    const query = { group: '', kind: 'ConfigMap', namespace: 'big' };
    assert.equal((await cluster.list({ ...query, limit: 501 })).length, 501);
    const found = await cluster.list({ ...query, fieldSelector: 'metadata.name=item-9', metadataOnly: true });
    assert.deepEqual(
      found.map(({ metadata, ...rest }) => [metadata.name, rest]),
      [['item-9', { apiVersion: 'v1', kind: 'ConfigMap' }]],
    );
    assert.deepEqual(await cluster.list({ ...query, labelSelector: 'a=b' }), []);
  });

  for (const offersToken of [true, false]) {
    test(`an expired list ${offersToken ? 'goes on from the offered token' : 'starts again'}`, async (t) => {
      let expiries = 0;
      const { cluster } = await through(t, {
        fault: ({ path }) => {
          const token = new URLSearchParams(path).get('continue');
          const body = { kind: 'Status', reason: 'Expired', metadata: offersToken ? { continue: token } : {} };
          return token !== null && expiries++ === 0 && { status: 410, body };
        },
      });
      const names = (await cluster.list({ group: '', kind: 'ConfigMap', namespace: 'big' })).map(
        (o) => o.metadata.name,
      );
      assert.deepEqual([names.length, new Set(names).size], [1100, 1100]);
    });
  }
});

describe('dry-runs', () => {
  test('nothing in a request can turn dryRun off or reach a subresource', async (t) => {
    const { cluster, sent } = await through(t);
    assert.equal((await cluster.dryRun({ ...create('never'), query: { dryRun: '' } })).status, 201);
    assert.equal((await plane.request('GET', '/api/v1/namespaces/small/configmaps/never')).status, 404);
    for (const name of ['web/proxy', 'web%2Fproxy', '..', '']) {
      assert.equal((await cluster.dryRun({ ...create('x'), method: 'PUT', name })).status, 422);
      assert.equal((await cluster.dryRun(create('x', name || '.'))).status, 422);
    }
    await assert.rejects(cluster.dryRun({ ...create('x'), resource: { ...configMaps, plural: 'pods/web/exec' } }));
    await cluster.dryRun({ ...create('x'), method: 'PUT', name: 'x?dryRun=#' });
    assert.deepEqual(
      sent(/./).map(({ path }) => path.split('small/')[1]),
      ['configmaps?dryRun=All', 'configmaps/x%3FdryRun%3D%23?dryRun=All'],
    );
  });

  test('each warning comes whole', async (t) => {
    const { cluster } = await through(t);
    const { warnings } = await cluster.dryRun({ ...create('x'), body: { ...configMap('x'), 'a, b': 1, größe: 2 } });
    assert.deepEqual(warnings, ['unknown field "a, b"', 'unknown field "größe"']);
  });

  test('many large ones share a slow connection', async (t) => {
    const proxy = await startDelayProxy(plane, 20);
    const cluster = await connect(proxy.kubeconfig);
    t.after(proxy.stop);
    const body = configMap('large', { key: 'x'.repeat(500_000) });
    const answers = await Promise.all(range(40).map(() => cluster.dryRun({ ...create('large'), body })));
    assert.ok(answers.every((answer: any) => answer.body.data.key.length === 500_000));
    assert.equal(proxy.connections(), 1);
  });

  test('a webhook that is down is an answer, not asked for again', async (t) => {
    const webhook = {
      name: 'down.example.test',
      clientConfig: { url: `https://127.0.0.1:${await freePort()}` },
      rules: [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['configmaps'] }],
      namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': 'hooked' } },
      sideEffects: 'None',
      admissionReviewVersions: ['v1'],
    };
    const path = '/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations';
    await plane.request('POST', path, { metadata: { name: 'down' }, webhooks: [webhook] });
    const { cluster, proxy } = await through(t);
    await waitFor('the webhook', async () => (await cluster.dryRun(create('x', 'hooked'))).status === 500);
    proxy.requests.length = 0;
    const answers = await Promise.all(range(40).map((n) => cluster.dryRun(create(`x${n}`, 'hooked'))));
    assert.ok(answers.every(({ body }: any) => /failed calling webhook "down/.test(body.message)));
    assert.equal(proxy.requests.length, 40);
  });
});

describe('faults', () => {
  async function assertWorks(cluster: Cluster) {
    assert.equal((await cluster.capabilities()).version, 'v1.34.3');
    assert.deepEqual(await statesOf(cluster, [...refs('big', 30), ...refs('small', 20)]), ['present']);
    const answers = await Promise.all(range(100).map((n) => cluster.dryRun(create(`new-${n}`))));
    assert.ok(answers.every(({ body }: any, n) => body.metadata.name === `new-${n}`));
  }

  const faults: Fault[] = [{ status: 429 }, { status: 500 }, { status: 502 }, { status: 503 }, { status: 504 }];
  for (const fault of [...faults, 'reset', 'truncate', 'cancel', 'refuse-stream', 'goaway', 'stall'] as const) {
    const name = typeof fault === 'string' ? fault : fault.status;
    for (const http1Only of /cancel|refuse|goaway/.test(`${name}`) ? [false] : [false, true]) {
      test(`${name} on every seventh request changes no result (HTTP/${http1Only ? 1.1 : 2})`, async (t) => {
        let seen = 0;
        const { cluster } = await through(t, {
          http1Only,
          timeouts: fault === 'stall' ? { firstStall: 300 } : {},
          fault: ({ attempt }) => attempt === 1 && seen++ % 7 === 0 && fault,
        });
        await assertWorks(cluster);
      });
    }
  }

  test('a connection that never lasts beyond a few requests still gets through', async (t) => {
    let seen = 0;
    await assertWorks((await through(t, { fault: () => ++seen % 15 === 0 && 'reset' })).cluster);
  });

  test('an HTTP/1.1 front under a path prefix gets a few kept-alive connections', async (t) => {
    const { cluster, proxy } = await through(t, { http1Only: true, prefix: '/k8s/clusters/c-1' });
    await assertWorks(cluster);
    assert.ok(proxy.connections() <= 16, `${proxy.connections()} connections`);
  });

  test('Retry-After is honoured, and one past the limit is not waited for', async (t) => {
    const times: number[] = [];
    const { cluster } = await through(t, {
      fault: ({ path }) => {
        if (path === '/later') return { status: 429, headers: { 'retry-after': '3600' } };
        return times.push(Date.now()) === 1 && { status: 429, headers: { 'retry-after': '1' } };
      },
    });
    assert.equal((await cluster.get('/version')).status, 200);
    assert.ok(times[1] - times[0] >= 990);
    await assert.rejects(cluster.get('/later'), /429 Too Many Requests/);
  });

  for (const fault of [{ status: 429 }, { status: 401 }, 'reset', 'stall'] as const) {
    test(`lasting ${JSON.stringify(fault)} fails every read without sending most of them`, async (t) => {
      const { cluster, sent } = await through(t, {
        timeouts: fault === 'stall' ? { firstStall: 300, secondStall: 2000 } : {},
        fault: ({ path }) => path.includes('secrets') && fault,
      });
      assert.deepEqual(await statesOf(cluster, refs('small', 1000, 'Secret')), ['failed']);
      assert.ok(new Set(sent(/secrets/).map(({ path }) => path)).size < 100);
    });
  }

  test('a refused login is renewed once, and again only after one has worked', async (t) => {
    let logins = 0;
    const { cluster } = await through(t, {
      fault: ({ path }) => path === '/refused' && { status: 401 },
      token: async () => {
        logins++;
        return plane.tokens.admin;
      },
    });
    const loginsAfter = async (...paths: string[]) => {
      for (const path of paths) await cluster.get(path).catch(() => {});
      return logins;
    };
    assert.equal(await loginsAfter('/version', '/refused', '/refused', '/refused'), 2);
    assert.equal(await loginsAfter('/version', '/refused'), 3);
  });

  test('giving up on an HTTP/1.1 front also ends the requests that wait for a socket', async (t) => {
    const { cluster } = await through(t, { http1Only: true, fault: ({ path }) => path.includes('secrets') && 'stall' });
    await cluster.capabilities();
    const states = statesOf(cluster, refs('small', 100, 'Secret'));
    setTimeout(cluster.close, 200);
    assert.deepEqual(await states, ['failed']);
  });

  test('one object that never answers leaves the others alone', async (t) => {
    const { cluster } = await through(t, { fault: ({ path }) => path.endsWith('item-0') && 'refuse-stream' });
    assert.deepEqual(await statesOf(cluster, refs('small', 3)), ['failed', 'present']);
    assert.deepEqual(await statesOf(cluster, refs('small', 3, 'Secret').slice(1)), ['present']);
  });

  test('an unreachable cluster fails once, with the cause', async (t) => {
    const refusing = await connect(plane.kubeconfigFor('admin', { server: `https://127.0.0.1:${await freePort()}` }));
    await assert.rejects(
      refusing.capabilities(),
      /cluster test \(.*\) cannot be reached: .*ECONNREFUSED.*--no-cluster/,
    );

    const silent = await listen(createServer());
    t.after(silent.stop);
    const kubeconfig = plane.kubeconfigFor('admin', { server: `https://127.0.0.1:${silent.port}` });
    const cluster = await connect(kubeconfig, { timeouts: { connect: 500 } });
    assert.deepEqual(await statesOf(cluster, refs('small', 500)), ['failed']);
    await assert.rejects(cluster.dryRun(create('x')), /no connection within 0.5 s/);
    assert.equal(silent.connections(), 1);
  });
});

describe('discovery', () => {
  const withoutAggregation: FaultProxyOptions['fault'] = ({ path, headers }) => {
    if (/^\/apis?$/.test(path)) headers.accept = 'application/json';
  };

  test('takes three requests, and an old server gives the same answer', async (t) => {
    const [current, old] = [await through(t), await through(t, { fault: withoutAggregation })];
    assert.equal(await old.cluster.preferredVersion('autoscaling', 'HorizontalPodAutoscaler'), 'autoscaling/v2');
    assert.equal(old.proxy.requests.filter(({ path }) => path !== '/version').length, 3);
    assert.deepEqual(await old.cluster.capabilities(), await current.cluster.capabilities());
    assert.ok((await current.cluster.capabilities()).apiVersions.includes('apps/v1/Deployment'));
    assert.equal(current.proxy.requests.length, 3);
  });

  test('a broken aggregated API is an error for its own kinds only', async (t) => {
    const service = { namespace: 'default', name: 'missing' };
    const spec = { group: 'broken.test', version: 'v1', service, groupPriorityMinimum: 1, versionPriority: 1 };
    const path = '/apis/apiregistration.k8s.io/v1/apiservices';
    await plane.request('POST', path, { metadata: { name: 'v1.broken.test' }, spec });
    await waitFor('the APIService', async () => {
      const cluster = await connect(plane.kubeconfig);
      return (await cluster.capabilities()).apiVersions.includes('broken.test/v1');
    });
    for (const fault of [undefined, withoutAggregation]) {
      const { cluster } = await through(t, { fault });
      const broken = { apiVersion: 'broken.test/v1', kind: 'Thing', name: 'a' };
      await assert.rejects(cluster.resource(broken.apiVersion, 'Thing'), /cannot discover broken.test\/v1/);
      await assert.rejects(cluster.list({ group: 'broken.test', kind: 'Thing' }));
      assert.deepEqual(await statesOf(cluster, [broken, { ...broken, apiVersion: 'broken.test/v2' }]), ['failed']);
      assert.deepEqual(await statesOf(cluster, refs('small', 1)), ['present']);
      assert.ok((await cluster.capabilities()).apiVersions.includes('v1/Pod'));
    }
  });
});
