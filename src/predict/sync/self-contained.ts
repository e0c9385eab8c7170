import type { Cluster } from '../../cluster/types.ts';
import { isBuiltIn } from '../../manifest/built-in.ts';
import { getAt, listAt, mapAt, stringAt, toJson, type Json } from '../../manifest/json.ts';
import { isKind, objectKey, refKey, type KubeObject } from '../../manifest/object.ts';
import { podSpecOf, podTemplatePath } from '../../manifest/workload.ts';
import type { PredictionContext } from '../context.ts';
import { referencesOf } from '../impact/references.ts';
import { editsOnlyMetadata, type ObjectChange } from '../object/change.ts';

const RBAC = 'rbac.authorization.k8s.io';
const workloadKinds = [
  ...['Deployment', 'StatefulSet', 'DaemonSet'].map((kind) => ({ group: 'apps', kind })),
  { group: 'batch', kind: 'CronJob' },
  { group: '', kind: 'Pod' },
];
/** Such an edit may make room under a quota, or on a node. */
const resizing = /\b(replicas|resources|parallelism|suspend)\b/;

/** Undefined if any of them may not be listed. */
type ListAll = (...kinds: { group: string; kind: string }[]) => Promise<KubeObject[] | undefined>;

/**
 * Whether the cluster shows that a change ends with its own object: a ConfigMap that nothing can read, a workload's
 * labels, or a new version of pods that serve nobody and can write nothing. What may not be listed shows nothing.
 */
export async function isSelfContained(
  change: ObjectChange,
  cluster: Cluster,
  context: PredictionContext,
): Promise<boolean> {
  const { object, live, action, fields } = change;
  const { namespace } = object.metadata;
  // CoreDNS, a mesh or a CNI lives there, and a managed one may run outside the cluster.
  if (!namespace || namespace.endsWith('-system') || !isBuiltIn(object)) return false;
  const listAll: ListAll = async (...kinds) => {
    const lists = await Promise.all(
      kinds.map((kind) => context.list(cluster, kind.group === RBAC ? kind : { ...kind, namespace })),
    );
    return lists.includes(undefined) ? undefined : lists.flatMap((list) => list ?? []);
  };
  const hasNoRights = async (): Promise<boolean> => {
    const bindings = await listAll({ group: RBAC, kind: 'RoleBinding' }, { group: RBAC, kind: 'ClusterRoleBinding' });
    return bindings?.every((binding) => !bindsDefaultAccount(binding, namespace)) ?? false;
  };

  if (isKind(object, '', 'ConfigMap')) {
    const workloads = await listAll(...workloadKinds);
    const mayRead = (workload: KubeObject): boolean =>
      hasAccount(workload) || referencesOf(workload).some(({ to }) => refKey(to) === objectKey(object));
    return workloads !== undefined && !workloads.some(mayRead) && hasNoRights();
  }
  if (action !== 'update' || !live || !podSpecOf(object)) return false;
  if (editsOnlyMetadata(change)) return true;
  if (fields.some(({ path }) => resizing.test(path.join('.'))) || [live, object].some(reachesOut)) return false;
  const services = await listAll({ group: '', kind: 'Service' });
  const isServer = (service: KubeObject): boolean => selects(service, live) || selects(service, object);
  return services !== undefined && !services.some(isServer) && hasNoRights();
}

export function hasAccount(object: KubeObject): boolean {
  const pod = podSpecOf(object);
  return (stringAt(pod, 'serviceAccountName') || stringAt(pod, 'serviceAccount') || 'default') !== 'default';
}

/** Its pods have a login, a volume that others may share, or a way to their node. */
function reachesOut(workload: KubeObject): boolean {
  const pod = podSpecOf(workload);
  const isPrivate = (volume: Json): boolean =>
    ['configMap', 'emptyDir', 'downwardAPI'].some((type) => getAt(volume, [type]));
  return (
    hasAccount(workload) ||
    !listAt(pod, 'volumes').every(isPrivate) ||
    /"(host(Network|PID|Port)|privileged)":(true|[1-9])|"secret(Key)?Ref":/.test(toJson(pod))
  );
}

function selects(service: KubeObject, workload: KubeObject): boolean {
  const selector = Object.entries(mapAt(service, 'spec', 'selector'));
  const labels = mapAt(workload, ...(podTemplatePath(workload) ?? []), 'metadata', 'labels');
  return selector.length > 0 && selector.every(([key, value]) => labels[key] === value);
}

/** Kubernetes' own bindings let every account look at the API, and no more. */
function bindsDefaultAccount(binding: KubeObject, namespace: string): boolean {
  if (binding.metadata.labels?.['kubernetes.io/bootstrapping'] === 'rbac-defaults') return false;
  const names = [
    `system:serviceaccount:${namespace}:default`,
    `system:serviceaccounts:${namespace}`,
    'system:serviceaccounts',
    'system:authenticated',
  ];
  return listAt(binding, 'subjects').some((subject) => {
    const name = stringAt(subject, 'name') ?? '';
    if (stringAt(subject, 'kind') !== 'ServiceAccount') return names.includes(name);
    return name === 'default' && (stringAt(subject, 'namespace') || binding.metadata.namespace) === namespace;
  });
}
