import { setAt } from '../../src/manifest/json.ts';
import { claim, configMap, deployment, secret, service } from '../support/manifests.ts';
import { custom, job, rbac } from '../support/predicting.ts';

type Action = 'create' | 'update' | 'delete' | 'reject' | 'nothing';

/** One object before and after a pull request. Its name is filled in. */
export interface Change {
  title: string;
  base?: any;
  head?: any;
  /** What happens; `update` unless stated. A pair is for client-side and for server-side apply. */
  action?: Action | [Action, Action];
  /** A strategic merge patch by somebody else, between the two deployments. */
  edit?: object;
}

const set = (object: any, path: string, value: unknown) => setAt(object, path.split('.'), value as any);
const app = (container: object = {}) => deployment('app', container);
const withSpec = (path: string, value: unknown) => set(app(), `spec.${path}`, value);
const withPod = (field: string, value: unknown) => withSpec(`template.spec.${field}`, value);
const env = (...names: string[]) => ({ env: names.map((name) => ({ name, value: name.toLowerCase() })) });
const containers = (...names: string[]) =>
  withPod(
    'containers',
    names.map((name) => ({ name, image: `${name}:1` })),
  );
const requests = (cpu: unknown, memory: string) => app({ resources: { requests: { cpu, memory } } });
const ports = (...numbers: number[]) => service('app', { ports: numbers.map((port) => ({ name: `p${port}`, port })) });
const object = (apiVersion: string, kind: string, spec: object) => ({ apiVersion, kind, metadata: {}, spec });
const podEdit = (spec: object) => ({ spec: { template: { spec } } });

const stateful = (storage: string, image = 'db:1') => {
  const { metadata, spec } = set(claim('data'), 'spec.resources.requests.storage', storage);
  const claims = { serviceName: 'db', replicas: 0, volumeClaimTemplates: [{ metadata, spec }] };
  return object('apps/v1', 'StatefulSet', { ...app({ image }).spec, ...claims });
};
const daemons = (fields: object) => object('apps/v1', 'DaemonSet', { ...app().spec, ...fields });
const nightly = (schedule: string) =>
  object('batch/v1', 'CronJob', { schedule, suspend: true, jobTemplate: { spec: job('', 'run:1').spec } });
const budget = (matchLabels: object) =>
  object('policy/v1', 'PodDisruptionBudget', { minAvailable: 1, selector: { matchLabels } });
const autoscaler = (fields: object) =>
  object('autoscaling/v2', 'HorizontalPodAutoscaler', {
    scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'absent' },
    maxReplicas: 5,
    ...fields,
  });
const ingress = (...hosts: string[]) => {
  const paths = [{ path: '/', pathType: 'Prefix', backend: { service: { name: 'app', port: { number: 80 } } } }];
  return object('networking.k8s.io/v1', 'Ingress', { rules: hosts.map((host) => ({ host, http: { paths } })) });
};
const firewall = (port: number) =>
  object('networking.k8s.io/v1', 'NetworkPolicy', { podSelector: {}, ingress: [{ ports: [{ port }] }] });
const role = (...verbs: string[]) => rbac('Role', '', { rules: [{ apiGroups: [''], resources: ['pods'], verbs }] });
const binding = (name: string, ...users: string[]) =>
  rbac('RoleBinding', '', {
    roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name },
    subjects: users.map((user) => ({ kind: 'User', name: user })),
  });
const encoded = (data: object) => ({ ...secret('', {}), stringData: undefined, data });
const thing = (spec: object) => custom('Thing', '', spec);
const frozen = (key: string) => ({ ...configMap('', { key }), immutable: true });

/** The schema of a Thing's spec. */
export const thingSchema = {
  properties: {
    size: { type: 'integer', maximum: 10 },
    mode: { type: 'string', default: 'safe' },
    tags: { type: 'array', items: { type: 'string' } },
  },
};

export const changes: Change[] = [
  { title: 'image bumped', base: app(), head: app({ image: 'app:2.0.0' }) },
  { title: 'variable added', base: app(env('A')), head: app(env('A', 'B')) },
  { title: 'variable removed', base: app(env('A', 'B')), head: app(env('B')) },
  { title: 'variables reordered', base: app(env('A', 'B')), head: app(env('B', 'A')) },
  {
    title: 'value becomes a reference',
    base: app(env('A')),
    head: app({ env: [{ name: 'A', valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } }] }),
  },
  {
    title: 'probe handler swapped',
    base: app({ readinessProbe: { httpGet: { port: 80 } } }),
    head: app({ readinessProbe: { exec: { command: ['true'] } } }),
  },
  { title: 'arguments changed', base: app({ args: ['a', 'b'] }), head: app({ args: ['b'] }) },
  { title: 'sidecar added', base: containers('app'), head: containers('proxy', 'app') },
  { title: 'sidecar removed', base: containers('app', 'proxy'), head: containers('app') },
  {
    title: 'volume source swapped',
    base: withPod('volumes', [{ name: 'v', configMap: { name: 'c' } }]),
    head: withPod('volumes', [{ name: 'v', secret: { secretName: 's' } }]),
  },
  {
    title: 'toleration loses a field',
    base: withPod('tolerations', [{ key: 'a', operator: 'Exists', effect: 'NoSchedule' }]),
    head: withPod('tolerations', [{ key: 'a', operator: 'Exists' }]),
  },
  {
    title: 'strategy swapped',
    base: app(),
    head: withSpec('strategy', { type: 'Recreate' }),
    action: ['update', 'reject'],
  },
  { title: 'replicas removed', base: withSpec('replicas', 2), head: app() },
  { title: 'default spelled out', base: app(), head: withSpec('revisionHistoryLimit', 10), action: 'nothing' },
  { title: 'spelled out default removed', base: withPod('dnsPolicy', 'ClusterFirst'), head: app(), action: 'nothing' },
  { title: 'quantity raised', base: requests('100m', '1Gi'), head: requests(0.5, '2048Mi') },
  { title: 'quantity respelled', base: requests('500m', '1Gi'), head: requests(0.5, '1024Mi'), action: 'nothing' },
  {
    title: 'label removed',
    base: set(app(), 'metadata.labels', { a: '1', b: '2' }),
    head: set(app(), 'metadata.labels', { a: '1' }),
  },
  { title: 'annotations removed', base: set(app(), 'metadata.annotations', { note: 'x' }), head: app() },
  {
    title: 'selector changed',
    base: app(),
    head: set(withSpec('selector.matchLabels.tier', 'web'), 'spec.template.metadata.labels.tier', 'web'),
    action: 'reject',
  },
  { title: 'field misspelled', base: app(), head: app({ imagePulPolicy: 'Always' }), action: 'reject' },
  { title: 'number for a string', base: app(), head: app({ env: [{ name: 'PORT', value: 80 }] }), action: 'reject' },
  {
    title: 'manual edit overwritten',
    base: app(env('A')),
    head: app(env('A', 'B')),
    edit: podEdit({ containers: [{ name: 'app', image: 'hotfix:1' }] }),
  },
  {
    title: 'drift alone overwritten',
    base: withSpec('replicas', 0),
    head: withSpec('replicas', 0),
    edit: { spec: { replicas: 1 } },
  },
  {
    title: 'injected sidecar kept',
    base: app(),
    head: app({ image: 'app:2.0.0' }),
    edit: podEdit({ containers: [{ name: 'mesh', image: 'mesh:1' }] }),
  },
  {
    title: 'change made by hand already',
    base: app(),
    head: app({ image: 'app:2.0.0' }),
    edit: podEdit({ containers: [{ name: 'app', image: 'app:2.0.0' }] }),
    action: 'nothing',
  },
  {
    title: 'edited field removed',
    base: withSpec('minReadySeconds', 5),
    head: app(),
    edit: { spec: { minReadySeconds: 9 } },
    action: ['update', 'nothing'],
  },
  { title: 'deployment untouched', base: requests(1, '1024Mi'), head: requests(1, '1024Mi'), action: 'nothing' },
  { title: 'deployment added', head: app(), action: 'create' },
  { title: 'deployment removed', base: app(), action: 'delete' },
  { title: 'stateful image bumped', base: stateful('1Gi'), head: stateful('1Gi', 'db:2') },
  { title: 'claim template grown', base: stateful('1Gi'), head: stateful('2Gi'), action: 'reject' },
  {
    title: 'daemon surge set',
    base: daemons({}),
    head: daemons({ updateStrategy: { rollingUpdate: { maxUnavailable: 2 } } }),
  },
  { title: 'job added', head: job('', 'run:1'), action: 'create' },
  { title: 'job image bumped', base: job('', 'run:1'), head: job('', 'run:2'), action: 'reject' },
  { title: 'schedule changed', base: nightly('0 1 * * *'), head: nightly('0 2 * * *') },
  { title: 'service added', head: service('app', { type: 'NodePort' }), action: 'create' },
  { title: 'port replaced', base: ports(80, 443), head: ports(443, 8080) },
  { title: 'service exposed', base: service('app'), head: service('app', { type: 'NodePort' }) },
  { title: 'service withdrawn', base: service('app', { type: 'NodePort' }), head: service('app') },
  {
    title: 'service made headless',
    base: service('app'),
    head: service('app', { clusterIP: 'None' }),
    action: 'reject',
  },
  { title: 'config keys changed', base: configMap('', { a: '1', b: '2' }), head: configMap('', { a: '3', c: '4' }) },
  { title: 'immutable config changed', base: frozen('1'), head: frozen('2'), action: 'reject' },
  { title: 'secret rotated', base: secret('', { key: 'first-value' }), head: secret('', { key: 'second-value' }) },
  { title: 'secret data key removed', base: encoded({ a: 'YQ==', b: 'Yg==' }), head: encoded({ a: 'YQ==' }) },
  {
    title: 'secret text key removed',
    base: secret('', { a: 'a', b: 'b' }),
    head: secret('', { a: 'a' }),
    action: 'nothing',
  },
  { title: 'claim added', head: claim(''), action: 'create' },
  {
    title: 'claim mode changed',
    base: claim(''),
    head: set(claim(''), 'spec.accessModes', ['ReadWriteMany']),
    action: 'reject',
  },
  { title: 'budget selector changed', base: budget({ a: '1', b: '2' }), head: budget({ a: '1' }) },
  { title: 'autoscaler floor removed', base: autoscaler({ minReplicas: 2 }), head: autoscaler({}) },
  { title: 'host added', base: ingress('a.test'), head: ingress('b.test', 'a.test') },
  { title: 'firewall port changed', base: firewall(80), head: firewall(81) },
  { title: 'verb granted', base: role('get'), head: role('get', 'delete') },
  { title: 'subject removed', base: binding('r', 'one', 'two'), head: binding('r', 'two') },
  { title: 'role reference changed', base: binding('r', 'one'), head: binding('other', 'one'), action: 'reject' },
  { title: 'custom resource added', head: thing({ size: 1 }), action: 'create' },
  { title: 'custom field removed', base: thing({ size: 1, tags: ['a', 'b'] }), head: thing({ tags: ['b'] }) },
  { title: 'custom field back to default', base: thing({ size: 1, mode: 'fast' }), head: thing({ size: 1 }) },
  { title: 'custom field out of range', base: thing({ size: 1 }), head: thing({ size: 11 }), action: 'reject' },
];
