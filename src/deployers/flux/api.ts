import { getAt, mapAt, stringAt, type JsonMap } from '../../manifest/json.ts';
import { isKind, type KubeObject, type ObjectRef } from '../../manifest/object.ts';
import type { Destination } from '../../units/types.ts';

export const KUSTOMIZE = 'kustomize.toolkit.fluxcd.io';
export const HELM = 'helm.toolkit.fluxcd.io';
export const SOURCE = 'source.toolkit.fluxcd.io';
export const SOURCE_EXTENSIONS = 'source.extensions.fluxcd.io';
export const OPERATOR = 'fluxcd.controlplane.io';

/** The namespace of a bootstrapped Flux, and the name of its own source and Kustomization. */
export const FLUX_SYSTEM = 'flux-system';

export const isKustomization = (object: KubeObject): boolean => isKind(object, KUSTOMIZE, 'Kustomization');
export const isHelmRelease = (object: KubeObject): boolean => isKind(object, HELM, 'HelmRelease');
export const isResourceSet = (object: KubeObject): boolean => isKind(object, OPERATOR, 'ResourceSet');
export const isFluxInstance = (object: KubeObject): boolean => isKind(object, OPERATOR, 'FluxInstance');

export function namespaceOf(object: KubeObject): string {
  return object.metadata.namespace || FLUX_SYSTEM;
}

export function qualifiedName(object: KubeObject): string {
  return `${namespaceOf(object)}/${object.metadata.name}`;
}

export function isSet(root: unknown, ...path: string[]): boolean {
  return getAt(root, path) === true;
}

/** Flux reads its switches from a label or an annotation, in any case. */
export function hasSwitch(object: KubeObject | undefined, key: string, value: string): boolean {
  return ['labels', 'annotations'].some((field) => stringAt(object, 'metadata', field, key)?.toLowerCase() === value);
}

/** A `sourceRef` or the like, whose namespace defaults to that of the object that holds it. */
export function sourceRefOf(reference: JsonMap, holder: KubeObject): ObjectRef {
  return {
    apiVersion: `${SOURCE}/v1`,
    kind: stringAt(reference, 'kind') ?? '',
    namespace: stringAt(reference, 'namespace') || namespaceOf(holder),
    name: stringAt(reference, 'name') ?? '',
  };
}

/** The labels by which a controller records which of its objects deployed another. */
export function ownerLabels(group: string, owner: KubeObject): Record<string, string> {
  return { [`${group}/name`]: owner.metadata.name, [`${group}/namespace`]: namespaceOf(owner) };
}

/** The `namespace/name` that those labels give. */
export function ownerOf(group: string, object: KubeObject): string | undefined {
  const [namespace, name] = ['namespace', 'name'].map((key) => object.metadata.labels?.[`${group}/${key}`]);
  return name && `${namespace}/${name}`;
}

export const RESOURCE_SET = `resourceset.${OPERATOR}`;

/** The kinds of unit, each with the group of the labels that it puts on its objects. */
const owners = [
  { labels: HELM, apiVersion: `${HELM}/v2`, kind: 'HelmRelease' },
  { labels: RESOURCE_SET, apiVersion: `${OPERATOR}/v1`, kind: 'ResourceSet' },
  { labels: KUSTOMIZE, apiVersion: `${KUSTOMIZE}/v1`, kind: 'Kustomization' },
];

/** The unit that deployed an object, by its labels. `kinds` limits which units count. */
export function ownerRefOf(object: KubeObject, kinds?: readonly string[]): ObjectRef | undefined {
  for (const { labels, apiVersion, kind } of owners.filter((one) => kinds?.includes(one.kind) ?? true)) {
    const [namespace, name] = ownerOf(labels, object)?.split('/') ?? [];
    if (name) return { apiVersion, kind, namespace, name };
  }
  return undefined;
}

export function commonMetadataOf(declaration: KubeObject): Record<'labels' | 'annotations', Record<string, string>> {
  const entriesOf = (field: string): Record<string, string> =>
    mapAt(declaration, 'spec', 'commonMetadata', field) as Record<string, string>;
  return { labels: entriesOf('labels'), annotations: entriesOf('annotations') };
}

/** A `kubeConfig` sends objects to another cluster, named after its Secret as Cluster API names them. */
export function destinationOf(declaration: KubeObject): Destination | undefined {
  const kubeConfig = mapAt(declaration, 'spec', 'kubeConfig');
  const name = stringAt(kubeConfig, 'secretRef', 'name') ?? stringAt(kubeConfig, 'configMapRef', 'name');
  return name === undefined ? undefined : { type: 'remote', name: name.replace(/-kubeconfig$/, '') };
}

const timingFields = new Set('interval retryInterval timeout wait healthChecks healthCheckExprs maxHistory'.split(' '));

/** A spec without the fields that only say when to act and how long to wait. */
export function decisiveSpec(object: KubeObject): JsonMap {
  return Object.fromEntries(Object.entries(mapAt(object, 'spec')).filter(([field]) => !timingFields.has(field)));
}
