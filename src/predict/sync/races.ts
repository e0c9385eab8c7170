import { objectKey } from '../../manifest/object.ts';
import { holdsData } from '../../manifest/operator-data.ts';
import { atRest } from '../object/apply.ts';
import { hasEffect, sentences, withFacts, withMessage, type ObjectChange } from '../object/change.ts';
import { removalOf } from '../removal/removal.ts';
import { isDestructive } from './backlog.ts';

const appliedEarly = 'It is applied all the same if its unit syncs the new files before the new spec holds it back.';

/** Marks the objects that survive in the end, but not if the unit first syncs the new files under its old spec. */
export function withRaceLosses(settled: readonly ObjectChange[], interim: readonly ObjectChange[]): ObjectChange[] {
  const changes = byKey(settled);
  // A hook is made anew as a matter of routine.
  const counts = ({ facts, object }: ObjectChange): boolean => !facts?.hook || holdsData(object);
  const isLost = (change: ObjectChange): boolean =>
    isDestructive(change) && (isHappening(change) || Boolean(change.unreached?.mayBeDeleted));
  for (const loss of interim.filter((change) => isLost(change) && counts(change))) {
    const key = keyOf(loss);
    const version = loss.base ?? loss.head;
    const end =
      changes.get(key) ?? (version ? atRest({ base: loss.base, head: version }, loss.live) : leftBehind(loss));
    if (isDestructive(end) && isHappening(end)) continue;
    const message = 'It is deleted if its unit syncs the new files before it gets its new spec or values.';
    changes.set(key, withRemark(withFacts({ ...end, cause: 'pr' }, { atRiskInRace: true }), message));
  }
  return [...changes.values()];
}

/** An object that only the old spec has on record, and that the new one therefore never touches. */
function leftBehind({ object, live }: ObjectChange): ObjectChange {
  return removalOf(object, live, { action: 'orphan' });
}

/** Marks what the new spec holds back, but the unit applies if it first syncs under its old one. */
export function withEarlyChanges(settled: readonly ObjectChange[], interim: readonly ObjectChange[]): ObjectChange[] {
  const early = byKey(interim.filter(isApplied));
  return settled.map((change) => {
    const { unreached, action, facts } = change;
    const first = early.get(keyOf(change));
    if (!first || facts?.atRiskInRace) return change;
    if (action === 'skip') return asOrderDependent(first, appliedEarly);
    return unreached ? asOrderDependent(change, appliedEarly) : change;
  });
}

/** Gives an object that the new spec leaves behind the fields that the old one may write to it first. */
export function withEarlyFields(settled: readonly ObjectChange[], interim: readonly ObjectChange[]): ObjectChange[] {
  const updates = byKey(interim.filter((change) => isHappening(change) && change.action === 'update'));
  const applied = new Set(settled.filter(({ head }) => head).map(keyOf));
  const remark = 'It is updated first if its unit syncs under its old spec.';
  return settled.map((change) => {
    const { action, message, unreached, facts } = change;
    const first = action === 'orphan' && !facts?.atRiskInRace ? updates.get(keyOf(change)) : undefined;
    if (!first) return change;
    // A unit that moves has it in the other cluster too, and only that one may have a head.
    if (applied.has(keyOf(change))) return withRemark(change, remark);
    return asOrderDependent({ ...first, action, message, unreached }, remark);
  });
}

/**
 * Adds what a unit applies under its old spec and no later sync takes back. `lasting` are those changes, and `ends`
 * says that the new spec ends its syncs.
 */
export function withLastSync(
  settled: readonly ObjectChange[],
  lasting: readonly ObjectChange[],
  ends: boolean,
): ObjectChange[] {
  const changes = byKey(settled);
  for (const [key, early] of byKey(lasting.filter(isApplied))) {
    const end = changes.get(key);
    // That it goes, or is left without an owner, matters more than a last edit.
    const isOutweighed = end?.cause === 'pr' && (!ends || end.action === 'orphan' || isDestructive(end));
    if (isOutweighed || end?.facts?.atRiskInRace || end?.facts?.dependsOnOrder) continue;
    changes.set(key, asOrderDependent(end && isHappening(end) ? end : early, appliedEarly));
  }
  return [...changes.values()];
}

/** A cycle locks up only once its units are unready together, and each of them may sync until then. */
export function withChangesBeforeLockUp(settled: readonly ObjectChange[]): ObjectChange[] {
  const remark = 'It is applied all the same if its unit syncs before the cycle locks up.';
  return settled.map((change) => (change.unreached ? asOrderDependent(change, remark) : change));
}

function asOrderDependent(change: ObjectChange, remark: string): ObjectChange {
  return change.facts?.dependsOnOrder ? change : withRemark(withFacts(change, { dependsOnOrder: true }), remark);
}

function withRemark(change: ObjectChange, remark: string): ObjectChange {
  const { unreached } = change;
  return unreached
    ? { ...change, unreached: { ...unreached, message: sentences(unreached.message, remark) } }
    : withMessage(change, remark);
}

/** For a failing unit that tries each commit once, and that another unit frees. */
export function racingRetries(changes: readonly ObjectChange[]): { changes: ObjectChange[]; orderRemark: string } {
  const orderRemark = 'It waits for the next commit if the retries run out before the other unit has synced this one.';
  return { changes: changes.map((one) => (isHappening(one) ? asOrderDependent(one, orderRemark) : one)), orderRemark };
}

/** Marks what only the new spec brings about, for a unit that does not try the commit again once it has got that. */
export function withLateChanges(settled: readonly ObjectChange[], interim: readonly ObjectChange[]): ObjectChange[] {
  const early = byKey(interim.filter(isHappening));
  const remark = 'It waits for the next commit if its unit syncs this one before it gets its new spec.';
  return settled.map((change) =>
    isApplied(change) && early.get(keyOf(change))?.action !== change.action ? asOrderDependent(change, remark) : change,
  );
}

/** What a unit does `now` under its old spec, and beside that what waits for the new one. */
export function withLaterChanges(now: readonly ObjectChange[], later: readonly ObjectChange[]): ObjectChange[] {
  const changes = byKey(now);
  for (const [key, change] of byKey(later.filter((one) => one.cause === 'pr' && hasEffect(one)))) {
    const first = changes.get(key);
    const isGraver = first && isDestructive(change) && !isDestructive(first);
    if (!first || !isHappening(first) || isGraver) changes.set(key, change);
  }
  return [...changes.values()];
}

export function isHappening(change: ObjectChange): boolean {
  return change.cause === 'pr' && hasEffect(change) && !change.unreached;
}

export function isApplied(change: ObjectChange): boolean {
  return isHappening(change) && change.action !== 'reject';
}

function keyOf({ object }: ObjectChange): string {
  return objectKey(object) + String(object.metadata.generateName ?? '');
}

/** A unit that moves has an object in two clusters. The old spec acts on the one that it leaves, so that keeps the key. */
function byKey(changes: readonly ObjectChange[]): Map<string, ObjectChange> {
  const removed = new Set(changes.filter(({ head }) => !head).map(keyOf));
  const isMoved = (change: ObjectChange): boolean => change.head !== undefined && removed.has(keyOf(change));
  return new Map(changes.map((change) => [keyOf(change) + (isMoved(change) ? '\0moved' : ''), change]));
}
