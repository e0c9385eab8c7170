import { builtInClusterKinds, isBuiltIn } from './built-in.ts';
import { getAt, listAt, stringAt, type Json } from './json.ts';
import { groupOf, isKind, type KubeObject } from './object.ts';

// Of widespread operators, whose CRDs are seldom in git.
const groupsOfClusterKinds = new Map([
  ['CiliumClusterwideNetworkPolicy', ['cilium.io']],
  ['ClusterExternalSecret', ['external-secrets.io']],
  ['ClusterIssuer', ['cert-manager.io']],
  ['ClusterPolicy', ['kyverno.io', 'nvidia.com']],
  ['ClusterSecretStore', ['external-secrets.io']],
  ['ConstraintTemplate', ['templates.gatekeeper.sh']],
  ['GatewayClass', ['gateway.networking.k8s.io']],
  ['VolumeSnapshotClass', ['snapshot.storage.k8s.io']],
]);
// Gatekeeper makes a kind here for each ConstraintTemplate, so no CRD of theirs is ever written down.
const constraintsGroup = 'constraints.gatekeeper.sh';

export type KindScope = 'Namespaced' | 'Cluster';

/** Crossplane makes a CRD from each object of this kind. */
export const COMPOSITE_DEFINITION = 'CompositeResourceDefinition';

/** Kinds of different groups may share a name, as Longhorn's namespaced `Node` does with the built-in one. */
export function isKnownClusterScoped(object: { apiVersion: string; kind: string }): boolean {
  if (isBuiltIn(object)) return builtInClusterKinds.has(object.kind);
  const group = groupOf(object.apiVersion);
  return group === constraintsGroup || (groupsOfClusterKinds.get(object.kind)?.includes(group) ?? false);
}

/** The scope that a CRD or a composite definition gives its kind. Undefined for any other object. */
export function scopeDefinedBy(definition: Json): KindScope | undefined {
  const kind = stringAt(definition, 'kind');
  if (kind !== 'CustomResourceDefinition' && kind !== COMPOSITE_DEFINITION) return undefined;
  const isLegacy = stringAt(definition, 'apiVersion') === 'apiextensions.crossplane.io/v1';
  const scope = stringAt(definition, 'spec', 'scope') ?? (isLegacy ? 'LegacyCluster' : 'Namespaced');
  return scope === 'Cluster' || scope === 'LegacyCluster' ? 'Cluster' : 'Namespaced';
}

/** The best answer when neither a cluster nor a CRD says whether a kind is namespaced. */
export function guessNamespaced(kind: string): boolean {
  return !builtInClusterKinds.has(kind) && !groupsOfClusterKinds.has(kind) && !/^Cluster[A-Z]/.test(kind);
}

export function isCrd(object: { apiVersion: string; kind: string }): boolean {
  return isKind(object, 'apiextensions.k8s.io', 'CustomResourceDefinition');
}

export function crdDefines(crd: KubeObject, object: { apiVersion: string; kind: string }): boolean {
  return (
    stringAt(crd, 'spec', 'group') === groupOf(object.apiVersion) &&
    stringAt(crd, 'spec', 'names', 'kind') === object.kind
  );
}

/** `group/version` and `group/version/Kind` for each version that a CRD serves, as Helm's capabilities list them. */
export function apisServedBy(crd: KubeObject): string[] {
  const served = listAt(crd, 'spec', 'versions').filter((version) => getAt(version, ['served']) !== false);
  return served.flatMap((version) => {
    const apiVersion = `${stringAt(crd, 'spec', 'group')}/${stringAt(version, 'name')}`;
    return [apiVersion, `${apiVersion}/${stringAt(crd, 'spec', 'names', 'kind')}`];
  });
}
