import type { Cluster } from '../../../cluster/types.ts';
import type { ClusterConfig } from '../../../config/schema.ts';
import { deepEqual, stringAt, toJson } from '../../../manifest/json.ts';
import { emptyObject, LAST_APPLIED, refOf, type KubeObject } from '../../../manifest/object.ts';
import { decodeBase64, isSecret } from '../../../manifest/secret.ts';
import type { Diagnostic } from '../../../runtime/diagnostic.ts';
import { groupBy } from '../../../runtime/memo.ts';
import { compareText } from '../../../runtime/text.ts';
import { isPlaceholder } from '../../../secrets/sops.ts';
import type { InterimObject } from '../../../units/pair.ts';
import type { FoundObject, RepositoryIndex } from '../repository-index.ts';
import { IN_CLUSTER } from '../spec.ts';

export const SECRET_TYPE = 'argocd.argoproj.io/secret-type';

/** The public part of one of Argo CD's cluster Secrets. */
export interface RegisteredCluster {
  name: string;
  server: string;
  project: string;
  labels: Record<string, string>;
  annotations: Record<string, string>;
  /** The values of those annotations that only the cluster holds. */
  liveValues?: string[];
}

export interface RegisteredClusters {
  clusters: RegisteredCluster[];
  /** False unless the cluster or the configuration lists them. The repository's Secrets, or guesses, may be only some. */
  isComplete: boolean;
  /** The repository's files that register some. */
  files: string[];
  /** A secret had a part in what a generator sees of them. */
  holdSecrets?: boolean;
  /** Those that the change edits or removes, as they were. */
  former?: RegisteredCluster[];
  /** Those that it edits or adds, as they will be. */
  edited?: RegisteredCluster[];
  /** Names the edits that may alter them in ways that are not known. */
  unfollowed?: Diagnostic;
}

/** A cluster Secret that the repository holds or renders. */
export interface DeclaredSecret {
  object: KubeObject;
  files: readonly string[];
  liveValues?: string[];
  /** It is as written, and the change leaves its file alone. */
  isUnedited?: boolean;
}

export function liveClusters(cluster: Cluster, namespace: string): Promise<KubeObject[]> {
  return cluster.list({ group: '', kind: 'Secret', namespace, labelSelector: `${SECRET_TYPE}=cluster` });
}

export async function declaredClusters(index: RepositoryIndex): Promise<FoundObject[]> {
  return (await index.objectsMentioning(SECRET_TYPE)).filter(({ object }) => isClusterSecret(object));
}

/** The clusters in Argo CD's Secrets, updated by those that the repository declares, and filled in from the configuration. */
export function registeredClusters(sources: {
  live: KubeObject[] | undefined;
  declared: DeclaredSecret[];
  inBase: DeclaredSecret[];
  /** What a backlog does to some of the Secrets. It counts before git and the cluster. */
  waiting?: readonly InterimObject[];
  configured: readonly ClusterConfig[];
}): RegisteredClusters {
  const { live, declared, inBase, waiting = [], configured } = sources;
  const isWaiting = ({ metadata }: KubeObject): boolean => waiting.some(({ ref }) => ref.name === metadata.name);
  // What the repository declares, or declared until this change, it decides.
  const governed = new Set([...declared, ...inBase].map(({ object }) => object.metadata.name));
  const onlyLive = [
    ...(live ?? []).filter((secret) => !governed.has(secret.metadata.name) && !isWaiting(secret)),
    ...waiting.flatMap(({ object }) => (object && isClusterSecret(object) ? object : [])),
  ];
  const liveByName = new Map(live?.map((secret) => [secret.metadata.name, secret]));
  const baseByName = new Map(inBase.map(({ object }) => [object.metadata.name, object]));
  const inForce = ({ object, liveValues, isUnedited }: DeclaredSecret): RegisteredCluster => {
    const applied = liveByName.get(object.metadata.name);
    const own = { ...clusterIn(object), liveValues };
    if (!applied) return own;
    if (isUnedited) return asApplied(own, clusterIn(applied));
    return withKept(own, clusterIn(applied), baseByName.get(object.metadata.name));
  };
  const clusters = withoutCopies(liveByName, [
    ...onlyLive.map((secret) => {
      const cluster = clusterIn(secret);
      return { secret, cluster: { ...cluster, liveValues: Object.values(cluster.annotations) } };
    }),
    ...declared.flatMap((one) => (isWaiting(one.object) ? [] : { secret: one.object, cluster: inForce(one) })),
  ]);
  const described = configured.filter(({ server, labels, annotations }) => server || labels || annotations);
  for (const entry of described) {
    const cluster = withConfiguration(entry, clusters);
    const at = clusters.findIndex(({ name }) => name === cluster.name);
    clusters[at === -1 ? clusters.length : at] = cluster;
  }
  return {
    clusters: clusters.sort((a, b) => compareText(a.name, b.name)),
    isComplete: live !== undefined || (described.length > 0 && !configured.some(({ inferred }) => inferred)),
    files: declared.flatMap(({ files }) => files),
  };
}

/**
 * Keeps the last of a cluster's versions. Two Secrets may give one name to different servers or projects, and are then
 * two clusters. So are any two that are `live`.
 */
function withoutCopies(
  live: ReadonlyMap<string, unknown>,
  found: readonly { secret: KubeObject; cluster: RegisteredCluster }[],
): RegisteredCluster[] {
  const bySecret = new Map(found.map((one) => [toJson([one.cluster.name, one.secret.metadata.name]), one]));
  const alike = groupBy(bySecret.values(), ({ cluster }) => toJson([cluster.name, cluster.server, cluster.project]));
  return [...alike.values()].flatMap((versions) => {
    const held = versions.filter(({ secret }) => live.has(secret.metadata.name));
    const kept = held.length > 1 ? new Set([...held, ...versions.slice(-1)]) : versions.slice(-1);
    return [...kept].map(({ cluster }) => cluster);
  });
}

/** The cluster shows the labels and annotations that an overlay has added to those that are written. */
function asApplied(written: RegisteredCluster, live: RegisteredCluster): RegisteredCluster {
  const annotations = { ...written.annotations, ...live.annotations };
  return {
    ...written,
    labels: { ...written.labels, ...live.labels },
    annotations,
    liveValues: Object.entries(annotations).flatMap(([key, value]) =>
      written.annotations[key] === value ? [] : value,
    ),
  };
}

/** An edit leaves alone the labels and annotations that others have set, which are those that the base does not give. */
function withKept(
  edited: RegisteredCluster,
  live: RegisteredCluster,
  before: KubeObject | undefined,
): RegisteredCluster {
  const kept = (field: 'labels' | 'annotations'): Record<string, string> =>
    Object.fromEntries(
      Object.entries(live[field]).filter(([key]) => !(key in edited[field] || key in (before?.metadata[field] ?? {}))),
    );
  const annotations = kept('annotations');
  // What no key opens, and the edit leaves alone, is as the cluster holds it.
  const opened = (field: 'name' | 'server' | 'project'): string =>
    isPlaceholder(edited[field]) && before && edited[field] === clusterIn(before)[field] ? live[field] : edited[field];
  return {
    name: opened('name'),
    server: opened('server'),
    project: opened('project'),
    labels: { ...kept('labels'), ...edited.labels },
    annotations: { ...annotations, ...edited.annotations },
    liveValues: [...(edited.liveValues ?? []), ...Object.values(annotations)],
  };
}

/** Whether a cluster comes, goes, or looks different to a generator. */
export function altersCluster(
  before: KubeObject | undefined,
  after: KubeObject | undefined,
  namespace: string,
): boolean {
  // Of a Secret that may not be read, only the name is known.
  if (before && isSecret(before) && deepEqual(before, emptyObject(refOf(before))))
    return before.metadata.namespace === namespace;
  const [was, is] = [before, after].map((one) => (one && isClusterSecret(one) ? clusterIn(one) : undefined));
  return !deepEqual(was, is);
}

function isClusterSecret(object: KubeObject): boolean {
  const isEncrypted = object.sops !== undefined;
  return isSecret(object) && object.metadata.labels?.[SECRET_TYPE] === 'cluster' && !isEncrypted;
}

export function clusterIn(secret: KubeObject): RegisteredCluster {
  const field = (key: string): string =>
    stringAt(secret, 'stringData', key) ?? decodeBase64(stringAt(secret, 'data', key) ?? '');
  // That annotation holds the credentials, and a template could print it.
  const { [LAST_APPLIED]: _credentials, ...annotations } = secret.metadata.annotations ?? {};
  return {
    name: field('name'),
    server: field('server'),
    project: field('project'),
    labels: secret.metadata.labels ?? {},
    annotations,
  };
}

function withConfiguration(
  { name, server, labels, annotations }: ClusterConfig,
  known: RegisteredCluster[],
): RegisteredCluster {
  const registered = known.find((cluster) => cluster.name === name || cluster.server === server);
  const url = server ?? (name === IN_CLUSTER.name ? IN_CLUSTER.server : name);
  return {
    ...(registered ?? { name, server: url, project: '' }),
    annotations: { ...annotations, ...registered?.annotations },
    labels: { [SECRET_TYPE]: 'cluster', ...labels, ...registered?.labels },
  };
}
