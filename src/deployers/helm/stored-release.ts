import { gunzipSync } from 'node:zlib';
import type { Cluster } from '../../cluster/types.ts';
import { mapAt, parseJson, stringAt, type Json, type JsonMap } from '../../manifest/json.ts';
import { withLabelsAndAnnotations, type KubeObject } from '../../manifest/object.ts';
import { decodeBase64 } from '../../manifest/secret.ts';
import { limits } from '../../runtime/limits.ts';
import { rememberPer } from '../../runtime/memo.ts';
import type { UnitContext } from '../../units/types.ts';
import { ownershipOf, type ReleaseTarget } from './ownership.ts';

/** One entry of `helm history`. */
export interface Revision {
  number: number;
  status: string;
}

/** What Helm has on record of a release. */
export interface StoredRelease {
  /** The next upgrade counts on from it, even if it failed. */
  latest: Revision;
  /**
   * The manifest that the next upgrade starts from, as it was applied. Undefined if the record may not be read.
   * It comes from a Secret: it decides what is patched and deleted, and is never rendered, shown or cached.
   */
  objects?: KubeObject[];
  /** The manifest that an uninstall goes by: the latest, even if that failed. */
  latestObjects?: KubeObject[];
  isServerSide?: boolean;
}

const histories = new WeakMap<Cluster, Map<string, Promise<Revision[] | undefined>>>();
const records = new WeakMap<Cluster, Map<string, Promise<Json | undefined>>>();

/** The revisions of a release. Undefined if there is no cluster, or its Secrets may not be listed. */
export async function historyOf(cluster: Cluster | undefined, target: ReleaseTarget): Promise<Revision[] | undefined> {
  if (!cluster) return undefined;
  const { name, storageNamespace: namespace } = target;
  return rememberPer(histories, cluster, `${namespace}/${name}`, async () => {
    const query = { group: '', kind: 'Secret', namespace, labelSelector: `owner=helm,name=${name}` };
    const secrets = await cluster.list({ ...query, metadataOnly: true }).catch(() => undefined);
    return secrets?.map(({ metadata: { labels } }) => ({
      number: Number(labels?.version),
      status: labels?.status ?? '',
    }));
  });
}

/** Undefined if the history is empty, or ends in an uninstall. */
export async function storedRelease(
  context: UnitContext,
  target: ReleaseTarget,
  history: readonly Revision[],
): Promise<StoredRelease | undefined> {
  const revisions = history.toSorted((a, b) => b.number - a.number);
  const [latest] = revisions;
  if (!latest || latest.status === 'uninstalled') return undefined;
  const deployed = revisions.find(({ status }) => status === 'deployed') ?? latest;
  const recordOf = async ({ number }: Revision): Promise<Json | undefined> =>
    context.cluster && readRecord(context.cluster, target, number);
  const record = await recordOf(deployed);
  const objects = await objectsIn(record, target, context);
  if (!objects) return { latest };
  return {
    latest,
    objects,
    latestObjects: latest === deployed ? objects : await objectsIn(await recordOf(latest), target, context),
    isServerSide: stringAt(record, 'apply_method') === 'ssa',
  };
}

async function objectsIn(
  record: Json | undefined,
  { name, namespace }: ReleaseTarget,
  context: UnitContext,
): Promise<KubeObject[] | undefined> {
  const manifest = stringAt(record, 'manifest');
  if (manifest === undefined) return undefined;
  const ownership = ownershipOf(name, namespace);
  const objects = await context.assignNamespaces(context.parser.parse(manifest, 'the stored release'), namespace);
  return objects.map((object) => withLabelsAndAnnotations(object, ownership));
}

function readRecord(cluster: Cluster, target: ReleaseTarget, revision: number): Promise<Json | undefined> {
  const [namespace, name] = [target.storageNamespace, `sh.helm.release.v1.${target.name}.v${revision}`];
  return rememberPer(records, cluster, `${namespace}/${name}`, async () => {
    const [read] = await cluster.read([{ apiVersion: 'v1', kind: 'Secret', namespace, name }]);
    const record = read?.state === 'present' ? recordIn(read.object) : undefined;
    // The chart and the values are large, and the values secret.
    return record && { manifest: record.manifest ?? '', apply_method: record.apply_method };
  });
}

/** Helm writes base64 of gzip of JSON, and the Secret adds its own base64. */
export function recordIn(secret: KubeObject): JsonMap | undefined {
  try {
    const packed = Buffer.from(decodeBase64(stringAt(secret, 'data', 'release') ?? ''), 'base64');
    return mapAt(parseJson(gunzipSync(packed, { maxOutputLength: limits.renderBytes }).toString()));
  } catch {
    return undefined;
  }
}
