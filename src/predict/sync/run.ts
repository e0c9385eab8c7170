import { serverWords } from '../../cluster/dry-run/refusal.ts';
import { isBuiltIn } from '../../manifest/built-in.ts';
import { objectKey } from '../../manifest/object.ts';
import type { SyncTask } from '../../units/sync.ts';
import { hasEffect, type ObjectChange } from '../object/change.ts';
import type { Comparison } from '../unit/comparison.ts';
import { unitChanges, type UnitServices } from '../unit/unit-changes.ts';
import { asBacklog, isDestructive } from './backlog.ts';
import { withEarlierPruning } from './earlier-sync.ts';
import { deletionHooks, withFailureHooks } from './ending-hooks.ts';
import { failedWorkloads } from './health.ts';
import { hookRuns, type HookRun } from './hook-objects.ts';
import { asWritten, GENERATED } from './ignored-fields.ts';
import { firstStop, stoppedBy, type Stop, type Task } from './order.ts';
import { afterUninstall, failsUpgrade, withReinstall, withUndoneInstall } from './reinstall.ts';

/** What decides one sync, besides its objects. */
export interface SyncConditions {
  /** Without the merge, the controller would apply nothing more. */
  wasStalled: boolean;
  /** It was failing or paused, which takes a change to end. */
  wasDown?: boolean;
  /** Its controller has been trying, so it has done all that it can do short of the obstacle. */
  wasFailing?: boolean;
  /** Values that another unit had yet to apply reach it. */
  hasNewValues?: boolean;
  /** Why it does not start, besides what its own rules say. */
  stop?: Stop;
  /** Of a unit that is failing: whether a webhook that does not answer stays as it is. */
  staysSilent?(webhook: string): Promise<boolean>;
  /** The keys of the objects that are supposed not to stop it. */
  lifted?: ReadonlySet<string>;
}

/** One sync of one unit from one spec. */
export interface SyncRun {
  changes: ObjectChange[];
  /** What it would do if nothing stopped it. */
  pending?: ObjectChange[];
  /** Whether the controller syncs, and so runs the hooks. */
  starts: boolean;
  stop?: Stop;
  /** Set if it depends on the order of the units whether the sync stops. It says how. */
  orderRemark?: string;
  /** It was stalled, and the merge gets it going. */
  isReleased?: boolean;
  /** One of its workloads has failed, and the sync changes nothing about it. */
  hasFailedWorkload?: boolean;
  /** How many differing fields each rule hides. */
  hidden: Map<string, number>;
  error?: string;
}

/** Takes a unit's objects through a sync: whether it starts, what it takes along, and how far it gets. */
export async function runSync(comparison: Comparison, given: SyncConditions, services: UnitServices): Promise<SyncRun> {
  const { context } = services;
  const { changes: ordinary, generatedObjects, error } = await unitChanges(comparison, services);
  const found = [...ordinary, ...(await hooksOfDeleted(comparison, services))];
  const live = found.flatMap((change) => change.live ?? []);
  context.learnSecrets(live, comparison.pair.head ?? comparison.pair.base, comparison.head ?? comparison.base);
  const hidden = new Map(generatedObjects > 0 ? [[GENERATED, generatedObjects]] : []);
  const { base, head, problem } = comparison;
  const rules = context.input.mode === 'change' && !problem ? head?.rendering.sync : undefined;
  const hasNewInputs =
    rules?.inputsDigest !== undefined &&
    (Boolean(given.hasNewValues) || rules.inputsDigest !== base?.rendering.sync?.inputsDigest);
  const due = rules && given.wasStalled ? found.map(asBacklog) : found;
  const own = asWritten(due, hidden, head?.rendering.reinstall, hasNewInputs);
  const written = rules && !given.stop ? await withEarlierPruning(own, comparison, context) : own;
  const isCaused = written.some((change) => change.cause === 'pr' && hasEffect(change));
  if (!rules) return { changes: written, starts: isCaused, hidden, error };

  const { inputsDigest, correctsDrift, obstacle } = rules;
  // For a controller that acts on differences, any of these is reason to sync a new commit.
  const differences =
    inputsDigest === undefined
      ? written.filter(({ action, startsNoSync }) => action !== 'unchanged' && !startsNoSync)
      : [];
  const starts = isCaused || hasNewInputs || (!correctsDrift && differences.some(hasEffect));
  if (!starts && !correctsDrift && inputsDigest !== undefined) {
    const untouched = written.filter((change) => change.cause === 'pr' || change.faulty);
    return { changes: untouched, starts, stop: given.stop, hidden, error };
  }
  const hooks = await hookRuns(comparison, starts, context);
  // A deletion that is still to come may be waiting for this very sync: not even drift correction prunes everything.
  const isDue = starts || differences.length > 0;
  const touched = written.filter(({ cause, startsNoSync }) => isDue || cause === 'pr' || !startsNoSync);
  const objects = withoutNewHooks(touched, hooks).map((one) => (isDue && isDestructive(one) ? asBacklog(one) : one));
  const keys = new Set(objects.map(({ object }) => objectKey(object)));
  const listed = hooks.filter(({ isRoutine, change }) => !isRoutine && !keys.has(objectKey(change.object)));
  const changes = [...objects, ...listed.map(({ change }) => change)];

  const failed = await failedWorkloads(comparison, objects, context);
  // A sync also has a task for what it will not prune, and can stop at that.
  const isTask = (change: ObjectChange): boolean => hasEffect(change) || (starts && change.action === 'orphan');
  const objectTaskOf = async (change: ObjectChange): Promise<Task> => {
    const state = comparison.pair.head;
    // A unit that has been failing over a shared object has it on both sides, so that it is no move.
    const mayBeShared = state && given.wasDown && change.head;
    const isLeaving = mayBeShared && (await services.claims.isLeaving(state, change.object));
    const task = { ...taskOf(change), isGivenUp: Boolean(change.facts?.movedFrom ?? isLeaving) };
    const webhook = change.reason?.code === 'webhook-down' && change.reason.facts.webhook;
    const isUnanswered = webhook && (await given.staysSilent?.(String(webhook)));
    return isUnanswered ? { ...task, refusal: 'invalid', silentWebhook: String(webhook) } : task;
  };
  const tasks = [
    ...(await Promise.all(objects.filter(isTask).map(objectTaskOf))),
    ...hooks.flatMap(({ change, phase }) => (phase ? taskOf(change, phase) : [])),
    // Drift correction waits for nothing.
    ...(starts || inputsDigest === undefined ? failed : []).map((change) => ({ ...taskOf(change), hasFailed: true })),
  ];
  const within = firstStop(
    tasks.map((task) => (given.lifted?.has(objectKey(task.object)) ? unhindered(task) : task)),
    rules,
  );
  const earlier = base?.rendering.sync?.obstacle;
  const before = (obstacle && { ...obstacle, isNew: obstacle.code !== earlier?.code }) ?? given.stop;
  const stop = before ?? within?.stop;
  const run = {
    pending: changes,
    starts: starts && !before,
    stop,
    hasFailedWorkload: failed.length > 0,
    hidden,
    error,
  };
  if (rules.uninstallsOnFailure && starts && !before && (failsUpgrade(changes) || stop?.code === 'unhealthy')) {
    const reinstalled = await withFailureHooks(await withReinstall(changes, comparison, context), comparison, context);
    const succeeds = stop?.code === 'unhealthy' && rules.reinstallsWithoutWait;
    return { ...run, changes: reinstalled, stop: succeeds ? undefined : stop };
  }
  if (!stop) return { ...run, changes };
  if (within && !before && head?.rendering.reinstall) {
    // What the uninstall does is no longer among the unreached.
    const installed = changes.map((change) => afterUninstall(change, within.unreached.has(change)));
    return { ...run, changes: stoppedBy(stop, installed, new Set(), within) };
  }
  // These are found before anything is written.
  const hasBegun =
    run.starts &&
    stop.code !== 'not-owned' &&
    !changes.some(({ reason }) => reason?.code === 'kind-not-served') &&
    !tasks.some((task) => task.refusal && task.failsComparison);
  if (within && hasBegun && rules.afterFailedInstall)
    return {
      ...run,
      changes: await withUndoneInstall(stoppedBy(stop, changes, new Set(), within), comparison, context),
    };

  // If all that is left in its way can go without another change, this is the last time that the gate sees the backlog.
  const isRefused = (change: ObjectChange): boolean =>
    within !== undefined && !within.stop.isPause && !within.stop.mayPass && within.unreached.has(change);
  const losses = given.wasDown || stop.mayPass ? changes.filter((one) => isDestructive(one) && !isRefused(one)) : [];
  if (given.wasStalled && !given.wasFailing && !before) losses.push(...(within?.mayBeDeleted ?? []));
  const ended = within && !before ? withEarlyHooks(changes, hooks, within.unreached) : changes;
  const reached = stoppedBy(stop, ended, new Set(losses), before ? undefined : within);
  const fails = hasBegun && ['object-refused', 'unhealthy'].includes(stop.code);
  return { ...run, changes: fails ? await withFailureHooks(reached, comparison, context) : reached };
}

async function hooksOfDeleted(comparison: Comparison, { cascade, context }: UnitServices): Promise<ObjectChange[]> {
  const { pair, base, problem } = comparison;
  if (pair.head || problem || !base?.rendering.hooks?.length || !(await cascade.isDeleted(pair))) return [];
  if (await cascade.missingAccountOf(comparison)) return [];
  return deletionHooks(comparison, await cascade.removerOf(comparison), context);
}

/** An object that becomes a hook is deleted as a hook, even where it is not pruned. */
function withoutNewHooks(changes: readonly ObjectChange[], hooks: readonly HookRun[]): ObjectChange[] {
  const deleting = hooks.filter(({ change }) => isDestructive(change));
  const byKey = new Map(deleting.map((hook) => [objectKey(hook.change.object), hook]));
  return changes.filter((change) => {
    const hook = byKey.get(objectKey(change.object));
    return !hook || (isDestructive(change) && !hook.outlivesPruning);
  });
}

/** If the sync stops between such a hook and the pruning, what the hook did to the object stays. */
function withEarlyHooks(
  changes: readonly ObjectChange[],
  hooks: readonly HookRun[],
  unreached: ReadonlySet<ObjectChange>,
): ObjectChange[] {
  const run = hooks.filter(({ change, phase }) => phase && isDestructive(change) && !unreached.has(change));
  const byKey = new Map(run.map(({ change }) => [objectKey(change.object), change]));
  return changes.map((change) => (unreached.has(change) && byKey.get(objectKey(change.object))) || change);
}

function unhindered(task: Task): Task {
  // Its deletion still has to be confirmed.
  return task.type === 'prune'
    ? task
    : { ...task, refusal: undefined, hasFailed: false, isNew: false, isGivenUp: true };
}

const refusals: Record<string, SyncTask['refusal']> = {
  'kind-not-served': 'unknown-kind',
  'account-forbidden': 'no-right',
};

function taskOf(change: ObjectChange, phase?: string): Task {
  const { object, live, action, verified, reason, facts } = change;
  const type = phase ? 'hook' : action === 'delete' || action === 'orphan' ? 'prune' : 'apply';
  const isAbsent = verified === 'git' ? action === 'create' : !live;
  const isNew = type !== 'prune' && (isAbsent || facts?.previousName !== undefined);
  const refusal = action === 'reject' ? (refusals[reason?.code ?? ''] ?? 'invalid') : undefined;
  return {
    change,
    type,
    object,
    live,
    isNew,
    phase,
    refusal,
    failsComparison: type === 'apply' && failsComparison(change),
  };
}

function failsComparison({ object, live, policy, action, reason }: ObjectChange): boolean {
  const isCompared = live && policy?.comparesBySchema && isBuiltIn(object);
  return Boolean(isCompared && action === 'reject' && reason && serverWords(reason).includes('not declared in schema'));
}
