import { presentObject } from '../../cluster/live-read.ts';
import type { Cluster } from '../../cluster/types.ts';
import { isBuiltIn } from '../../manifest/built-in.ts';
import { getAt, listAt, stringAt, stringsAt, toJson, type Json } from '../../manifest/json.ts';
import { objectKey, refKey, type KubeObject } from '../../manifest/object.ts';
import { isSecret } from '../../manifest/secret.ts';
import { podSpecOf } from '../../manifest/workload.ts';
import type { PredictionContext } from '../context.ts';
import { referencesOf } from '../impact/references.ts';
import type { ObjectChange } from '../object/change.ts';

const RBAC = 'rbac.authorization.k8s.io';
const workloadKinds = [
  ...['Deployment', 'StatefulSet', 'DaemonSet'].map((kind) => ({ group: 'apps', kind })),
  { group: 'batch', kind: 'CronJob' },
  { group: '', kind: 'Pod' },
];
/** They act only on the pods of their own namespace. */
const podsOwnKinds =
  /^(ConfigMap|Service|ServiceAccount|Ingress|NetworkPolicy|HorizontalPodAutoscaler|PodDisruptionBudget)$/;
const deployersMark =
  /^((app|kubectl)\.kubernetes\.io|(meta\.)?helm\.sh|(kustomize|helm)\.toolkit\.fluxcd\.io)\/|^argocd\.argoproj\.io\/(tracking-id|instance|sync-)/;

/**
 * Whether the cluster shows that a change, with the `hooks` that it runs, reaches only pods that may at most read from
 * the API. Those may serve others, but can write no object. `beside` is what the same sync writes.
 */
export async function staysAmongApps(
  change: ObjectChange,
  { hooks, beside }: { hooks: readonly KubeObject[]; beside: readonly KubeObject[] },
  cluster: Cluster,
  context: PredictionContext,
): Promise<boolean> {
  const { object, live } = change;
  const namespace = appNamespaceOf(object);
  // A hook may bring its own rights along.
  if (!namespace || !hooks.every((hook) => podSpecOf(hook) ?? podsOwnKinds.test(hook.kind))) return false;
  const reached = podSpecOf(object)
    ? [object, ...(live ? [live] : [])]
    : await podsReachedBy(change, beside, namespace, cluster, context);
  if (!reached) return false;
  const mayWrite = [...reached, ...hooks.filter(podSpecOf)].map(
    async (one) =>
      reachesNode(one) ||
      (await mayWriteObjects(one.metadata.namespace ?? namespace, accountOf(one), cluster, context)),
  );
  return !(await Promise.all(mayWrite)).includes(true);
}

/** Undefined if more than the pods of its namespace may notice the change. */
async function podsReachedBy(
  { object, live, action }: ObjectChange,
  beside: readonly KubeObject[],
  namespace: string,
  cluster: Cluster,
  context: PredictionContext,
): Promise<KubeObject[] | undefined> {
  // A claim that goes may take its volume along.
  const isKeptClaim = object.kind === 'PersistentVolumeClaim' && ['create', 'update'].includes(action);
  if (isKeptClaim || podsOwnKinds.test(object.kind)) return workloadsIn(namespace, cluster, context);
  if (![object, live ?? object].every(isPlainSecret)) return undefined;
  // One that no pod reads is there for some controller.
  const running = await workloadsIn(namespace, cluster, context);
  const workloads = running?.concat(beside.filter((one) => podSpecOf(one) && one.metadata.namespace === namespace));
  const reads = (one: KubeObject): boolean => referencesOf(one).some(({ to }) => refKey(to) === objectKey(object));
  return workloads?.some(reads) ? workloads : undefined;
}

/** Controllers find the Secrets that are meant for them by their type, or by a mark under their own domain. */
function isPlainSecret(object: KubeObject): boolean {
  const { labels, annotations } = object.metadata;
  const isOpaque = isSecret(object) && (stringAt(object, 'type') ?? 'Opaque') === 'Opaque';
  return (
    isOpaque && Object.keys({ ...labels, ...annotations }).every((key) => !key.includes('/') || deployersMark.test(key))
  );
}

/** Undefined unless it is a built-in object among applications. */
export function appNamespaceOf(object: KubeObject): string | undefined {
  const { namespace } = object.metadata;
  // CoreDNS, a mesh or a CNI lives there, and a managed one may run outside the cluster.
  return namespace && !namespace.endsWith('-system') && isBuiltIn(object) ? namespace : undefined;
}

/** Undefined if any of them may not be listed. */
export async function workloadsIn(
  namespace: string,
  cluster: Cluster,
  context: PredictionContext,
): Promise<KubeObject[] | undefined> {
  const lists = await Promise.all(workloadKinds.map((kind) => context.list(cluster, { ...kind, namespace })));
  return lists.includes(undefined) ? undefined : lists.flatMap((list) => list ?? []);
}

export async function mayHaveRights(
  namespace: string,
  account: string,
  cluster: Cluster,
  context: PredictionContext,
): Promise<boolean> {
  return (await bindingsOf(namespace, account, cluster, context))?.length !== 0;
}

/** A role that may not be read may grant anything, and so may one that others add to. */
async function mayWriteObjects(
  namespace: string,
  account: string,
  cluster: Cluster,
  context: PredictionContext,
): Promise<boolean> {
  const bindings = await bindingsOf(namespace, account, cluster, context);
  const writing = bindings?.map(async (binding) => {
    const [kind = '', name = ''] = ['kind', 'name'].map((key) => stringAt(binding, 'roleRef', key));
    const ref = {
      apiVersion: `${RBAC}/v1`,
      kind,
      name,
      namespace: kind === 'Role' ? binding.metadata.namespace : undefined,
    };
    const role = presentObject(await context.read(cluster, ref));
    return !role || role.aggregationRule !== undefined || !listAt(role, 'rules').every(onlyReads);
  });
  return !writing || (await Promise.all(writing)).includes(true);
}

/** A Secret may hold another's token, and a `get` on a subresource such as `pods/exec` runs commands. */
function onlyReads(rule: Json): boolean {
  return (
    stringsAt(rule, 'verbs').every((verb) => ['get', 'list', 'watch'].includes(verb)) &&
    !stringsAt(rule, 'resources').some((resource) => /^secrets$|\*|\/(?!status$)/.test(resource))
  );
}

/** Undefined if they may not be listed. */
async function bindingsOf(
  namespace: string,
  account: string,
  cluster: Cluster,
  context: PredictionContext,
): Promise<KubeObject[] | undefined> {
  const lists = await Promise.all(
    ['RoleBinding', 'ClusterRoleBinding'].map((kind) => context.list(cluster, { group: RBAC, kind })),
  );
  if (lists.includes(undefined)) return undefined;
  return lists.flatMap((list) => list ?? []).filter((binding) => binds(binding, namespace, account));
}

export function accountOf(workload: KubeObject): string {
  const pod = podSpecOf(workload);
  return stringAt(pod, 'serviceAccountName') || stringAt(pod, 'serviceAccount') || 'default';
}

export function reachesNode(workload: KubeObject): boolean {
  const pod = podSpecOf(workload);
  return (
    listAt(pod, 'volumes').some((volume) => getAt(volume, ['hostPath'])) ||
    /"(host(Network|PID|Port)|privileged)":(true|[1-9])/.test(toJson(pod))
  );
}

/** Kubernetes' own bindings let every account look at the API, and no more. */
function binds(binding: KubeObject, namespace: string, account: string): boolean {
  if (binding.metadata.labels?.['kubernetes.io/bootstrapping'] === 'rbac-defaults') return false;
  const names = [
    `system:serviceaccount:${namespace}:${account}`,
    `system:serviceaccounts:${namespace}`,
    'system:serviceaccounts',
    'system:authenticated',
  ];
  return listAt(binding, 'subjects').some((subject) => {
    const name = stringAt(subject, 'name') ?? '';
    if (stringAt(subject, 'kind') !== 'ServiceAccount') return names.includes(name);
    return name === account && (stringAt(subject, 'namespace') || binding.metadata.namespace) === namespace;
  });
}
