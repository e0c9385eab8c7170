import { operatorKinds } from '../../../cluster/data-kinds.ts';
import type { Cluster } from '../../../cluster/types.ts';
import { listAt, stringAt, type Json } from '../../../manifest/json.ts';
import { groupOf, refKey, refOf, type KubeObject, type ObjectRef } from '../../../manifest/object.ts';
import type { Kind } from '../../../manifest/operator-data.ts';
import { isCrd } from '../../../manifest/scope.ts';
import { isSecret } from '../../../manifest/secret.ts';
import { filterAsync } from '../../../runtime/lists.ts';
import { belongsTo } from '../../helm/ownership.ts';
import { HELM } from '../api.ts';
import { inventoryOf } from '../live-state.ts';
import { releaseTargetOf } from './target.ts';

const claims = { apiVersion: 'v1', kind: 'PersistentVolumeClaim' };
const dataKinds = [claims, { apiVersion: 'apps/v1', kind: 'StatefulSet' }];

/**
 * What a release has deployed, for when Helm's own record may not be read. The HelmRelease lists that only from
 * helm-controller 1.5, and after a failed upgrade it lists what was attempted. Then the objects' labels have to tell.
 */
export async function releaseInventory(
  release: KubeObject,
  live: KubeObject | undefined,
  cluster: Cluster | undefined,
): Promise<ObjectRef[]> {
  const recorded = inventoryOf(live).filter((ref) => !isCrd(ref));
  if (!live || !cluster || (recorded.length > 0 && !hasFailedUpgrade(live))) return recorded;
  const target = releaseTargetOf(release);
  const kinds = [...dataKinds, ...(await operatorKinds(cluster)), ...recorded.filter((ref) => !isSecret(ref))];
  const lists = distinct(kinds).map((kind) => labelledObjects(kind, release, cluster).catch(() => []));
  const labelled = (await Promise.all(lists)).flat().filter((object) => belongsTo(target, object));
  return [...new Map([...recorded, ...labelled.map(refOf)].map((ref) => [refKey(ref), ref])).values()];
}

/** The kinds that hold data, and of which it cannot be told whether the release has any. */
export async function unlistableDataKinds(release: KubeObject, cluster: Cluster): Promise<string[]> {
  const kinds = distinct([claims, ...(await operatorKinds(cluster))]);
  const refused = await filterAsync(kinds, (kind) =>
    labelledObjects(kind, release, cluster).then(
      () => false,
      () => true,
    ),
  );
  return refused.map(({ kind }) => kind).sort();
}

function labelledObjects({ apiVersion, kind }: Kind, release: KubeObject, cluster: Cluster): Promise<KubeObject[]> {
  const { namespace } = releaseTargetOf(release);
  return cluster.list({ group: groupOf(apiVersion), kind, namespace, labelSelector: `${HELM}/name` });
}

function distinct(kinds: readonly Kind[]): Kind[] {
  return [...new Map(kinds.map((one) => [`${groupOf(one.apiVersion)}/${one.kind}`, one])).values()];
}

/** Whether or not that was rolled back. */
export function hasFailedUpgrade(live: KubeObject | undefined): boolean {
  const isUnreleased = (condition: Json): boolean =>
    stringAt(condition, 'type') === 'Released' && stringAt(condition, 'status') === 'False';
  return (
    stringAt(live, 'status', 'history', 0, 'status') === 'failed' ||
    listAt(live, 'status', 'conditions').some(isUnreleased)
  );
}
