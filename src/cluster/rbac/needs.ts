import { stringAt } from '../../manifest/json.ts';
import { groupOf, isKind, type KubeObject, type ObjectRef } from '../../manifest/object.ts';
import { isSecret } from '../../manifest/secret.ts';

/** Stands for every namespace that the repository deploys to. No real namespace can have this name. */
export const DEPLOYED = '(deployed)';
export const WHOLE_CLUSTER = '';

/** One kind that planning touches. */
export interface Need {
  group: string;
  kind: string;
  /** A namespace, DEPLOYED or WHOLE_CLUSTER. */
  scope: string;
  verbs: readonly string[];
  /** Only the objects of these names. */
  names?: readonly string[];
  /** Left out where the cluster is seen not to serve the kind. */
  ifServed?: boolean;
}

export const readVerbs = ['get', 'list'];
const dryRunVerbs = ['create', 'patch'];

const workloadKinds = {
  apps: ['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet'],
  batch: ['Job', 'CronJob'],
};

/** What pods and routes refer to, and what limits them. Pods show which labels are really in use. */
const surroundingKinds = {
  '': ['ConfigMap', 'ServiceAccount', 'Service', 'Pod', 'ResourceQuota', 'LimitRange', 'PersistentVolume'],
  policy: ['PodDisruptionBudget'],
  'networking.k8s.io': ['Ingress', 'IngressClass', 'NetworkPolicy'],
  'node.k8s.io': ['RuntimeClass'],
  'scheduling.k8s.io': ['PriorityClass'],
  'storage.k8s.io': ['StorageClass'],
};
const optionalSurroundingKinds = {
  'gateway.networking.k8s.io': ['HTTPRoute', 'GRPCRoute', 'Gateway'],
  'route.openshift.io': ['Route'],
  'keda.sh': ['ScaledObject'],
};
/** Who has rights, and what alters objects. They show that a change leaves a failing unit as it is. */
const governingKinds = {
  'rbac.authorization.k8s.io': ['RoleBinding', 'ClusterRoleBinding'],
  'admissionregistration.k8s.io': ['MutatingWebhookConfiguration', 'MutatingAdmissionPolicy'],
};
/** A host can be taken from any namespace. */
const hostKinds = ['networking.k8s.io Ingress', 'gateway.networking.k8s.io HTTPRoute', 'route.openshift.io Route'];

export type DeployedRef = ObjectRef & { namespace: string };

/** What a plan of these objects reads or dry-runs, whichever controller deploys them. */
export function needsOf(objects: readonly DeployedRef[], crds: readonly KubeObject[]): Need[] {
  const isWorkload = (object: ObjectRef): boolean =>
    Object.entries(workloadKinds).some(([group, kinds]) => kinds.some((kind) => isKind(object, group, kind)));
  const types = new Map(
    objects
      .filter((object) => !isSecret(object))
      .map(({ apiVersion, kind }) => [`${groupOf(apiVersion)} ${kind}`, { group: groupOf(apiVersion), kind }]),
  );

  return [
    // Each kind is allowed in each namespace, so that a change can bring a known kind to a known namespace.
    ...[...types].flatMap(([key, type]) => [
      { ...type, scope: DEPLOYED, verbs: [...readVerbs, ...dryRunVerbs] },
      ...(hostKinds.includes(key) ? [{ ...type, scope: WHOLE_CLUSTER, verbs: ['list'] }] : []),
    ]),
    ...needsBeside(objects.filter(isSecret), 'Secret', ['get', ...dryRunVerbs]),

    ...reads({ '': ['Namespace'], 'apiextensions.k8s.io': ['CustomResourceDefinition'] }, WHOLE_CLUSTER),
    // What a deletion would take along, who owns `replicas`, and who uses a changed ConfigMap.
    ...reads({ '': ['PersistentVolumeClaim'], autoscaling: ['HorizontalPodAutoscaler'], ...workloadKinds }, DEPLOYED),
    ...reads(surroundingKinds, DEPLOYED),
    ...reads(optionalSurroundingKinds, DEPLOYED).map((need) => ({ ...need, ifServed: true })),
    ...readsIfServed(governingKinds).map((need) => ({ ...need, verbs: ['list'] })),
    ...crds.map((crd) => ({
      group: stringAt(crd, 'spec', 'group') ?? '',
      kind: stringAt(crd, 'spec', 'names', 'kind') ?? '',
      scope: WHOLE_CLUSTER,
      verbs: ['list'],
    })),
    // Only a Pod gets the server's verdict on pods.
    ...(objects.some(isWorkload) ? [{ group: '', kind: 'Pod', scope: DEPLOYED, verbs: ['create'] }] : []),
  ];
}

/** Exempt from admission, yet safe to create: the server answers the question and stores nothing. */
export const accessReview = { group: 'authorization.k8s.io', kind: 'SubjectAccessReview' };

/** A core kind, in each namespace that holds one of these objects. */
export function needsBeside(objects: readonly DeployedRef[], kind: string, verbs: string[]): Need[] {
  return [...new Set(objects.map(({ namespace }) => namespace))].map((scope) => ({ group: '', kind, scope, verbs }));
}

/** For a controller's own objects. They say how things are applied, even where the repository does not hold them. */
export function readsIfServed(kindsByGroup: Record<string, string[]>): Need[] {
  return reads(kindsByGroup, WHOLE_CLUSTER).map((need) => ({ ...need, ifServed: true }));
}

function reads(kinds: Record<string, string[]>, scope: string): Need[] {
  return Object.entries(kinds).flatMap(([group, list]) =>
    list.map((kind) => ({ group, kind, scope, verbs: readVerbs })),
  );
}
