import { getAt, stringAt } from '../../manifest/json.ts';
import type { KubeObject, ObjectRef } from '../../manifest/object.ts';
import type { DeclarationReader, LiveStatus } from '../../units/sync.ts';
import { awaitedBy } from './running-sync.ts';
import { ARGO_GROUP, mapsAt, skipsReconcile } from './spec.ts';
import { isManagedByArgo, TRACKING_ID, USUAL_LABELS } from './tracking.ts';

export const applicationReader: DeclarationReader = { statusOf, awaitedBy, deployerOf };

function statusOf(live: KubeObject): LiveStatus | undefined {
  if (skipsReconcile(live)) return { state: 'suspended' };
  if (live.kind === 'ApplicationSet') return statusOfSet(live);
  const types = mapsAt(live, 'status', 'conditions').map(({ type }) => String(type));
  const error = types.find((type) => ['ComparisonError', 'InvalidSpecError', 'SyncError'].includes(type));
  if (error) return { state: 'failing', reason: error };
  const operation = getAt(live, ['status', 'operationState']);
  const phase = stringAt(operation, 'phase');
  const isOutOfSync = stringAt(live, 'status', 'sync', 'status') === 'OutOfSync';
  if (phase === 'Running') {
    if (getAt(operation, ['retryCount'])) return { state: 'failing', reason: 'SyncFailed' };
    // It waits for a wave or a hook without any time limit.
    const isWaiting = /^waiting for/i.test(stringAt(operation, 'message') ?? '');
    return { state: 'syncing', ...(isWaiting && { reason: 'Waiting' }) };
  }
  if (isOutOfSync && (phase === 'Failed' || phase === 'Error')) return { state: 'failing', reason: 'SyncFailed' };
  if (isOutOfSync) return { state: 'out-of-sync' };
  return stringAt(live, 'status', 'health', 'status') === 'Degraded'
    ? { state: 'unhealthy', reason: 'Degraded' }
    : undefined;
}

/** Charts set the same label, so it counts only on what Argo CD has written. */
function deployerOf(object: KubeObject): ObjectRef | undefined {
  const { annotations, labels } = object.metadata;
  const labelled = isManagedByArgo(object) ? USUAL_LABELS.map((key) => labels?.[key]).find(Boolean) : undefined;
  const [name, namespace] = (annotations?.[TRACKING_ID]?.split(':')[0] ?? labelled)?.split('_').reverse() ?? [];
  return name ? { apiVersion: `${ARGO_GROUP}/v1alpha1`, kind: 'Application', namespace, name } : undefined;
}

/** A set that fails to generate or write one Application deletes none. */
function statusOfSet(live: KubeObject): LiveStatus | undefined {
  const error = mapsAt(live, 'status', 'conditions').find(
    ({ type, status }) => type === 'ErrorOccurred' && status === 'True',
  );
  return error && { state: 'failing', reason: stringAt(error, 'reason') };
}
