import { getAt, stringAt } from '../../manifest/json.ts';
import type { KubeObject } from '../../manifest/object.ts';
import type { DeclarationReader, LiveStatus } from '../../units/sync.ts';
import { awaitedBy } from './running-sync.ts';
import { mapsAt, skipsReconcile } from './spec.ts';

export const applicationReader: DeclarationReader = { statusOf, awaitedBy };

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

/** A set that fails to generate or write one Application deletes none. */
function statusOfSet(live: KubeObject): LiveStatus | undefined {
  const error = mapsAt(live, 'status', 'conditions').find(
    ({ type, status }) => type === 'ErrorOccurred' && status === 'True',
  );
  return error && { state: 'failing', reason: stringAt(error, 'reason') };
}
