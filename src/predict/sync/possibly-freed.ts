import { presentObject } from '../../cluster/live-read.ts';
import { listAt } from '../../manifest/json.ts';
import { describeRef, emptyObject, objectKey, refOf } from '../../manifest/object.ts';
import { MAY_FREE_BACKLOG } from '../../plan/codes.ts';
import { gap, type Diagnostic } from '../../runtime/diagnostic.ts';
import { listed, quoted } from '../../runtime/text.ts';
import type { UnitPair } from '../../units/pair.ts';
import type { PredictionContext } from '../context.ts';
import type { ObjectChange } from '../object/change.ts';
import { removalOf } from '../removal/removal.ts';
import type { Comparison } from '../unit/comparison.ts';
import { alterationsOf, mayHaveSideEffects, type Alteration } from './alteration.ts';
import { isDestructive, losesData } from './backlog.ts';
import { indirectUnits } from './indirect-units.ts';
import { isApplied, isHappening } from './races.ts';
import { hasGivenUp, stallsIn, type Stalls } from './stalled-units.ts';
import { freeingOf } from './stays-failing.ts';
import type { Freeing, Syncs, UnitSync } from './syncs.ts';
import { dataKindsAtRisk, withSecretNames } from './unknown-backlog.ts';
import { UnreadStatuses } from './unread-status.ts';

export interface PossibleLosses {
  notes: Diagnostic[];
  /** A stalled unit, or one that takes up its backlog, may be among those that discovery has left out. */
  lacksUnits: boolean;
}

/**
 * Not every way to free a stalled unit can be recognised. So the merge is planned once more, as if it freed each one
 * that it does not evidently leave as it is. What is lost only then is reported.
 */
export class PossiblyFreed {
  constructor(
    private readonly planned: ReadonlySet<UnitPair>,
    private readonly syncs: Syncs,
    private readonly context: PredictionContext,
  ) {}

  async losses(): Promise<PossibleLosses> {
    const clusters = new Set(this.context.input.pairs.flatMap(({ head }) => head?.controllerBinding.cluster ?? []));
    const stalls = await Promise.all([...clusters].map((cluster) => stallsIn(cluster, this.context)));
    if (stalls.every((one) => Object.values(one).flat().length === 0)) return { notes: [], lacksUnits: false };

    const alterations = await alterationsOf(await syncsOf([...this.planned], this.syncs), this.context);
    const { freed, supposed } = await this.suppose(stalls, alterations);
    const first = [...new Set([...this.planned, ...freed.keys()])];
    const reached = freed.size > 0 ? [...first, ...(await indirectUnits(first, supposed, this.context))] : [];
    const outcomes = await syncsOf(reached, supposed);
    const notes = await Promise.all(
      outcomes.map((sync) => this.noteOn(sync, supposed, freed.has(sync.comparison.pair))),
    );
    const isHandedOn = ({ comparison, deliveries = [] }: UnitSync): boolean =>
      freed.has(comparison.pair) && deliveries.some(({ type }) => type === 'backlog');
    // A fix may alter no object, as it only gives git the version that the cluster has.
    const unread = stalls
      .map((one) => one.unread.filter((pair) => this.planned.has(pair) || this.isConcerned(pair, alterations)))
      .filter((units) => units.length > 0);
    const gaps = await Promise.all(unread.map((units) => new UnreadStatuses(units, this.syncs, this.context).note()));
    return {
      notes: [...notes.flat(), ...gaps],
      lacksUnits:
        unread.length > 0 || outcomes.some(isHandedOn) || stalls.some((one) => mayFreeUndiscovered(one, alterations)),
    };
  }

  private async suppose(
    stalls: readonly Stalls[],
    alterations: Alteration[],
  ): Promise<{ freed: Map<UnitPair, Freeing>; supposed: Syncs }> {
    const freed = await this.freedAmong(stalls, alterations);
    const supposed = this.syncs.supposing(freed);
    if (!alterations.some((one) => one.staysAmongApps)) return { freed, supposed };
    // An app may be the server that one unit lacks, whose backlog holds the Namespace or the right that another lacks.
    const isWriting = ({ comparison, changes }: UnitSync): boolean =>
      comparison.problem !== undefined || changes.some(isApplied);
    if (!(await syncsOf([...freed.keys()], supposed)).some(isWriting)) return { freed, supposed };
    return this.suppose(
      stalls,
      alterations.map((one) => ({ ...one, staysAmongApps: false })),
    );
  }

  private async freedAmong(stalls: readonly Stalls[], alterations: Alteration[]): Promise<Map<UnitPair, Freeing>> {
    const { syncs, context } = this;
    const units = stalls.flatMap((one) => one.units).filter(({ pair }) => this.isConcerned(pair, alterations));
    const found = units.map(async (unit): Promise<[UnitPair, Freeing][]> => {
      const [sync] = await syncsOf([unit.pair], syncs);
      const freeing = sync && (await freeingOf(unit, sync, alterations, syncs.dependencies, context));
      return freeing ? [[unit.pair, freeing]] : [];
    });
    return new Map((await Promise.all(found)).flat());
  }

  private isConcerned({ name, head }: UnitPair, alterations: readonly Alteration[]): boolean {
    const clusters = [head?.binding.cluster, head?.controllerBinding.cluster];
    return (
      alterations.some((one) => mayHaveSideEffects(one) || (one.cluster && clusters.includes(one.cluster))) ||
      Boolean(this.context.input.syncedByAnyCommit?.has(name))
    );
  }

  private async noteOn(sync: UnitSync, supposed: Syncs, isFreed: boolean): Promise<Diagnostic[]> {
    const { comparison, paused, doubt, status } = sync;
    const { pair, problem, confirmed } = comparison;
    if (problem && (paused || !isFreed || pair.affected)) return [];
    const [actual] = pair.affected || this.planned.has(pair) ? await syncsOf([pair], this.syncs) : [];
    const judged = new Set(actual?.changes.filter(isJudgedLoss).map(({ object }) => objectKey(object)));
    // A window opens by itself, and a pause may come too late.
    const due = sync.changes.filter(
      (one) => one.facts?.atRiskInRace || (!paused && (isHappening(one) || sync.stop?.code === 'sync-window')),
    );
    const unjudged = (problem ? await this.recordedRemovals(comparison) : due).filter(
      ({ object }) => !judged.has(objectKey(object)),
    );
    const losses = (await Promise.all(unjudged.map((one) => supposed.carried.add(one, comparison)))).filter(
      (one) => losesData(one) || (problem && pair.declares?.(one.object)),
    );
    const hasUnknownNames = problem || supposed.consumers.receivedBy(pair).some(({ unknown }) => unknown);
    const named = (hasUnknownNames ? await withSecretNames(losses, this.context) : losses).map(
      ({ object, hasSecretName }) => (hasSecretName ? `a ${object.kind}` : describeRef(refOf(object))),
    );
    const kinds = [
      ...(doubt && !paused && !actual?.doubt ? await dataKindsAtRisk(comparison, doubt, this.context) : []),
      ...(sync.lostInPassing ?? []).filter((kind) => !actual?.lostInPassing?.includes(kind)),
    ];
    const objects = [...new Set(named.length > 0 ? named : kinds.map((kind) => `a ${kind}`))].sort();
    if (objects.length === 0) return [];

    const state = stateWords[status?.state ?? ''] ?? 'waits for a failing unit or source';
    const effect = problem || named.length === 0 ? 'cannot be worked out, and could' : 'would then';
    const message = `${quoted(pair.name)} ${state}, and this change may get it going. Its backlog ${effect} delete the data of ${listed(objects)}.`;
    return [gap(MAY_FREE_BACKLOG, message, { unit: pair.id, cluster: confirmed.name ?? undefined, objects })];
  }

  /** Of a unit that does not render: all on its record that it would prune. */
  private async recordedRemovals({ pair, confirmed: { cluster } }: Comparison): Promise<ObjectChange[]> {
    const { deployer } = (await pair.head?.inventory?.()) ?? {};
    if (!deployer || !cluster) return [];
    const refs = (await deployer.inventory?.()) ?? [];
    this.context.prefetch(cluster, refs);
    const removals = refs.map(async (ref): Promise<ObjectChange[]> => {
      const read = await this.context.read(cluster, ref);
      const live = presentObject(read);
      const object = live ?? emptyObject(ref);
      const removal = removalOf(object, live, await deployer.remove({ reason: 'left-unit', object, live }));
      return read.state !== 'absent' && removal.action === 'delete' ? [removal] : [];
    });
    return (await Promise.all(removals)).flat();
  }
}

const stateWords: Record<string, string> = {
  failing: 'is failing',
  syncing: 'is stuck in a sync',
  'out-of-sync': 'is out of sync',
};

/** A unit whose sync cannot be worked out at all says so once it is in the plan. */
async function syncsOf(pairs: readonly UnitPair[], syncs: Syncs): Promise<UnitSync[]> {
  return (await Promise.all(pairs.map((pair) => syncs.of(pair).catch(() => [])))).flat();
}

/** Finding every unit is slow, and many clusters have a release that has been given up. */
function mayFreeUndiscovered({ undiscovered }: Stalls, alterations: readonly Alteration[]): boolean {
  return undiscovered.some(
    ({ live, status }) =>
      !hasGivenUp(status) || (listAt(live, 'spec', 'valuesFrom').length > 0 && alterations.some(mayHaveSideEffects)),
  );
}

function isJudgedLoss(change: ObjectChange): boolean {
  return change.cause === 'pr' && (isDestructive(change) || losesData(change) || Boolean(change.facts?.atRiskInRace));
}
