import { stringAt } from '../../manifest/json.ts';
import { groupOf, isKind, type KubeObject, type ObjectRef } from '../../manifest/object.ts';
import { groupBy } from '../../runtime/memo.ts';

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

const argoGroup = 'argoproj.io';
const workloadKinds = {
  apps: ['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet'],
  batch: ['Job', 'CronJob'],
};

/** The controllers' own objects. They say how things are applied, even where the repository does not hold them. */
const controllerKinds = {
  [argoGroup]: ['Application', 'ApplicationSet', 'AppProject'],
  'kustomize.toolkit.fluxcd.io': ['Kustomization'],
  'helm.toolkit.fluxcd.io': ['HelmRelease'],
  'source.toolkit.fluxcd.io': [
    'GitRepository',
    'OCIRepository',
    'HelmRepository',
    'HelmChart',
    'Bucket',
    'ExternalArtifact',
  ],
  'source.extensions.fluxcd.io': ['ArtifactGenerator'],
  'fluxcd.controlplane.io': ['FluxInstance', 'ResourceSet', 'ResourceSetInputProvider'],
};

/** Everything that a plan of these objects reads or dry-runs. Each object has its namespace filled in. */
export function needsOf(objects: readonly (ObjectRef & { namespace: string })[], crds: readonly KubeObject[]): Need[] {
  const isSecret = (object: ObjectRef): boolean => isKind(object, '', 'Secret');
  const isFlux = ({ apiVersion }: ObjectRef): boolean => /fluxcd\.(io|controlplane\.io)$/.test(groupOf(apiVersion));
  const isApplicationSet = (object: ObjectRef): boolean => isKind(object, argoGroup, 'ApplicationSet');
  const isWorkload = (object: ObjectRef): boolean =>
    Object.entries(workloadKinds).some(([group, kinds]) => kinds.some((kind) => isKind(object, group, kind)));
  const beside = (test: (object: ObjectRef) => boolean, kind: string, verbs: string[]): Need[] =>
    [...new Set(objects.filter(test).map(({ namespace }) => namespace))].map((scope) => ({
      group: '',
      kind,
      scope,
      verbs,
    }));
  const types = groupBy(objects, ({ apiVersion, kind }) => `${groupOf(apiVersion)} ${kind}`).keys();

  return [
    // Each kind is allowed in each namespace, so that a change can bring a known kind to a known namespace.
    ...[...types].flatMap((type) => {
      const [group = '', kind = ''] = type.split(' ');
      return type === ' Secret' ? [] : [{ group, kind, scope: DEPLOYED, verbs: [...readVerbs, ...dryRunVerbs] }];
    }),
    ...beside(isSecret, 'Secret', ['get', ...dryRunVerbs]),

    ...reads({ '': ['Namespace'], 'apiextensions.k8s.io': ['CustomResourceDefinition'] }, WHOLE_CLUSTER),
    // What a deletion would take along, who owns `replicas`, and who uses a changed ConfigMap.
    ...reads({ '': ['PersistentVolumeClaim'], autoscaling: ['HorizontalPodAutoscaler'], ...workloadKinds }, DEPLOYED),
    ...crds.map((crd) => ({
      group: stringAt(crd, 'spec', 'group') ?? '',
      kind: stringAt(crd, 'spec', 'names', 'kind') ?? '',
      scope: WHOLE_CLUSTER,
      verbs: ['list'],
    })),
    // Only a Pod gets the server's verdict on Pod Security.
    ...(objects.some(isWorkload) ? [{ group: '', kind: 'Pod', scope: DEPLOYED, verbs: ['create'] }] : []),

    ...reads(controllerKinds, WHOLE_CLUSTER).map((need) => ({ ...need, ifServed: true })),
    { group: '', kind: 'ConfigMap', scope: WHOLE_CLUSTER, verbs: readVerbs, names: ['argocd-cm'] },
    {
      group: 'apps',
      kind: 'Deployment',
      scope: WHOLE_CLUSTER,
      verbs: ['get'],
      names: ['helm-controller', 'kustomize-controller'],
    },
    // Flux's substituteFrom and valuesFrom, and the Secrets that register Argo CD's clusters.
    ...beside(isFlux, 'ConfigMap', readVerbs),
    ...beside(isFlux, 'Secret', ['get']),
    ...beside(isApplicationSet, 'Secret', readVerbs),
    // Asks what the ServiceAccount that Flux impersonates may do.
    ...(objects.some(isFlux) ? [{ ...accessReview, scope: WHOLE_CLUSTER, verbs: ['create'] }] : []),
  ];
}

/** Exempt from admission, yet safe to create: the server answers the question and stores nothing. */
export const accessReview = { group: 'authorization.k8s.io', kind: 'SubjectAccessReview' };

function reads(kinds: Record<string, string[]>, scope: string): Need[] {
  return Object.entries(kinds).flatMap(([group, list]) =>
    list.map((kind) => ({ group, kind, scope, verbs: readVerbs })),
  );
}
