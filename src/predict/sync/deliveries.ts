import { isBuiltIn } from '../../manifest/built-in.ts';
import { deepEqual } from '../../manifest/json.ts';
import { objectKey, refKey, refOf, type KubeObject, type ObjectRef } from '../../manifest/object.ts';
import { fleetingHooksOf } from '../../units/graph/lasting-hooks.ts';
import { isData } from '../../units/graph/prepare.ts';
import type { InterimObject } from '../../units/pair.ts';
import { editsOnlyMetadata, hasEffect, type ObjectChange } from '../object/change.ts';
import type { Comparison } from '../unit/comparison.ts';
import { isApplied } from './races.ts';
import type { SyncRun } from './run.ts';

/** What becomes of an object that other units may read, where git's diff does not say it. */
export interface Delivery {
  ref: ObjectRef;
  /**
   * `backlog` is written or deleted because of the merge. `held` stays as the cluster has it, since its sync stops.
   * `interim` may be in the cluster for a while.
   */
  type: 'backlog' | 'held' | 'interim';
  /** Set if that is not how the head has it. */
  version?: InterimObject;
  /** The version that cannot be seen: the one in the cluster, or the one that the sync writes. */
  unknown?: 'before' | 'after';
  /** The object is a failing declaration or source, and gets what it may have been failing for. */
  repairs?: boolean;
  /** Of a ConfigMap or Secret in a backlog, which may be a setting of the controller itself. */
  edit?: [before: KubeObject | undefined, after: KubeObject | undefined];
}

/** Of the sync that a unit settles in. */
export function deliveriesOf(inGit: Comparison, sync: SyncRun & { comparison: Comparison }): Delivery[] {
  const { comparison, changes, starts, stop, isReleased } = sync;
  const rules = comparison.head?.rendering.sync;
  // What was edited by hand stays so until a sync starts, unless the controller corrects drift.
  const revertsDrift = starts && rules?.correctsDrift === false && !inGit.pair.head?.unit.waiting;
  const fleeting = comparison.head ? fleetingHooksOf(comparison.head.rendering).map(objectKey) : [];
  const applied = changes
    .filter(({ object, action }) => action === 'delete' || !fleeting.includes(objectKey(object)))
    .filter((change) => isApplied(revertsDrift ? { ...change, cause: 'pr' } : change));
  const backlog = applied.flatMap((change): Delivery[] => {
    const [ref, key] = [refOf(change.object), objectKey(change.object)];
    const [base, head] = [inGit.base?.objects.get(key), inGit.head?.objects.get(key)];
    const version = versionAfter(change);
    // A unit reads from the cluster what git does not have, and so has to be told that it goes.
    const isAsInGit = head ? deepEqual(version.object, head) : base !== undefined;
    const isEditInGit = isAsInGit && !deepEqual(base, head) && !(isReleased && isData(ref));
    if (isEditInGit) return [];
    const isWaiting = isData(ref) && deepEqual(base, head);
    const edit: Delivery['edit'] = [
      change.live ?? (version.object ? undefined : change.object),
      version.object && (change.after ?? version.object),
    ];
    return [{ ref, type: 'backlog', ...(!isAsInGit && { version }), ...(isWaiting && { edit }) }];
  });
  const written = new Set(applied.map(({ object }) => objectKey(object)));
  const heldData = (stop ? [inGit.base, inGit.head] : [])
    .flatMap((side) => side?.rendering.objects.map(refOf) ?? [])
    .filter(isData)
    .map((ref): Delivery => ({ ref, type: 'held' }));
  const heldSources = (stop && !stop.mayPass ? (sync.pending ?? []) : [])
    .filter((change) => hasEffect(change) && change.live && !editsOnlyMetadata(change))
    .filter(({ object }) => !isBuiltIn(object) && !inGit.pair.declares?.(object))
    .map(({ object, live }): Delivery => ({
      ref: refOf(object),
      type: 'held',
      version: { ref: refOf(object), object: live },
    }));
  const held = [...heldData, ...heldSources].filter(({ ref }) => !written.has(refKey(ref)));
  return [...backlog, ...held].filter(({ ref }) => mayBeRead(ref));
}

/** Of the syncs that it may go through on its way. */
export function interimDeliveriesOf(inGit: Comparison, changes: readonly ObjectChange[]): Delivery[] {
  return changes
    .filter(isApplied)
    .map(versionAfter)
    .filter(({ ref, object }) => mayBeRead(ref) && !deepEqual(object, inGit.head?.objects.get(refKey(ref))))
    .map((version) => ({ ref: version.ref, type: 'interim', version }));
}

/** Values, declarations, sources and projects are all of these kinds. */
export function mayBeRead(ref: ObjectRef): boolean {
  return isData(ref) || !isBuiltIn(ref);
}

function versionAfter({ object, action, head }: ObjectChange): InterimObject {
  return { ref: refOf(object), object: action === 'delete' ? undefined : head?.object };
}
