import { getAt, isMap, listAt, mapAt, setAt, stringAt, type Json, type JsonMap } from '../../manifest/json.ts';
import { isKind, type KubeObject } from '../../manifest/object.ts';
import type { Schema } from './schema.ts';

type Default = Json | ((parent: JsonMap) => Json | undefined);

const when = (key: string, values: string[], value: Json): Default => {
  return (parent) => (values.includes(stringAt(parent, key) ?? '') ? value : undefined);
};
const rolling = (rollingUpdate: JsonMap): Record<string, Default> => ({
  type: 'RollingUpdate',
  rollingUpdate: when('type', ['', 'RollingUpdate'], rollingUpdate),
});
const fileMode = { defaultMode: 0o644 };
const webhook = {
  failurePolicy: 'Fail',
  matchPolicy: 'Equivalent',
  timeoutSeconds: 10,
  namespaceSelector: {},
  objectSelector: {},
};

// The everyday defaults that the API server sets in code, and so does not publish, by type and field.
const codedDefaults: Record<string, Record<string, Default>> = {
  ConfigMapVolumeSource: fileMode,
  Container: {
    imagePullPolicy: (container) =>
      /(^|\/)[^/:@]+$|:latest(@|$)/.test(stringAt(container, 'image') ?? '') ? 'Always' : 'IfNotPresent',
    terminationMessagePath: '/dev/termination-log',
    terminationMessagePolicy: 'File',
  },
  CronJobSpec: { concurrencyPolicy: 'Allow', failedJobsHistoryLimit: 1, successfulJobsHistoryLimit: 3, suspend: false },
  CustomResourceDefinitionSpec: { conversion: { strategy: 'None' } },
  DaemonSetSpec: { revisionHistoryLimit: 10 },
  DaemonSetUpdateStrategy: rolling({}),
  DeploymentSpec: { progressDeadlineSeconds: 600, replicas: 1, revisionHistoryLimit: 10 },
  DeploymentStrategy: rolling({}),
  DownwardAPIVolumeSource: fileMode,
  HTTPGetAction: { path: '/', scheme: 'HTTP' },
  HorizontalPodAutoscalerSpec: { minReplicas: 1 },
  HostPathVolumeSource: { type: '' },
  MutatingWebhook: { ...webhook, reinvocationPolicy: 'Never' },
  NetworkPolicyPort: { protocol: 'TCP' },
  ObjectFieldSelector: { apiVersion: 'v1' },
  PersistentVolumeClaimSpec: { volumeMode: 'Filesystem' },
  PodSpec: {
    dnsPolicy: 'ClusterFirst',
    restartPolicy: 'Always',
    schedulerName: 'default-scheduler',
    securityContext: {},
    serviceAccount: (spec) => spec.serviceAccountName,
    terminationGracePeriodSeconds: 30,
  },
  Probe: { failureThreshold: 3, periodSeconds: 10, successThreshold: 1, timeoutSeconds: 1 },
  ProjectedVolumeSource: fileMode,
  RoleRef: { apiGroup: 'rbac.authorization.k8s.io' },
  RollingUpdateDaemonSet: { maxSurge: 0, maxUnavailable: 1 },
  RollingUpdateDeployment: { maxSurge: '25%', maxUnavailable: '25%' },
  RuleWithOperations: { scope: '*' },
  Secret: { type: 'Opaque' },
  SecretVolumeSource: fileMode,
  ServicePort: { targetPort: (port) => port.port },
  ServiceSpec: {
    internalTrafficPolicy: when('type', ['', 'ClusterIP', 'NodePort', 'LoadBalancer'], 'Cluster'),
    sessionAffinity: 'None',
    sessionAffinityConfig: when('sessionAffinity', ['ClientIP'], { clientIP: { timeoutSeconds: 10800 } }),
    type: 'ClusterIP',
  },
  StatefulSetSpec: {
    persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Retain', whenScaled: 'Retain' },
    podManagementPolicy: 'OrderedReady',
    replicas: 1,
    revisionHistoryLimit: 10,
  },
  StatefulSetUpdateStrategy: { type: 'RollingUpdate', rollingUpdate: when('type', [''], { partition: 0 }) },
  Subject: { apiGroup: when('kind', ['User', 'Group'], 'rbac.authorization.k8s.io') },
  ValidatingWebhook: webhook,
};

// The schema does not tell these from the fields in which `false` or 0 is kept.
const omittedWhenZero = new Set(
  `hostIPC hostNetwork hostPID hostPort initialDelaySeconds minReadySeconds nodePort paused preserveUnknownFields
  publishNotReadyAddresses readOnly stdin stdinOnce tty`.split(/\s+/),
);

/** What the server puts in a field that is left out, as far as that is known without asking it. */
export function defaultOf(schema: Schema, key: string, parent: JsonMap): Json | undefined {
  const coded = schema.isBuiltIn ? (getAt(codedDefaults, [schema.typeName ?? '', key]) as Default) : undefined;
  if (coded !== undefined) return typeof coded === 'function' ? coded(parent) : coded;
  const published = schema.declares(key) ? schema.field(key)?.keywords.default : undefined;
  // For a Go type, an empty default only says that the field is no pointer.
  return schema.isBuiltIn && !published ? undefined : published;
}

/** With what the server puts in the fields that are left out, at any depth. */
export function withDefaults(value: Json | undefined, schema: Schema | undefined): Json | undefined {
  if (!schema) return value;
  if (Array.isArray(value)) return value.map((item) => withDefaults(item, schema.items) ?? item);
  if (!isMap(value)) return value;
  const entries = Object.keys({ ...schema.properties, ...value }).flatMap((key): [string, Json][] => {
    const own = getAt(value, [key]);
    const filled = withDefaults(own === undefined ? defaultOf(schema, key, value) : own, schema.field(key));
    return filled === undefined ? [] : [[key, filled]];
  });
  return Object.fromEntries(entries);
}

/** Whether the server takes this value for an absent field. */
export function meansAbsent(schema: Schema | undefined, key: string, value: Json | undefined): boolean {
  if (value === undefined) return true;
  const field = schema?.field(key);
  if (value === null) return field?.keywords.nullable !== true;
  // A field of no fixed type, such as a default in a CRD's schema, keeps whatever it is given.
  if (!schema?.isBuiltIn || !schema.declares(key) || !field?.keywords.type) return false;
  if (typeof value === 'object') {
    return Object.keys(value).length === 0 && (Array.isArray(value) || !!field.keywords.additionalProperties);
  }
  // An empty storageClassName asks for no class, where an absent one asks for the default class.
  return value === '' ? key !== 'storageClassName' : !value && omittedWhenZero.has(key);
}

/** The server adds and drops some fields of a Service as its type changes. */
export function followServiceType(object: KubeObject, desired: KubeObject): KubeObject {
  if (!isKind(object, '', 'Service')) return object;
  const spec = mapAt(object, 'spec');
  const isBalanced = spec.type === 'LoadBalancer';
  const hasNodePorts = isBalanced || spec.type === 'NodePort';
  const dependent: [field: string, applies: boolean, fallback?: Json][] = [
    ['externalTrafficPolicy', hasNodePorts || spec.externalIPs !== undefined, 'Cluster'],
    ['allocateLoadBalancerNodePorts', isBalanced, true],
    ['healthCheckNodePort', isBalanced && spec.externalTrafficPolicy === 'Local'],
  ];
  let service = object;
  for (const [field, applies, fallback] of dependent) {
    service = setAt(service, ['spec', field], applies ? (spec[field] ?? fallback) : getAt(desired, ['spec', field]));
  }
  if (hasNodePorts || spec.ports === undefined) return service;
  const ports = listAt(spec, 'ports').map((port) => setAt(port, ['nodePort'], undefined));
  return setAt(service, ['spec', 'ports'], ports);
}
