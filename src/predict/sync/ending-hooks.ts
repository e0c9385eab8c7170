import { presentObject } from '../../cluster/live-read.ts';
import { emptyObject, objectKey, refOf, type KubeObject } from '../../manifest/object.ts';
import { holdsData } from '../../manifest/operator-data.ts';
import { podSpecOf } from '../../manifest/workload.ts';
import type { HookPolicy } from '../../units/sync.ts';
import type { PredictionContext } from '../context.ts';
import { withFacts, withMessage, type ObjectChange } from '../object/change.ts';
import { predictRemoval, removalOf, type Remover } from '../removal/removal.ts';
import type { Comparison } from '../unit/comparison.ts';
import type { RenderedSide } from '../unit/rendered-side.ts';
import { runsIn, type HookRun } from './hook-objects.ts';

// What becomes of hooks outside the phases of a sync: once that has failed, or as their unit is deleted.

interface Hook {
  object: KubeObject;
  phases: string[];
}

/** Adds what is done by hooks, and to them, because the sync fails. */
export async function withFailureHooks(
  changes: ObjectChange[],
  comparison: Comparison,
  context: PredictionContext,
): Promise<ObjectChange[]> {
  const { base, head } = comparison;
  const rules = head?.rendering.sync;
  const runsOf = async (side: RenderedSide | undefined, key: 'failurePhase' | 'undoPhase'): Promise<HookRun[]> =>
    hooksWith(side, (policy) => policy[key], rules).length > 0
      ? runsIn((policy) => policy[key], { ...comparison, head: side }, context, rules)
      : [];
  const runs = [...(await runsOf(head, 'failurePhase')), ...(await runsOf(base, 'undoPhase'))];
  const ended = replacing(changes, listed(runs, 'It runs because the sync fails.'));
  return replacing(ended, await deletedOnFailure(ended, comparison, context));
}

/** What the hooks of a unit that is deleted do, and those that go with it. */
export async function deletionHooks(
  comparison: Comparison,
  remove: Remover,
  context: PredictionContext,
): Promise<ObjectChange[]> {
  const { base: side, baseCluster: cluster } = comparison;
  if (!side) return [];
  const removals = await Promise.all(
    hooksGoingWith(side).map(async ({ object, phases }) =>
      withFacts(await predictRemoval({ object, side }, remove, cluster, context), { hook: phases }),
    ),
  );
  const [due] = hooksWith(side, ({ deletionPhase }) => deletionPhase);
  // They run if the controller deletes an ordinary object that it has on record.
  const request =
    due &&
    ({
      reason: 'unit-deleted',
      isJustRecorded: true,
      object: emptyObject(refOf(due.object)),
      live: undefined,
    } as const);
  const isRun = request && (await side.rendering.deployer.remove(request)).action === 'delete';
  const runs = isRun ? await runsIn((one) => one.deletionPhase, { ...comparison, head: side, cluster }, context) : [];
  // Without the cluster, only the loss of data is worth a guess that the hook is still there.
  const deleted = removals.filter(({ action, live, object }) => action === 'delete' && (live ?? holdsData(object)));
  return [...deleted, ...listed(runs, 'It runs because its unit is deleted.')];
}

/** The hooks that stay after their run, until their unit is deleted. */
export function hooksGoingWith(side: RenderedSide): Hook[] {
  return hooksWith(side, (one) => one.goesWithUnit && !one.deletedOnSuccess).filter(
    ({ object }) => object.metadata.name,
  );
}

async function deletedOnFailure(
  changes: readonly ObjectChange[],
  { head, cluster }: Comparison,
  context: PredictionContext,
): Promise<ObjectChange[]> {
  const message = 'It is a hook, and deleted because the sync fails.';
  const hooks = hooksWith(head, (one) => one.deletedOnFailure && (one.phase ?? one.failurePhase));
  const deletions = hooks.map(async ({ object, phases }) => {
    if (!cluster || !object.metadata.name || podSpecOf(object)) return [];
    const live = presentObject(await context.read(cluster, refOf(object)));
    if (!live) return [];
    const refused = changes.find((one) => one.action === 'reject' && objectKey(one.object) === objectKey(object));
    if (refused) return withMessage(withFacts(refused, { deletedFirst: true }), message);
    return withFacts(removalOf(object, live, { action: 'delete', message }), { hook: phases });
  });
  return (await Promise.all(deletions)).flat();
}

function hooksWith(
  side: RenderedSide | undefined,
  test: (policy: HookPolicy) => unknown,
  rules = side?.rendering.sync,
): Hook[] {
  const policyOf = rules?.hookPolicy;
  return policyOf ? (side?.rendering.hooks ?? []).filter(({ object, phases }) => test(policyOf(object, phases))) : [];
}

function listed(runs: readonly HookRun[], reason: string): ObjectChange[] {
  return runs.flatMap(({ change, phase, isRoutine }) => {
    if (!phase || (isRoutine && podSpecOf(change.object))) return [];
    const deletedFirst = change.reason?.facts.isReplacement && holdsData(change.object);
    return withMessage({ ...(deletedFirst ? withFacts(change, { deletedFirst: true }) : change), cause: 'pr' }, reason);
  });
}

function replacing(changes: ObjectChange[], others: readonly ObjectChange[]): ObjectChange[] {
  const keys = new Set(others.map(({ object }) => objectKey(object)));
  return [...changes.filter(({ object }) => !keys.has(objectKey(object))), ...others];
}
