import { presentObject } from '../../cluster/live-read.ts';
import { compareObjects, withoutNoise } from '../../diff/noise.ts';
import { objectKey } from '../../manifest/object.ts';
import type { PredictionContext } from '../context.ts';
import { atRest } from '../object/apply.ts';
import { withFacts, withMessage, type ObjectChange } from '../object/change.ts';
import { requestFor } from '../object/request.ts';
import { removalOf } from '../removal/removal.ts';
import type { Comparison } from '../unit/comparison.ts';
import { asBacklog } from './backlog.ts';

const message = 'The upgrade fails, so the release is uninstalled and installed again.';

/** Whether Helm gets as far as to record a failed upgrade. It gives up earlier on a kind that it does not know. */
export function failsUpgrade(changes: readonly ObjectChange[]): boolean {
  if (changes.some(({ reason }) => reason?.code === 'kind-not-served')) return false;
  return changes.some(({ action, facts }) => action === 'reject' || (action === 'replace' && !facts?.hook));
}

/** One change of a release whose install stops, after its predecessor was uninstalled. Nothing undoes that. */
export function afterUninstall(change: ObjectChange, isUnreached: boolean): ObjectChange {
  const { action, object, live, base, policy, facts } = change;
  const remark = 'It goes with the old release, and the install that follows fails without creating it.';
  if (facts?.hook) return change;
  if (action === 'delete') return withMessage(change, 'It goes with the old release.');
  if (!live || policy?.recreate !== 'always' || policy.skip) return change;
  if (action === 'reject') return withMessage(asBacklog(recreated(change)), remark);
  return isUnreached ? { ...removalOf(object, live, { action: 'delete', message: remark }), base } : change;
}

/** The changes of a unit whose controller answers a failed upgrade by deleting all that it has deployed. */
export function withReinstall(
  changes: readonly ObjectChange[],
  comparison: Comparison,
  context: PredictionContext,
): Promise<ObjectChange[]> {
  return withUninstall(changes, comparison, context, (change) => withMessage(recreated(change), message));
}

/** The uninstall that answers a failed install also deletes what was there before, and has been taken over. */
export function withUndoneInstall(
  changes: readonly ObjectChange[],
  comparison: Comparison,
  context: PredictionContext,
): Promise<ObjectChange[]> {
  const remark = 'The install takes it over and fails, and the uninstall that follows deletes it.';
  const triesAgain = comparison.head?.rendering.sync?.afterFailedInstall === 'retry';
  return withUninstall(changes, comparison, context, async (change) => {
    const { object, live, base, action } = change;
    if (action === 'reject') return withMessage(recreated(change), remark);
    if (!triesAgain) return { ...removalOf(object, live, { action: 'delete', message: remark }), base };
    return withMessage(recreated(await createdAnew(change, comparison, context)), remark);
  });
}

/** Without what its earlier owner had put on it. */
export async function createdAnew(
  change: ObjectChange,
  { cluster }: Comparison,
  context: PredictionContext,
): Promise<ObjectChange> {
  const { head, live, before } = change;
  const reached = { ...change, unreached: undefined };
  const predictor = cluster && context.predictors.get(cluster);
  if (!head || !before || !predictor) return reached;
  const { desired, policy } = await requestFor(head, undefined, undefined);
  const prediction = await predictor.predict({ desired, live, policy: { ...policy, recreate: 'always' } });
  if (!('object' in prediction)) return reached;
  const after = withoutNoise(prediction.object);
  return { ...reached, after, fields: compareObjects(before, after).map((one) => ({ ...one, cause: 'pr' })) };
}

export function recreated(change: ObjectChange): ObjectChange {
  return change.action === 'reject' ? withFacts(change, { deletedFirst: true }) : { ...change, action: 'replace' };
}

async function withUninstall(
  changes: readonly ObjectChange[],
  { head, cluster }: Comparison,
  context: PredictionContext,
  asGone: (change: ObjectChange) => ObjectChange | Promise<ObjectChange>,
): Promise<ObjectChange[]> {
  if (!head || !cluster) return [...changes];
  const all = new Map(changes.map((change) => [objectKey(change.object), change]));
  const { objects, deployer } = head.rendering;
  for (const [index, read] of (await context.readAll(cluster, objects)).entries()) {
    const [object, live] = [objects[index], presentObject(read)];
    if (!object || !live) continue;
    const { action } = await deployer.remove({ reason: 'unit-deleted', isJustRecorded: true, object, live });
    if (action !== 'delete') continue;
    const change = all.get(objectKey(object)) ?? atRest({ base: undefined, head: { object, side: head } }, live);
    all.set(objectKey(object), { ...(await asGone(change)), cause: 'pr' });
  }
  return [...all.values()];
}
