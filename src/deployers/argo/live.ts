import { presentObject } from '../../cluster/live-read.ts';
import type { Cluster } from '../../cluster/types.ts';
import { stringAt, stringsAt, type JsonMap } from '../../manifest/json.ts';
import { refOf, type KubeObject, type ObjectRef } from '../../manifest/object.ts';
import { mapsAt, namespaceOf, sourcesOf } from './spec.ts';

/** An Application or ApplicationSet as the cluster holds it, if it can be read. */
export async function readLive(cluster: Cluster | undefined, declaration: KubeObject): Promise<KubeObject | undefined> {
  const ref = { ...refOf(declaration), namespace: namespaceOf(declaration) };
  const [read] = (await cluster?.read([ref]).catch(() => undefined)) ?? [];
  return presentObject(read);
}

/** What the last comparison found to be an Application's. A mere copy of one of its objects has no sync status. */
export function recordedObjects(live: KubeObject | undefined): ObjectRef[] {
  return mapsAt(live, 'status', 'resources')
    .filter(({ hook, status }) => !hook && status)
    .map(recordedRef);
}

/** No sync prunes a hook, but it goes with its Application. */
export function recordedHooks(live: KubeObject | undefined): ObjectRef[] {
  return mapsAt(live, 'status', 'resources')
    .filter(({ hook }) => hook)
    .map(recordedRef);
}

export function recordedRef({ group, version, kind, namespace, name }: JsonMap): ObjectRef {
  return {
    apiVersion: group ? `${group}/${version}` : String(version),
    kind: String(kind),
    namespace: namespace ? String(namespace) : undefined,
    name: String(name),
  };
}

/** Whether the last comparison has succeeded, and found the object in the Application's sources. */
export function isStillRendered({ kind, metadata }: KubeObject, live: KubeObject | undefined): boolean {
  return (
    ['Synced', 'OutOfSync'].includes(stringAt(live, 'status', 'sync', 'status') ?? '') &&
    !mapsAt(live, 'status', 'resources').some(
      (one) => one.requiresPruning && one.kind === kind && one.name === metadata.name,
    )
  );
}

/** A plugin can claim a directory by its files, which only the live Application's status reveals. */
export function isClaimedByPlugin(source: JsonMap, live: KubeObject | undefined): boolean {
  if (!live || (source.helm ?? source.kustomize ?? source.directory)) return false;
  const types = [stringAt(live, 'status', 'sourceType') || [], stringsAt(live, 'status', 'sourceTypes')].flat();
  const claimed = sourcesOf(live).filter(({ plugin }, index) => types[index] === 'Plugin' && !plugin);
  return claimed.some(({ path }) => path === source.path);
}

/** The name of the ApplicationSet that made an Application. */
export function owningSet(live: KubeObject): string | undefined {
  const owner = mapsAt(live, 'metadata', 'ownerReferences').find(({ kind }) => kind === 'ApplicationSet');
  return stringAt(owner, 'name');
}

/** A live Application or ApplicationSet without what the server and the controller add. */
export function asDeclared({ apiVersion, kind, metadata, spec }: KubeObject): KubeObject {
  const { name, namespace, labels, annotations, finalizers } = metadata;
  const present = Object.entries({ namespace, labels, annotations, finalizers }).filter(([, value]) => value);
  return { apiVersion, kind, metadata: { name, ...Object.fromEntries(present) }, spec };
}
