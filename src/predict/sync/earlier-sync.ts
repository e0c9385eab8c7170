import { presentObject } from '../../cluster/live-read.ts';
import { describeRef, objectKey, refOf, type KubeObject, type ObjectRef } from '../../manifest/object.ts';
import { filterAsync } from '../../runtime/lists.ts';
import type { PredictionContext } from '../context.ts';
import { referencesOf } from '../impact/references.ts';
import { atRest } from '../object/apply.ts';
import { withFacts, withMessage, type ObjectChange } from '../object/change.ts';
import type { Comparison } from '../unit/comparison.ts';
import type { Stop } from './order.ts';
import { createdAnew, recreated } from './reinstall.ts';

/** A rollout that has taken this long is not about to end. */
const PATIENCE_MS = 3_600_000;

/**
 * A sync that waits for pods has no time limit, and no other starts meanwhile: an edit to the unit's own files cannot
 * end it. `isBrought` tells the objects that other units get with the merge.
 */
export async function hungSyncOf(
  { pair, confirmed: { cluster } }: Comparison,
  declaration: KubeObject,
  isBrought: (ref: ObjectRef) => Promise<boolean>,
  context: PredictionContext,
): Promise<Stop | 'freed' | undefined> {
  const wait = pair.head?.unit.reader?.awaitedBy?.(declaration);
  const awaited = wait && cluster && presentObject(await context.read(cluster, wait.ref));
  if (!awaited) return undefined;
  const needs = referencesOf(awaited).flatMap(({ to, optional, isOftenAbsent }) =>
    optional || isOftenAbsent ? [] : to,
  );
  const absent = await filterAsync(needs, async (ref) => (await context.read(cluster, ref)).state === 'absent');
  const [missing] = await filterAsync(absent, async (ref) => !(await isBrought(ref)));
  if (absent.length > 0 && !missing) return 'freed';
  if (!missing && !(Date.now() - wait.since > PATIENCE_MS)) return undefined;
  const object = describeRef(wait.ref);
  const cause = missing ? `, whose pods lack ${describeRef(missing)}` : '';
  const message = `an earlier sync waits for ${object}${cause}, and no other starts until it ends or is terminated`;
  return { code: 'earlier-sync', facts: { object }, message, isPause: true, isNew: false };
}

/** Adds what a sync that is under way deletes before the merge's can start. What git holds is then created again. */
export async function withEarlierPruning(
  changes: ObjectChange[],
  comparison: Comparison,
  context: PredictionContext,
): Promise<ObjectChange[]> {
  const { head, cluster } = comparison;
  const prunedFirst = head?.rendering.sync?.prunedFirst;
  if (!prunedFirst || !cluster) return changes;
  const listed = new Set(changes.map(({ object }) => objectKey(object)));
  const added: ObjectChange[] = [];
  for (const object of head.objects.values()) {
    const live = presentObject(await context.read(cluster, refOf(object)));
    if (live && !listed.has(objectKey(object)) && (await prunedFirst(live)))
      added.push(atRest({ base: undefined, head: { object, side: head } }, live));
  }
  const settled = [...changes, ...added].map(async (found): Promise<ObjectChange> => {
    const message = found.live && (await prunedFirst(found.live));
    if (!message) return found;
    const change = withFacts(found, { prunedByRunningSync: true });
    if (change.action === 'delete') return change;
    if (!change.head)
      return withFacts({ ...change, action: 'delete', after: null, cause: 'pr', message }, { backlog: true });
    return withMessage({ ...recreated(await createdAnew(change, comparison, context)), cause: 'pr' }, message);
  });
  return Promise.all(settled);
}
