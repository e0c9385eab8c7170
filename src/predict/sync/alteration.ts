import type { Cluster } from '../../cluster/types.ts';
import { isBuiltIn } from '../../manifest/built-in.ts';
import { objectKey, refKey, type KubeObject, type ObjectRef } from '../../manifest/object.ts';
import { podSpecOf } from '../../manifest/workload.ts';
import type { PredictionContext } from '../context.ts';
import { referencesOf } from '../impact/references.ts';
import { editsOnlyMetadata, type ObjectChange } from '../object/change.ts';
import { ownObjectOf } from './live-declaration.ts';
import { isLimit } from './pending-objects.ts';
import { isApplied } from './races.ts';
import { staysAmongApps } from './rights.ts';
import { hasAccount, isSelfContained } from './self-contained.ts';
import type { UnitSync } from './syncs.ts';

/** Something that the merge does to a cluster. */
export interface Alteration extends ObjectChange {
  by: UnitSync;
  /** Undefined if there is no access to it. */
  cluster: Cluster | undefined;
  /** It declares a unit that has been worked out, so what follows from it is among the other alterations. */
  isDeclaration: boolean;
  /** The cluster shows that no program can carry its effect to another object. */
  isSelfContained: boolean;
  /** The cluster shows that it reaches only pods that can write no object. */
  staysAmongApps: boolean;
}

export function alterationsOf(syncs: readonly UnitSync[], context: PredictionContext): Promise<Alteration[]> {
  const workedOut = syncs.flatMap(({ comparison: { problem, pair } }) =>
    problem ? [] : (pair.head ?? pair.base ?? []),
  );
  const declarations = new Set(workedOut.flatMap(({ unit }) => ownObjectOf(unit) ?? []).map(objectKey));
  const found = syncs.flatMap((by) => {
    const { confirmed, baseConfirmed, head } = by.comparison;
    const cluster = confirmed.cluster ?? baseConfirmed.cluster;
    // Any edit runs them, and they are not among the changes.
    const hooks = (head?.rendering.hooks ?? []).map(({ object }) => object);
    const runsHooks = hooks.some(podSpecOf);
    const written = [by, ...(by.passing ?? [])].flatMap(({ changes }) => changes).filter(isApplied);
    const beside = written.flatMap(({ object, head }) => (head ? [object] : []));
    return written.map(async (change) => ({
      ...change,
      by,
      cluster,
      isDeclaration: declarations.has(objectKey(change.object)),
      isSelfContained: cluster !== undefined && !runsHooks && (await isSelfContained(change, cluster, context)),
      staysAmongApps: cluster !== undefined && (await staysAmongApps(change, { hooks, beside }, cluster, context)),
    }));
  });
  return Promise.all(found);
}

/** Whether it is more than the declaration of a known unit, or the labels of a limit. */
export function mayMatter(one: Alteration): boolean {
  return !one.isDeclaration && !(isLimit(one.object) && editsOnlyMetadata(one));
}

/** Whether some program may answer it by writing other objects, or by serving differently. */
export function mayHaveSideEffects(one: Alteration): boolean {
  return mayMatter(one) && !one.isSelfContained;
}

export function alters({ object }: Alteration, refs: readonly ObjectRef[]): boolean {
  return refs.some((ref) => refKey(ref) === objectKey(object));
}

/**
 * Whether it may make a program in the cluster write other objects. It is a custom resource, or a workload that has
 * an account of its own, or what such a workload reads.
 */
export function mayDriveOperator(alteration: Alteration): boolean {
  const { object, isDeclaration, by } = alteration;
  if (!isBuiltIn(object)) return !isDeclaration;
  return hasAccount(object) || isReadBy(alteration, objectsOf(by).filter(hasAccount));
}

export function isReadBy(alteration: Alteration, workloads: readonly KubeObject[]): boolean {
  const read = workloads.flatMap((workload) => referencesOf(workload).map(({ to }) => to));
  return alters(alteration, read);
}

export function objectsOf({ comparison: { head } }: UnitSync): KubeObject[] {
  return head?.rendering.objects ?? [];
}
