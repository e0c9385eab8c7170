import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { compare } from '../../src/diff/compare.ts';
import { generatedFields } from '../../src/diff/generated.ts';
import { compareObjects } from '../../src/diff/noise.ts';
import { formatPath } from '../../src/diff/path.ts';
import { undoDifferences } from '../../src/diff/undo.ts';
import { configMap, deployment, secret, service } from '../support/manifests.ts';

const seeded = { seed: 20270102, numRuns: 2000 };
const paths = (before, after) => compareObjects(before, after).map(({ path }) => formatPath(path));

const word = fc.constantFrom('a', 'b', 'c', 'd', 'e');
const { value } = fc.letrec<any>((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, word, fc.nat(2), fc.boolean(), tie('map'), tie('list'), tie('named')),
  map: fc.dictionary(fc.constantFrom('x', 'y', 'a.b', 'env', 'volumes', 'constructor'), tie('value'), {
    minKeys: 1,
    maxKeys: 3,
    noNullPrototype: true,
  }),
  list: fc.array(tie('value'), { minLength: 1, maxLength: 4 }),
  named: fc.uniqueArray(fc.record({ name: word, x: tie('value') }, { noNullPrototype: true }), {
    selector: ({ name }) => name,
    minLength: 1,
  }),
}));

test('undoing the differences between two values gives the first', () => {
  fc.assert(
    fc.property(value, value, (a, b) => {
      const [before, after] = [
        { kind: 'X', spec: a },
        { kind: 'X', spec: b },
      ];
      const differences = compare(before, after);
      assert.deepEqual(compare(undoDifferences(after, differences), before), []);
    }),
    seeded,
  );
});

test('the order of keyed lists adds nothing to a change, even in a custom resource', () => {
  const names = ['a', 'b', 'c', 'd'];
  const order = fc.shuffledSubarray(names, { minLength: names.length });
  const resource = (containers: string[], inner: string[], image: string) => ({
    apiVersion: 'example.test/v1',
    kind: 'Workload',
    metadata: { name: 'x' },
    spec: {
      pod: {
        volumes: inner.map((name) => ({ name, emptyDir: {} })),
        containers: containers.map((name) => ({
          name,
          image: name === 'c' ? image : name,
          env: inner.map((name) => ({ name, value: name })),
          ports: inner.map((name) => ({ containerPort: name.charCodeAt(0) })),
          volumeMounts: inner.map((name) => ({ name: 'same', mountPath: `/${name}` })),
        })),
      },
    },
  });
  fc.assert(
    fc.property(order, order, (containers, inner) => {
      assert.deepEqual(paths(resource(names, names, 'v1'), resource(containers, inner, 'v2')), [
        'spec.pod.containers[name=c].image',
      ]);
    }),
    { ...seeded, numRuns: 200 },
  );
});

test('order counts where it decides something', () => {
  const [a, b] = [
    { name: 'A', value: '1' },
    { name: 'B', value: '$(A)' },
  ];
  const changed = (before, after) => compare(before, after).map(({ path }) => formatPath(path));
  assert.deepEqual(changed({ env: [a, b] }, { env: [b, a] }), ['env']);
  assert.deepEqual(changed({ initContainers: [a, b] }, { initContainers: [b, a] }), ['initContainers']);
  assert.deepEqual(changed({ args: ['a', 'c'] }, { args: ['a', 'b', 'c'] }), ['args[1]']);
  assert.deepEqual(changed({ verbs: ['get', 'list'] }, { verbs: ['list', 'get'] }), []);
});

test('in a list without a merge key, an insertion is one change even beside an edit', () => {
  const changed = (before, after) =>
    compare(before, after).map((change) => [formatPath(change.path), change.before, change.after]);
  const rule = (alert: string, expr = `${alert} > 0`) => ({ alert, expr, for: '5m', labels: { severity: 'page' } });
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((name) => rule(name));
  assert.deepEqual(changed({ rules: [a, b, c] }, { rules: [d, a, b, rule('c', 'c > 1')] }), [
    ['rules[0]', undefined, d],
    ['rules[3].expr', 'c > 0', 'c > 1'],
  ]);
  assert.deepEqual(changed({ rules: [a, b] }, { rules: [d, rule('a', 'a > 1'), b] }), [
    ['rules[0]', undefined, d],
    ['rules[1].expr', 'a > 0', 'a > 1'],
  ]);
  assert.deepEqual(changed({ args: ['--v=1', 'run'] }, { args: ['--tls', '--v=2', 'run'] }), [
    ['args[0]', undefined, '--tls'],
    ['args[1]', '--v=1', '--v=2'],
  ]);
  assert.deepEqual(changed({ verbs: ['list', 'get'] }, { verbs: ['get', 'watch', 'list'] }), [
    ['verbs[1]', undefined, 'watch'],
  ]);
});

test('a pod template that is only reordered is a change, because its pods restart', () => {
  const env = [{ name: 'A' }, { name: 'B' }];
  assert.deepEqual(paths(deployment('web', { env }), deployment('web', { env: env.toReversed() })), [
    'spec.template.spec.containers[name=app].env',
  ]);
});

test('quantities are compared by value, but only in quantity fields', () => {
  const web = (cpu) =>
    deployment('web', { resources: { limits: { cpu } }, env: [{ name: 'CPU', value: String(cpu) }] });
  assert.deepEqual(paths(web('1000m'), web(1)), ['spec.template.spec.containers[name=app].env[name=CPU].value']);
  const key = 'resources.limits.cpu';
  assert.deepEqual(paths(configMap('x', { [key]: '1000m' }), configMap('x', { [key]: '1' })), [`data["${key}"]`]);
});

test('stringData equals the same data, and bookkeeping is no difference', () => {
  const { stringData: _stringData, ...stored } = secret('db', {});
  const live = {
    ...stored,
    metadata: { name: 'db', uid: '1', annotations: {} },
    data: { pin: 'MTIz' },
    status: { a: 1 },
  };
  assert.deepEqual(paths(live, secret('db', { pin: '123' })), []);
});

test('ports that share a number go by their protocol too', () => {
  const [tcp, udp] = [{ port: 53 }, { port: 53, protocol: 'UDP' }];
  assert.deepEqual(paths(service('dns', { ports: [tcp] }), service('dns', { ports: [udp, tcp] })), [
    'spec.ports[port=53,protocol=UDP]',
  ]);
});

test('a generated value is noise only if nothing in it was edited', () => {
  const isNoise = (...texts: string[]) => {
    const [base, baseAgain, head, headAgain] = texts.map((key) => secret('x', { key }));
    return generatedFields([base, baseAgain], [head, headAgain]).noise.length === 1;
  };
  assert.ok(isNoise('Xk29', 'p0Qa', 'ZZb1', 'm4Tt'));
  assert.ok(isNoise('db://u:Xk29@a:1', 'db://u:p0Qa@a:1', 'db://u:ZZb1@a:1', 'db://u:m4Tt@a:1'));
  assert.ok(!isNoise('db://u:Xk29@a:1', 'db://u:p0Qa@a:1', 'db://u:ZZb1@a:2', 'db://u:m4Tt@a:2'));
  assert.ok(!isNoise('Xk29', 'p0Qa', 'ZZb1ZZb2', 'm4Ttm4Tu'));
  assert.ok(!isNoise('old-Xk29', 'old-p0Qa', 'new-ZZb1', 'new-m4Tt'));
  assert.ok(!isNoise('same', 'same', 'ZZb1', 'm4Tt'));
});
