// An edit that may alter a cluster Secret is either followed exactly, or leaves the sets that read clusters unchecked.
import { deepEqual, isMap, toJson, type Json } from '../../../manifest/json.ts';
import { describeRef, isKind, type KubeObject } from '../../../manifest/object.ts';
import { withoutSchedule } from '../../../manifest/secret-makers.ts';
import { CLUSTER_EDIT_UNFOLLOWED } from '../../../plan/codes.ts';
import { gap, type Diagnostic } from '../../../runtime/diagnostic.ts';
import { digestOf } from '../../../runtime/hash.ts';
import { listed, quoted } from '../../../runtime/text.ts';
import type { EditedObject, Edits, Side } from '../../../units/types.ts';
import type { FoundObject, RepositoryIndex } from '../repository-index.ts';
import { hasClusterLabel, mentionsLabel } from './cluster-sources.ts';
import { makesClusterSecret } from './made-clusters.ts';

function editsWhere({ base, head }: Edits, isKept: (edit: EditedObject) => boolean): Edits {
  return { base: base.filter(isKept), head: head.filter(isKept) };
}

/** Edits to the cluster Secrets in Argo CD's namespace, to their known makers there, and to anything else. */
export function sortedEdits(edits: Edits, namespace: string): Record<'direct' | 'makers' | 'others', Edits> {
  const sortOf = ({ object, isPassing }: EditedObject): string => {
    if (isPassing || (object.metadata.namespace ?? namespace) !== namespace) return 'others';
    if (hasClusterLabel(object)) return 'direct';
    return makesClusterSecret(object) ? 'makers' : 'others';
  };
  const of = (sort: string): Edits => editsWhere(edits, (edit) => sortOf(edit) === sort);
  return { direct: of('direct'), makers: of('makers'), others: of('others') };
}

/** Objects that show where an instance of Argo CD runs. */
export async function signsOfInstances(index: RepositoryIndex): Promise<FoundObject[]> {
  const found = await Promise.all(['ApplicationSet', 'argocd-cm'].map((word) => index.objectsMentioning(word)));
  return found
    .flat()
    .filter(({ object }) => isKind(object, 'argoproj.io', 'ApplicationSet') || object.metadata.name === 'argocd-cm');
}

/** Those of the edits to other objects that may reach a cluster Secret. `instances` are namespaces with an Argo CD. */
export function unfollowedAmong(others: Edits, instances: readonly (string | undefined)[]): EditedObject[] {
  const isForAnotherInstance = (object: KubeObject): boolean =>
    (hasClusterLabel(object) || makesClusterSecret(object)) &&
    instances.includes(object.metadata.namespace) &&
    !/reflector|replicat|kubed/.test(toJson(object));
  // A unit that takes its values from it is rendered with them, and its objects are judged.
  const edits = editsWhere(others, ({ object, isReferredTo }) => {
    return !(isReferredTo && !hasClusterLabel(object)) && !isForAnotherInstance(object);
  });
  return [...alteredOn(edits.head, edits.base, essenceOf), ...alteredOn(edits.base, edits.head, essenceOf)];
}

/** The cluster Secrets that a replicator starts to fill from another source. */
export function refilledAmong({ base, head }: Edits): EditedObject[] {
  const sourceOf = ({ metadata }: KubeObject): string[] =>
    Object.entries(metadata.annotations ?? {}).flatMap(([key, value]) =>
      /\/(replicate-from|reflects)$/.test(key) ? [metadata.name, value] : [],
    );
  return alteredOn(head, base, sourceOf).filter(({ object }) => sourceOf(object).length > 0);
}

export function unfollowedNote(edits: readonly EditedObject[], { tree, otherTree }: Side): Diagnostic | undefined {
  if (edits.length === 0) return undefined;
  const objects = [
    ...new Set(edits.map(({ object }) => describeRef({ ...object.metadata, kind: object.kind }))),
  ].sort();
  const message =
    `The change to ${listed(objects.map(quoted))} may add, remove or relabel a cluster, and the set may then delete Applications. ` +
    "Check by hand that the set's clusters keep their names, servers and labels, and accept this finding.";
  // So that an acceptance lapses with the next edit. The objects themselves may hold secrets.
  const files = [...new Set(edits.flatMap(({ inputs }) => inputs))]
    .filter((file) => tree.fingerprint([file]) !== otherTree.fingerprint([file]))
    .sort();
  return gap(CLUSTER_EDIT_UNFOLLOWED, message, { objects, edit: digestOf(tree.fingerprint(files)) });
}

function alteredOn(own: EditedObject[], other: EditedObject[], partOf: (object: KubeObject) => Json): EditedObject[] {
  const parts = other.map(({ object }) => partOf(object));
  return own.filter(({ object }) => !parts.some((part) => deepEqual(part, partOf(object))));
}

/** An object without what plainly has no bearing on a Secret that is made from it. */
function essenceOf(object: KubeObject): Json {
  const { apiVersion: _version, metadata, status: _status, sops: _sops, ...rest } = object;
  const { name, namespace = '', labels = {}, annotations = {} } = metadata;
  // If the label is among its own, it may pass on the others too.
  const passedOn = mentionsLabel(metadata) ? [labels, withoutSyncSettings(annotations)] : [];
  // A generator sees no credentials.
  const contents = hasClusterLabel(object) ? [rest.data, rest.stringData].map(withoutCredentials) : (rest as Json);
  return [name, namespace, passedOn, withoutSizing(withoutSchedule(contents))];
}

function withoutSyncSettings(annotations: Record<string, string>): Json {
  return Object.fromEntries(Object.entries(annotations).filter(([key]) => !key.startsWith('argocd.argoproj.io/')));
}

function withoutCredentials(data: Json | undefined): Json {
  const { config: _credentials, ...rest } = isMap(data) ? data : { config: null };
  return rest;
}

/** A workload that names the label is judged by what it is told to do, and not by its version or size. */
function withoutSizing(value: Json): Json {
  if (Array.isArray(value)) return value.map(withoutSizing);
  if (!isMap(value)) return value;
  const isContainer = 'image' in value && 'name' in value;
  const ignored = isContainer ? ['image', 'resources'] : 'template' in value && 'selector' in value ? ['replicas'] : [];
  const kept = Object.entries(value).filter(([key]) => !ignored.includes(key));
  return Object.fromEntries(kept.map(([key, item]) => [key, key === 'labels' ? item : withoutSizing(item ?? null)]));
}
