import type { Cluster } from '../../cluster/types.ts';
import { getAt, listAt, mapAt, toJson, type Json } from '../../manifest/json.ts';
import { isKind, objectKey, refKey, type KubeObject } from '../../manifest/object.ts';
import { podSpecOf, podTemplatePath } from '../../manifest/workload.ts';
import type { PredictionContext } from '../context.ts';
import { referencesOf } from '../impact/references.ts';
import { editsOnlyMetadata, type ObjectChange } from '../object/change.ts';
import { accountOf, appNamespaceOf, mayHaveRights, reachesNode, workloadsIn } from './rights.ts';

/** Such an edit may make room under a quota, or on a node. */
const resizing = /\b(replicas|resources|parallelism|suspend)\b/;

/**
 * Whether the cluster shows that a change ends with its own object: a ConfigMap that nothing can read, a workload's
 * labels, or a new version of pods that serve nobody and can write nothing. What may not be listed shows nothing.
 */
export async function isSelfContained(
  change: ObjectChange,
  cluster: Cluster,
  context: PredictionContext,
): Promise<boolean> {
  const { object, live, action, fields } = change;
  const namespace = appNamespaceOf(object);
  if (!namespace) return false;
  const hasNoRights = async (): Promise<boolean> => !(await mayHaveRights(namespace, 'default', cluster, context));

  if (isKind(object, '', 'ConfigMap')) {
    const workloads = await workloadsIn(namespace, cluster, context);
    const mayRead = (workload: KubeObject): boolean =>
      hasAccount(workload) || referencesOf(workload).some(({ to }) => refKey(to) === objectKey(object));
    return workloads !== undefined && !workloads.some(mayRead) && hasNoRights();
  }
  if (action !== 'update' || !live || !podSpecOf(object)) return false;
  if (editsOnlyMetadata(change)) return true;
  if (fields.some(({ path }) => resizing.test(path.join('.'))) || [live, object].some(reachesOut)) return false;
  const services = await context.list(cluster, { group: '', kind: 'Service', namespace });
  const isServer = (service: KubeObject): boolean => selects(service, live) || selects(service, object);
  return services !== undefined && !services.some(isServer) && hasNoRights();
}

export function hasAccount(object: KubeObject): boolean {
  return accountOf(object) !== 'default';
}

/** Its pods have a login, a volume that others may share, or a way to their node. */
function reachesOut(workload: KubeObject): boolean {
  const pod = podSpecOf(workload);
  const isPrivate = (volume: Json): boolean =>
    ['configMap', 'emptyDir', 'downwardAPI'].some((type) => getAt(volume, [type]));
  return (
    hasAccount(workload) ||
    !listAt(pod, 'volumes').every(isPrivate) ||
    reachesNode(workload) ||
    /"secret(Key)?Ref":/.test(toJson(pod))
  );
}

function selects(service: KubeObject, workload: KubeObject): boolean {
  const selector = Object.entries(mapAt(service, 'spec', 'selector'));
  const labels = mapAt(workload, ...(podTemplatePath(workload) ?? []), 'metadata', 'labels');
  return selector.length > 0 && selector.every(([key, value]) => labels[key] === value);
}
