import { isKind, objectKey, refOf, type KubeObject, type ObjectRef } from '../../manifest/object.ts';
import { podSpecOf } from '../../manifest/workload.ts';
import { filterAsync } from '../../runtime/lists.ts';
import { ancestorsOf } from '../../units/graph/node.ts';
import type { UnitPair } from '../../units/pair.ts';
import type { PredictionContext } from '../context.ts';
import { editsOnlyMetadata } from '../object/change.ts';
import { alters, mayDriveOperator, mayMatter, objectsOf, type Alteration } from './alteration.ts';
import type { Dependencies } from './dependencies.ts';
import { liveUnitOf, ownObjectOf } from './live-declaration.ts';
import { causeOf, mayLift, unknownCause, type Cause } from './refusal-causes.ts';
import { hasGivenUp, type StalledUnit } from './stalled-units.ts';
import type { Freeing, UnitSync } from './syncs.ts';

// A change may free a stalled unit, unless kubeplan meets the cause too and can show that the change leaves it.

/** Its own files and spec make these render errors, for the controller as for kubeplan. */
const ownFaults = /^invalid-|^(kustomize|template|substitution|jsonnet)-failed$|^(revision-)?not-found$/;

/** Undefined if the unit evidently does not try again, or fails as before. */
export async function freeingOf(
  unit: StalledUnit,
  sync: UnitSync,
  all: readonly Alteration[],
  dependencies: Dependencies,
  context: PredictionContext,
): Promise<Freeing | undefined> {
  const settled = await freeingOfSpec(unit, sync, all, dependencies, context);
  if (!sync.oldSpec) return settled;
  // Its old spec meets obstacles of its own, and only what can come before the new spec takes those away.
  const earlier = all.filter((one) => one.by !== sync && !alters(one, declarationsOf(sync)));
  const first = await freeingOfSpec(unit, sync.oldSpec, earlier, dependencies, context);
  if (!first) return settled;
  return { ...first, lifted: new Set([...first.lifted, ...(settled?.lifted ?? [])]), precedesSpec: true };
}

async function freeingOfSpec(
  unit: StalledUnit,
  sync: UnitSync,
  all: readonly Alteration[],
  dependencies: Dependencies,
  context: PredictionContext,
): Promise<Freeing | undefined> {
  const { pair, status } = unit;
  const { cluster } = sync.comparison.confirmed;
  if (!cluster) return undefined;
  // What it would do once it is free cannot free it.
  const others = all.filter((one) => !(one.by === sync && one.facts?.backlog));
  const isNear = (one: Alteration): boolean =>
    one.cluster !== undefined && [cluster, pair.head?.controllerBinding.cluster].includes(one.cluster);
  const [near, far] = [others.filter(isNear), others.filter((one) => !isNear(one))];
  const mayGo = (cause: Cause): boolean => mayLift({ near, far }, cause);
  const isRedeclared = near.some((one) => alters(one, declarationsOf(sync)));
  const causes = await causesOutsideSync(unit, sync, dependencies, context);
  const isRetried = context.input.syncedByAnyCommit?.has(pair.name);
  const mayStart = causes.length > 0 ? causes.every(mayGo) : isRetried || mayGo(unknownCause);
  // Any edit to its declaration is a new attempt, but only one that reaches the unit can take a cause away.
  const triesAnew = isRedeclared && (pair.affected || causes.length === 0 || hasGivenUp(status));
  if (!mayStart && !triesAnew) return undefined;

  const { pending = [] } = sync;
  const refused = pending.filter(({ action, reason }) => action === 'reject' || reason?.code === 'webhook-down');
  const passing = await filterAsync(refused, async (one) => mayGo(await causeOf(one, cluster, context)));
  // A sync is planned as if a webhook that is down would answer.
  if (refused.some((one) => one.action !== 'reject' && !passing.includes(one))) return undefined;
  const workloads = objectsOf(sync).filter(podSpecOf);
  const lifted = [
    ...passing.map(({ object }) => object),
    ...(mayGo(failedPods) ? workloads.filter((one) => !isAmong(one, refused)) : []),
    ...near.flatMap(({ by, object }) => (by === sync || isAmong(object, refused) ? [] : object)),
  ];
  const passesDependency = status?.state === 'waiting' && dependencies.foreignOf(pair).length > 0;
  return { lifted: new Set(lifted.map(objectKey)), passesDependency };
}

/** The causes that keep it from getting to its objects at all. */
async function causesOutsideSync(
  { pair, status, failingSources }: StalledUnit,
  sync: UnitSync,
  dependencies: Dependencies,
  context: PredictionContext,
): Promise<Cause[]> {
  const { problem, head } = sync.comparison;
  const { unit } = pair.head ?? {};
  const own = ownObjectOf(unit);
  const references = pair.references?.() ?? [];
  const causes: Cause[] = [];
  if (hasGivenUp(status)) {
    // An operator may write the values that git does not hold, and a repaired source may bring another chart.
    const isClosed = failingSources.length === 0 && (pair.dataInputs?.() ?? []).every(({ files }) => files.length > 0);
    causes.push({ isClosed, liftedBy: (one) => alters(one, references) });
  }
  // A controller that has got as far as applying did not meet the render error.
  if (problem?.status === 'failed' && !/^(Sync|Reconciliation|Health)/.test(status?.reason ?? '')) {
    // Only a new version of the controller may render it.
    if (ownFaults.test(problem.code)) causes.push({ isClosed: true, liftedBy: (one) => mayAlterController(one, pair) });
    if (problem.code === 'broken-reference') causes.push(absenceOf(references));
  }
  if (status?.reason === 'InvalidSpecError' && head?.rendering.notes?.some(({ code }) => code === 'project-forbids'))
    causes.push({ liftedBy: (one) => one.object.metadata.namespace === own?.metadata.namespace && mayMatter(one) });
  if (status?.state === 'unhealthy' && sync.hasFailedWorkload) causes.push(failedPods);
  if (status?.state === 'waiting' && dependencies.foreignOf(pair).length === 0) {
    // Its turn follows from that of its dependencies, unless it has a condition of its own for one.
    const judged = ((own && unit?.reader?.dependenciesOf?.(own)) ?? []).filter((one) => one.hasOwnCondition);
    const isFirst = !sync.stop && judged.length > 0;
    causes.push(isFirst ? { liftedBy: (one) => alters(one, judged) || mayMatter(one) } : { isClosed: true });
  }
  const { declaration, read } = await liveUnitOf(pair, true, context);
  const needs = [...(declaration && status?.state !== 'waiting' ? [declaration] : []), ...failingSources]
    .flatMap((object) => unit?.reader?.needsOf?.(object) ?? [])
    .filter((ref) => isKind(ref, '', 'Secret'));
  const missing = await filterAsync(needs, async (ref) => (await read(ref))?.state === 'absent');
  return [...causes, ...missing.map((ref) => absenceOf([ref]))];
}

/** An operator may copy one from another namespace. */
function absenceOf(refs: readonly ObjectRef[]): Cause {
  return {
    liftedBy: ({ object }) => refs.some(({ kind, name }) => kind === object.kind && name === object.metadata.name),
  };
}

/** Why pods fail is not known, so any other pod's new version may be what they lack. */
const failedPods: Cause = {
  liftedBy: (one) => mayMatter(one) && podSpecOf(one.object) !== undefined && !editsOnlyMetadata(one),
};

/** It runs beside the unit's declaration, or beside one above it. */
function mayAlterController(one: Alteration, pair: UnitPair): boolean {
  const homes = [pair, ...ancestorsOf(pair)].map(({ head }) => ownObjectOf(head?.unit)?.metadata.namespace);
  return homes.includes(one.object.metadata.namespace) && mayDriveOperator(one);
}

function declarationsOf({ comparison: { pair } }: UnitSync): ObjectRef[] {
  const own = ownObjectOf(pair.head?.unit);
  return own ? [refOf(own)] : [];
}

function isAmong(object: KubeObject, changes: readonly { object: KubeObject }[]): boolean {
  return changes.some((change) => objectKey(change.object) === objectKey(object));
}
