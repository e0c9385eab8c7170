import fc from 'fast-check';

// Few names and values, so that independent draws overlap and lists are really merged.

const some = <T>(...values: T[]) => fc.constantFrom(...values);
const sparse = (fields: Record<string, fc.Arbitrary<unknown>>, requiredKeys: string[] = []) =>
  fc.record(fields, { requiredKeys, noNullPrototype: true });
const named = (names: string[], item: fc.Arbitrary<object>, minLength = 0) =>
  fc
    .tuple(
      fc.shuffledSubarray(names, { minLength }),
      fc.array(item, { minLength: names.length, maxLength: names.length }),
    )
    .map(([chosen, items]) => chosen.map((name, index) => ({ name, ...items[index] })));

const word = some('a', 'b', '<c>&');
const labels = sparse({ tier: some('web', 'db'), team: some('x', 'y'), '10': some('n'), '9': some('n') });
const probe = some(
  { httpGet: { port: 80 } },
  { httpGet: { port: 81, path: '/up' }, periodSeconds: 5 },
  { exec: { command: ['true'] } },
);
const resources = sparse({ requests: sparse({ cpu: some('100m', 0.1, '1'), memory: some('1Gi', '1024Mi') }) });
const variable = some(
  { value: '1' },
  { value: '2' },
  { value: '' },
  { valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } },
);

const container = sparse(
  {
    image: some('app:1', 'app:2'),
    args: fc.array(word, { maxLength: 2 }),
    env: named(['A', 'B', 'C', 'D'], variable),
    ports: fc.shuffledSubarray([{ containerPort: 80 }, { containerPort: 53 }, { containerPort: 53, protocol: 'UDP' }]),
    resources,
    readinessProbe: probe,
  },
  ['image'],
);

const podSpec = sparse(
  {
    containers: named(['app', 'proxy', 'logs'], container, 1),
    volumes: named(
      ['one', 'two'],
      some({ emptyDir: {} }, { configMap: { name: 'c' } }, { secret: { secretName: 's' } }),
    ),
    tolerations: fc.shuffledSubarray([
      { key: 'a', operator: 'Exists' },
      { key: 'b', value: 'v', effect: 'NoSchedule' },
    ]),
    nodeSelector: labels,
    terminationGracePeriodSeconds: some(10, 30),
    hostPID: fc.boolean(),
  },
  ['containers'],
);

const metadata = sparse({
  labels,
  annotations: sparse({ note: word }),
  finalizers: fc.shuffledSubarray(['a.test/x', 'a.test/y', 'a.test/z']),
});
const object = (apiVersion: string, kind: string, spec: fc.Arbitrary<object>) =>
  sparse({ apiVersion: some(apiVersion), kind: some(kind), metadata, spec }, [
    'apiVersion',
    'kind',
    'metadata',
    'spec',
  ]);

const selector = { matchLabels: { app: 'x' } };
const deploymentSpec = sparse(
  {
    selector: some(selector),
    replicas: some(1, 3, null),
    strategy: some({ type: 'Recreate' }, { type: 'RollingUpdate' }, { rollingUpdate: { maxSurge: 2 } }),
    template: podSpec.map((spec) => ({ metadata: { labels: selector.matchLabels }, spec })),
  },
  ['selector', 'template'],
);

const servicePorts = [
  { name: 'http', port: 80 },
  { name: 'tls', port: 443, targetPort: 8443 },
  { name: 'dns', port: 53, protocol: 'UDP' },
  { name: 'dns-tcp', port: 53 },
];
const serviceSpec = sparse(
  {
    ports: fc.shuffledSubarray(servicePorts, { minLength: 1 }),
    selector: labels,
    sessionAffinity: some('None', 'ClientIP'),
  },
  ['ports'],
);
const budgetSpec = sparse({ selector: sparse({ matchLabels: labels }), minAvailable: some(1, '50%') });
const freeForm = fc.letrec((tie) => ({
  map: sparse({ x: tie('value'), y: tie('value'), z: tie('value') }),
  value: fc.oneof({ maxDepth: 2 }, some(1, 'one', true, null), fc.array(word, { maxLength: 2 }), tie('map')),
})).map;

/** Objects without a name, by kind. A Thing is a custom resource that keeps any field. */
export const objectsByKind = {
  Deployment: object('apps/v1', 'Deployment', deploymentSpec),
  Service: object('v1', 'Service', serviceSpec),
  PodDisruptionBudget: object('policy/v1', 'PodDisruptionBudget', budgetSpec),
  Thing: object('example.test/v1', 'Thing', freeForm),
};

const hardened = {
  allowPrivilegeEscalation: false,
  capabilities: { drop: ['ALL'] },
  runAsNonRoot: true,
  seccompProfile: { type: 'RuntimeDefault' },
};
const rarely = (...values: object[]) =>
  fc.oneof({ weight: 2, arbitrary: some({}) }, { weight: 1, arbitrary: some(...values) });

/** Valid pod specs on both sides of each of the Pod Security Standards. */
export const securedPodSpec = fc
  .tuple(
    rarely(
      { hostPID: true },
      { hostNetwork: true },
      { volumes: [{ name: 'v', hostPath: { path: '/' } }] },
      { volumes: [{ name: 'v', nfs: { server: 'nfs.test', path: '/' } }] },
      { volumes: [{ name: 'v', emptyDir: {} }] },
      { securityContext: { runAsUser: 0 } },
      { securityContext: { runAsNonRoot: false } },
      { securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } } },
      { securityContext: { sysctls: [{ name: 'net.ipv4.tcp_rmem', value: '1' }] } },
      { securityContext: { sysctls: [{ name: 'kernel.msgmax', value: '1' }] } },
    ),
    rarely(
      { ports: [{ containerPort: 80, hostPort: 80 }] },
      { livenessProbe: { tcpSocket: { host: 'a.test', port: 1 } } },
    ),
    fc.oneof(
      some(hardened),
      sparse(Object.fromEntries(Object.entries(hardened).map(([key, value]) => [key, some(value)]))),
    ),
    rarely(
      { privileged: true, allowPrivilegeEscalation: true },
      { capabilities: { drop: ['ALL'], add: ['NET_BIND_SERVICE'] } },
      { capabilities: { drop: ['ALL'], add: ['CHOWN'] } },
      { capabilities: { add: ['SYS_ADMIN'] }, allowPrivilegeEscalation: true },
      { seccompProfile: { type: 'Unconfined' } },
      { appArmorProfile: { type: 'Unconfined' } },
      { seLinuxOptions: { type: 'container_engine_t' } },
      { seLinuxOptions: { user: 'root' } },
    ),
  )
  .map(([pod, container, context, extra]) => ({
    ...pod,
    containers: [{ name: 'app', image: 'app:1', ...container, securityContext: { ...context, ...extra } }],
  }));
