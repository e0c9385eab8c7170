import { stringAt } from '../../manifest/json.ts';
import { describeRef, objectKey, refOf, type KubeObject } from '../../manifest/object.ts';
import type { HookPolicy, Position, Step, SyncRules, SyncTask } from '../../units/sync.ts';
import { belongsTo, releaseNameKey, type ReleaseTarget } from './ownership.ts';

export interface HelmRun {
  action: 'install' | 'upgrade';
  /** In the order of the manifest, which is the one in which Helm applies them. */
  objects: readonly KubeObject[];
  /** A release that fails is rolled back or uninstalled. */
  isAtomic: boolean;
  /** An upgrade that fails deletes what it has created. */
  cleansUp?: boolean;
  /** Set if it may take over no object that another has made. */
  keepsTo?: ReleaseTarget;
  /** It fails unless its workloads become ready. */
  waits?: boolean;
  /** The release is uninstalled under its old name first. */
  reinstalls?: boolean;
  /** What answers a failure, in order. By default an atomic upgrade is rolled back, and an atomic install deleted. */
  remediation?: readonly HookEvent[];
  /** The events whose hooks are switched off. */
  withoutHooks?: readonly HookEvent[];
  /** Whether a test runs after the sync. */
  runsTest?(hook: KubeObject): boolean;
}

export type HookEvent = 'install' | 'upgrade' | 'rollback' | 'delete';

const [BEFORE, APPLY, PRUNE, AFTER, TEST] = [0, 1, 2, 3, 4];

/** How Helm installs or upgrades: hooks by weight and name, the manifest in order, deletions, and hooks again. */
export function helmOrder({
  action,
  objects,
  isAtomic,
  cleansUp,
  keepsTo,
  waits,
  reinstalls,
  remediation = isAtomic ? [action === 'upgrade' ? 'rollback' : 'delete'] : [],
  withoutHooks = [],
  runsTest,
}: HelmRun): Pick<SyncRules, 'schedule' | 'hookPolicy'> {
  const indexes = new Map(objects.map((object, index) => [objectKey(object), index]));

  function positionOf({ type, phase, object }: SyncTask, hookNames: readonly string[]): Position {
    if (type === 'prune') return [PRUNE];
    if (type === 'apply') return [APPLY, indexes.get(objectKey(object)) ?? -1];
    const weight = Number(stringAt(object, 'metadata', 'annotations', 'helm.sh/hook-weight')) || 0;
    const stage = phase === 'test' ? TEST : phase === `post-${action}` ? AFTER : BEFORE;
    return [stage, weight, hookNames.indexOf(object.metadata.name ?? '')];
  }

  function refusalStopsAt({ type, isNew, refusal }: SyncTask, position: Position): Position {
    // Helm first maps every kind of the manifest, and looks whether each new object exists.
    const failsEarly = type === 'apply' && (refusal === 'unknown-kind' || (refusal === 'no-right' && isNew));
    if (failsEarly) return [];
    // A rollback does not undo the hooks that have run.
    if (isAtomic && position[0] !== BEFORE) return [APPLY];
    // An upgrade goes on after a refused update, but not after a refused creation.
    return type === 'hook' || (isNew && action === 'upgrade') ? [...position, Infinity] : [PRUNE];
  }

  return {
    schedule(tasks) {
      const hookNames = tasks
        .flatMap(({ type, object }) => (type === 'hook' ? (object.metadata.name ?? '') : []))
        .sort();
      return tasks.map((task): Step => {
        const position = positionOf(task, hookNames);
        const awaitsPods = task.type === 'hook' && ['Job', 'Pod'].includes(task.object.kind);
        const isTakenBack = cleansUp && task.type === 'apply' && task.isNew;
        return {
          position,
          refusalStopsAt: refusalStopsAt(task, position),
          awaitsPods,
          isTakenBack,
          obstacle:
            waits && task.hasFailed
              ? failedWait(task, [isAtomic ? APPLY : AFTER])
              : keepsTo && foreignObjectOf(task, keepsTo),
        };
      });
    },
    hookPolicy(hook, phases): HookPolicy {
      const text = stringAt(hook, 'metadata', 'annotations', 'helm.sh/hook-delete-policy') ?? 'before-hook-creation';
      const policies = hook.kind === 'CustomResourceDefinition' ? [] : text.split(',').map((policy) => policy.trim());
      const firstOf = (events: readonly HookEvent[]): string | undefined =>
        events
          .flatMap((event) => (withoutHooks.includes(event) ? [] : [`pre-${event}`, `post-${event}`]))
          .find((phase) => phases.includes(phase));
      const isTested = phases.some((phase) => /^test(-success)?$/.test(phase)) && runsTest?.(hook);
      const rollsBack = remediation.includes('rollback');
      return {
        phase: firstOf(reinstalls ? ['delete', action] : [action]) ?? (isTested ? 'test' : undefined),
        [rollsBack ? 'undoPhase' : 'failurePhase']: firstOf(remediation),
        deletionPhase: firstOf(['delete']),
        outlivesPruning: phases.includes(`post-${action}`),
        deletedBeforeCreation: policies.includes('before-hook-creation'),
        deletedOnSuccess: policies.includes('hook-succeeded'),
      };
    },
  };
}

function failedWait({ object }: SyncTask, stopsAt: Position): Step['obstacle'] {
  const name = describeRef(refOf(object));
  const message = `it waits for ${name}, which is unhealthy`;
  return { code: 'unhealthy', facts: { object: name }, message, mayPass: true, stopsAt, failsSync: true };
}

function foreignObjectOf({ type, object, live }: SyncTask, release: ReleaseTarget): Step['obstacle'] {
  if (type !== 'apply' || !live || belongsTo(release, live)) return undefined;
  // A chart's `crds/` and the Namespace that is created for it are no part of the release.
  if (object.metadata.annotations?.[releaseNameKey] === undefined) return undefined;
  const name = describeRef(refOf(object));
  const message = `${name} exists and is not this release's, and disableTakeOwnership is set`;
  return { code: 'not-owned', facts: { object: name }, message, stopsAt: [] };
}
