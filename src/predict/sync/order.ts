import { describeRef, objectKey, refKey, refOf } from '../../manifest/object.ts';
import { holdsData } from '../../manifest/operator-data.ts';
import { podSpecOf } from '../../manifest/workload.ts';
import type { Obstacle, Position, Step, SyncRules, SyncTask } from '../../units/sync.ts';
import { referencesOf } from '../impact/references.ts';
import { hasEffect, sentences, withFacts, type ObjectChange } from '../object/change.ts';
import { asBacklog } from './backlog.ts';

/** An obstacle, and whether the change puts it there. */
export interface Stop extends Obstacle {
  isNew: boolean;
}

/** One change, as a task of the sync. */
export interface Task extends SyncTask {
  change: ObjectChange;
  /** The change takes its object out of another unit. */
  isGivenUp?: boolean;
  /** It is refused only for as long as this webhook does not answer. */
  silentWebhook?: string;
  /** The controller meets its refusal as it compares, before any sync. */
  failsComparison?: boolean;
}

type Scheduled = Task & Step;
type PlacedStop = Stop & { stopsAt: Position };

/** How far a sync gets. */
export interface Reach {
  stop: Stop;
  unreached: ReadonlySet<ObjectChange>;
  mayBeDeleted: ReadonlySet<ObjectChange>;
  /** Their replacement is refused only once they have been deleted. */
  deletedFirst: ReadonlySet<ObjectChange>;
}

/** Where a sync stops, if it does, and the changes that it then does not reach. */
export function firstStop(tasks: readonly Task[], rules: SyncRules): Reach | undefined {
  const scheduled = rules.schedule(tasks).map((step, index): Scheduled => ({ ...(tasks[index] as Task), ...step }));
  const created = new Map(scheduled.filter(({ isNew }) => isNew).map((task) => [objectKey(task.object), task]));
  // Nothing waits for the health of the last wave.
  const isIdle = ({ obstacle }: Scheduled): boolean =>
    Boolean(
      obstacle?.mayPass &&
      !obstacle.failsSync &&
      scheduled.every(({ position }) => compare(position, obstacle.stopsAt) < 0),
    );
  const stops = scheduled.flatMap((task) => [
    refusalOf(task),
    isIdle(task) ? undefined : obstacleOf(task),
    unmetNeedOf(task, created),
  ]);
  // Of two at one point, the older is the reason: the change alone could not get past it.
  const [first] = stops
    .filter((stop) => stop !== undefined)
    .sort((a, b) => compare(a.stopsAt, b.stopsAt) || Number(a.isNew) - Number(b.isNew));
  if (!first) return undefined;
  const { stopsAt, ...stop } = first;
  const unreached = scheduled.filter(({ position, refusal, silentWebhook, isTakenBack }) =>
    refusal ? silentWebhook : isTakenBack || compare(position, stopsAt) >= 0,
  );
  // A rollback moves the stop ahead of the hook that has caused it.
  const isTried = ({ type, object, position }: Scheduled): boolean =>
    compare(position, stopsAt) <= 0 || (type === 'hook' && stop.facts.object === describeRef(refOf(object)));
  const deletedFirst = scheduled.filter(
    (task) => task.change.reason?.facts.isReplacement && (task.deletesAhead ?? holdsData(task.object)) && isTried(task),
  );
  const mayBeDeleted = unreached.filter(
    ({ deletesAhead, position, change }) =>
      deletesAhead && change.action === 'replace' && compare(position, stopsAt) === 0,
  );
  const changesOf = (some: Scheduled[]): Set<ObjectChange> => new Set(some.map(({ change }) => change));
  return {
    stop,
    unreached: changesOf(unreached),
    mayBeDeleted: changesOf(mayBeDeleted),
    deletedFirst: changesOf(deletedFirst),
  };
}

/**
 * Marks what a stop keeps from happening: the changes that are unreached `within` the sync, or all. Drift and backlog that no sync touches are no
 * news, and are left out unless they are among the `released`.
 */
export function stoppedBy(
  stop: Stop,
  changes: readonly ObjectChange[],
  released: ReadonlySet<ObjectChange>,
  within?: Reach,
): ObjectChange[] {
  const only = within?.unreached;
  return changes.flatMap((change) => {
    // The fault may be an old one, but the object is there until this sync.
    if (within?.deletedFirst.has(change)) return asBacklog(withFacts(change, { deletedFirst: true }));
    const mayBeDeleted = within?.mayBeDeleted.has(change);
    const remark = mayBeDeleted ? 'It may be deleted all the same, and is then not created again.' : '';
    const message = sentences(`The sync does not get this far: ${stop.message}.`, remark);
    if (!hasEffect(change) || change.unreached || only?.has(change) === false) return change;
    if (!only && change.action === 'reject') return change;
    return isOwn(change) || released.has(change)
      ? { ...change, unreached: { message, isDeferred: true, mayBeDeleted } }
      : [];
  });
}

/** A change that is not reached, as the plan lists it. */
export function asSkipped(change: ObjectChange): ObjectChange {
  const { unreached, action } = change;
  if (!unreached) return change;
  const skipped: ObjectChange = { ...change, action: 'skip', message: unreached.message };
  return unreached.isDeferred && hasEffect(change)
    ? withFacts(skipped, { deferred: action })
    : { ...skipped, server: undefined };
}

function refusalOf({
  refusal,
  refusalStopsAt,
  object,
  change,
  silentWebhook: webhook,
  failsComparison,
}: Scheduled): PlacedStop | undefined {
  if (!refusal) return undefined;
  const name = describeRef(refOf(object));
  if (webhook) {
    const message = `the admission webhook "${webhook}" does not answer for ${name}`;
    return {
      code: 'webhook-down',
      facts: { object: name, webhook },
      message,
      isNew: false,
      mayPass: true,
      stopsAt: refusalStopsAt,
    };
  }
  const isNew = change.cause === 'pr' && !change.wasRefused;
  return {
    code: 'object-refused',
    facts: { object: name },
    message: `${name} is refused`,
    isNew,
    stopsAt: failsComparison ? [] : refusalStopsAt,
  };
}

function obstacleOf({ obstacle, change, isGivenUp }: Scheduled): PlacedStop | undefined {
  // What another unit gives up in the same change is free by the time the controller tries again.
  if (!obstacle || isGivenUp) return undefined;
  const { failsSync: _failsSync, ...stop } = obstacle;
  return { ...stop, isNew: isOwn(change) };
}

/** Pods that the sync waits for cannot start without an object that it creates only afterwards. */
function unmetNeedOf(task: Scheduled, created: ReadonlyMap<string, Scheduled>): PlacedStop | undefined {
  if (!task.awaitsPods || !podSpecOf(task.object)) return undefined;
  const needed = referencesOf(task.object)
    .filter(({ optional, isOftenAbsent }) => !optional && !isOftenAbsent)
    .flatMap(({ to }) => created.get(refKey(to)) ?? [])
    .find(({ position }) => compare(position, task.position) > 0);
  if (!needed) return undefined;
  const [object, needs] = [task, needed].map((one) => describeRef(refOf(one.object)));
  return {
    code: 'needs-later-object',
    facts: { object, needs },
    message: `it waits for ${object}, whose pods need ${needs}, which it creates only later`,
    isNew: isOwn(task.change) || isOwn(needed.change),
    stopsAt: [...task.position, Infinity],
  };
}

function isOwn({ cause, facts }: ObjectChange): boolean {
  return cause === 'pr' && !facts?.backlog;
}

function compare(a: Position, b: Position): number {
  const index = a.findIndex((number, at) => at < b.length && number !== b[at]);
  return index === -1 ? a.length - b.length : Number(a[index]) - Number(b[index]);
}
