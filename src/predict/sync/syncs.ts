import { deepEqual } from '../../manifest/json.ts';
import { objectKey, refKey, type KubeObject, type ObjectRef } from '../../manifest/object.ts';
import { groupBy, once, remember } from '../../runtime/memo.ts';
import { isData } from '../../units/graph/prepare.ts';
import type { UnitPair, UnitState } from '../../units/pair.ts';
import type { SideName } from '../../units/side.ts';
import type { LiveStatus } from '../../units/sync.ts';
import type { PredictionContext } from '../context.ts';
import { ObjectApplies } from '../object/apply.ts';
import type { Comparison, Comparisons } from '../unit/comparison.ts';
import type { MovesAndClaims } from '../unit/moves-and-claims.ts';
import type { UnitServices } from '../unit/unit-changes.ts';
import { CarriedLosses } from './carried-losses.ts';
import { Cascade, type PausedUnit } from './cascade.ts';
import { Consumers } from './consumers.ts';
import { deliveriesOf, interimDeliveriesOf, type Delivery } from './deliveries.ts';
import { Dependencies, isNotReady, type DependencyState } from './dependencies.ts';
import { hungSyncOf } from './earlier-sync.ts';
import { isHelped } from './enablers.ts';
import { InterimRenders } from './interim.ts';
import { liveUnitOf, ownObjectOf, type LiveUnit, type ReadLive } from './live-declaration.ts';
import type { Stop } from './order.ts';
import { OtherOrders, type Synced } from './other-orders.ts';
import { kindsLostInPassing } from './race-risks.ts';
import { racingRetries, withChangesBeforeLockUp } from './races.ts';
import { Repairs } from './repairs.ts';
import { runSync, type SyncConditions, type SyncRun } from './run.ts';
import { specOf, SpecsInForce, withInputs, type InForce, type Spec } from './spec-in-force.ts';
import { editedWebhooksOf, missingSecretOf, suspendedSourceOf } from './standing-faults.ts';
import { unknownDeliveriesOf, unknownSecretsOf, withSecretNames, type Doubt } from './unknown-backlog.ts';

/** The state in which a controller settles one unit after the merge. */
export interface UnitSync extends SyncRun, InForce {
  /** The unit, this one or one above it, that somebody has to sync first. */
  paused?: PausedUnit;
  /** As it is in the cluster now. */
  status?: LiveStatus;
  /** What other units have to know of it. */
  deliveries?: Delivery[];
  /** Set if what it does cannot be worked out. */
  doubt?: Doubt;
  /** The syncs that it may go through before this one. */
  passing?: Synced[];
  /** The sync of its old spec, which is among those if the merge is known to start it. */
  oldSpec?: Synced;
  /** The kinds that lose data in those, beyond what `changes` shows. */
  lostInPassing?: string[];
}

/** How far a stalled unit may get because of the merge. */
export interface Freeing {
  /** The keys of the objects that no longer stop its sync. Any other obstacle still does. */
  lifted: ReadonlySet<string>;
  /** A dependency that is none of this repository's units becomes ready. */
  passesDependency: boolean;
  /** That may happen before it gets its new spec. */
  precedesSpec?: boolean;
}

/** The model of the sync: which spec each unit follows, whether it gets its turn, and what it then does. */
export class Syncs {
  private readonly syncs = new Map<UnitPair, Promise<UnitSync>>();
  readonly cascade: Cascade;
  readonly dependencies: Dependencies;
  readonly consumers: Consumers;
  readonly carried: CarriedLosses;
  private readonly specs: SpecsInForce;
  private readonly interims: InterimRenders;
  private readonly orders: OtherOrders;
  private readonly repairs: Repairs;
  private readonly services: UnitServices;
  private readonly affected = once(() =>
    Promise.all(this.context.input.pairs.filter((pair) => pair.affected).map((pair) => this.comparisons.of(pair))),
  );
  private readonly editedWebhooks = once(async () => editedWebhooksOf(await this.affected()));

  constructor(
    private readonly context: PredictionContext,
    private readonly comparisons: Comparisons,
    claims: MovesAndClaims,
    private readonly freed: ReadonlyMap<UnitPair, Freeing> = new Map(),
    applies = new ObjectApplies(context),
  ) {
    this.cascade = new Cascade(
      context,
      (pair) => this.of(pair),
      async (pair, ref) => Boolean(await this.renderedBeside(pair, ref)),
    );
    this.dependencies = new Dependencies(
      context.input.pairs,
      (pair, side) => this.stateAfter(pair, side),
      (pair) => pair.affected || this.isRepaired(pair) || freed.has(pair),
    );
    this.repairs = new Repairs(context);
    this.consumers = new Consumers(context.input.pairs);
    this.carried = new CarriedLosses(context);
    this.specs = new SpecsInForce(context, this.cascade, (pair) => this.of(pair));
    this.interims = new InterimRenders(context, this.specs, this.dependencies);
    this.orders = new OtherOrders(context, this.cascade, this.dependencies, this.specs, this.interims);
    this.services = { context, claims, applies, cascade: this.cascade };
  }

  of(pair: UnitPair): Promise<UnitSync> {
    return remember(this.syncs, pair, () => this.settle(pair));
  }

  /** The same merge, if it also frees these stalled units. */
  supposing(freed: ReadonlyMap<UnitPair, Freeing>): Syncs {
    return new Syncs(this.context, this.comparisons, this.services.claims, freed, this.services.applies);
  }

  /** Tells other units what a sync delivers, and gives those whose own sync has to be worked out again. */
  handOn(pair: UnitPair, deliveries: readonly Delivery[]): UnitPair[] {
    const outdated = new Set(this.consumers.handOn(pair, deliveries));
    if (outdated.size === 0) return [];
    const children = groupBy([...this.syncs.keys()], ({ parent }) => parent);
    for (const one of outdated) {
      const dependents = this.dependencies.dependentsOf(one).filter((dependent) => this.syncs.has(dependent));
      for (const next of [...(children.get(one) ?? []), ...dependents]) outdated.add(next);
      this.syncs.delete(one);
    }
    return [...outdated];
  }

  /** Whether another unit's sync gives it, or its source, what that may have been failing for. */
  isRepaired(pair: UnitPair): boolean {
    return this.consumers.receivedBy(pair).some(({ repairs }) => repairs);
  }

  private async settle(pair: UnitPair): Promise<UnitSync> {
    const inGit = await this.comparisons.of(pair);
    const live = await liveUnitOf(pair, inGit.confirmed.cluster !== undefined, this.context);
    const status = live.declaration && (pair.head ?? pair.base)?.unit.reader?.statusOf(live.declaration);
    if (inGit.problem) return { ...(await this.unrendered(inGit, live)), status };

    const received = this.consumers.receivedBy(pair);
    const own = ownObjectOf(pair.head?.unit);
    const [redeclarations, inputs] = [true, false].map((isOwn) =>
      received.filter(({ ref, type }) => type === 'backlog' && isOwn === (refKey(ref) === (own && objectKey(own)))),
    ) as [Delivery[], Delivery[]];
    const replaced = inputs.flatMap(({ version }) => version ?? []);
    const { current, next: declared } = await this.specs.of(pair, live.declaration, redeclarations.length > 0);
    const next = pair.head && withInputs(declared ?? { unit: pair.head.unit, departures: [] }, replaced);
    const settled = await this.sync(await this.specs.compare(inGit, current, next), current, live, 'head');
    const {
      sync,
      passing,
      deletions = [],
      oldSpec,
    } = await this.orders.add(settled, received, {
      current,
      next,
      read: live.read,
      isStalled: this.mayHaveBacklog(settled.comparison, status),
      isFreedFirst: (interim) => this.isFreedFirst(interim, status, inputs),
      staleSource: async () => pair.head && this.suspendedSourceOf(pair, settled.state ?? pair.head, live.read),
      sync: (inForce, others) => this.sync(inForce, current, live, others),
    });

    const doubt = this.doubtAbout(sync, received);
    const deliveries = [
      ...deliveriesOf(inGit, sync),
      ...interimDeliveriesOf(inGit, [...passing.flatMap(({ changes }) => changes), ...deletions]),
      ...(await this.repairs.by(sync.changes, sync.comparison.confirmed.cluster)),
      ...(await this.unknownSecretsOf(sync, live, redeclarations.length + inputs.length > 0)),
      ...(doubt ? await unknownDeliveriesOf(sync.comparison, doubt) : []),
    ];
    const changes = received.some(({ unknown }) => unknown)
      ? await withSecretNames(sync.changes, this.context)
      : sync.changes;
    const triesOnce = sync.comparison.head?.rendering.sync?.attemptDigest !== undefined;
    const awaitsOthers = status?.state === 'failing' && sync.isReleased && !pair.affected && received.length === 0;
    const lostInPassing = await kindsLostInPassing(
      sync,
      passing,
      (one) => this.doubtAbout(one, received),
      this.context,
    );
    const retried = triesOnce && awaitsOthers && racingRetries(changes);
    return { ...sync, changes, ...retried, status, deliveries, doubt, passing, oldSpec, lostInPassing };
  }

  /** Nothing can be said of the new spec, but the old one may well render the new files. */
  private async unrendered(comparison: Comparison, live: LiveUnit): Promise<UnitSync> {
    const { pair } = comparison;
    const sync: UnitSync = { comparison, state: pair.head, changes: [], starts: false, hidden: new Map() };
    if (!pair.base || !pair.head || hasSameSpec(pair)) return sync;
    const current = await specOf(pair.base, pair.parent && live.declaration, live.declaration, this.context);
    const { oldSpec } = await this.interims.of(sync, current, undefined, [], false);
    if (!oldSpec || this.orders.waitsForParent(pair, current)) return sync;
    const passing = [await this.sync(oldSpec, current, live, 'base')];
    const lostInPassing = await kindsLostInPassing(sync, passing, (one) => this.doubtAbout(one, []), this.context);
    return { ...sync, passing, lostInPassing };
  }

  private mayHaveBacklog({ pair, base, baseProblem }: Comparison, status: LiveStatus | undefined): boolean {
    const rules = base?.rendering.sync;
    const isHeld = status ?? baseProblem ?? rules?.obstacle ?? rules?.hasStaleSource;
    return Boolean(isHeld) || this.freed.has(pair) || this.consumers.receivedBy(pair).length > 0;
  }

  /**
   * A unit that merely reports a failure goes on failing until it has its new spec. Whether another edit may end that
   * is for the plan that supposes so. `inputs` is the backlog that other units bring it.
   */
  private isFreedFirst(
    { comparison, changes }: Synced,
    status: LiveStatus | undefined,
    inputs: readonly Delivery[],
  ): boolean {
    const { pair, base, head, baseProblem } = comparison;
    const [before, after] = [base?.rendering.sync, head?.rendering.sync];
    const isLetGo = (before?.obstacle && !after?.obstacle) || (before?.hasStaleSource && !after?.hasStaleSource);
    // The sync itself tells whether its dependencies let it pass.
    if (status?.state === 'waiting' || baseProblem || isLetGo || inputs.length > 0) return true;
    return Boolean(this.freed.get(pair)?.precedesSpec) || this.isRepaired(pair) || changes.some(isHelped);
  }

  private doubtAbout({ comparison, state, isReleased, stop }: Synced, received: Delivery[]): Doubt | undefined {
    const { pair, cluster, confirmed } = comparison;
    if (!state || state.unit.waiting || !confirmed.cluster || (stop && !stop.mayPass)) return undefined;
    // The version in the cluster matters only to a sync of something else that is new.
    const isEdited = this.interims.readsChangedFiles(pair, state) || !hasSameSpec(pair);
    const unknown = received.filter(({ unknown }) => unknown === 'after' || (unknown && isEdited));
    const inputs = [...new Map(unknown.map(({ ref }) => [refKey(ref), ref])).values()];
    return inputs.length > 0 || (isReleased && !cluster) ? { inputs } : undefined;
  }

  private async unknownSecretsOf(
    sync: UnitSync,
    { declaration }: LiveUnit,
    hasNewInputs: boolean,
  ): Promise<Delivery[]> {
    const { comparison, state, isReleased, stop } = sync;
    if (!isReleased && !stop) return [];
    const commit = declaration && !hasNewInputs ? state?.unit.reader?.appliedCommitOf?.(declaration) : undefined;
    return unknownSecretsOf(comparison, commit, stop && !stop.mayPass ? 'held' : 'backlog', this.context);
  }

  /** `others` is the side whose specs the other units have meanwhile. */
  private async sync(inForce: InForce, current: Spec | undefined, live: LiveUnit, others: SideName): Promise<UnitSync> {
    const conditions = await this.conditionsOf(inForce, current, live, others);
    const run = await runSync(inForce.comparison, conditions, this.services);
    const closesCycle = run.stop?.code === 'dependency-cycle' && run.stop.isNew;
    const changes = closesCycle ? withChangesBeforeLockUp(run.changes) : run.changes;
    const isReleased = conditions.wasStalled && !run.stop;
    return {
      ...inForce,
      ...run,
      changes: await this.carried.withRecordedObjects(changes, inForce.comparison),
      isReleased,
    };
  }

  private async conditionsOf(
    { comparison, state }: InForce,
    current: Spec | undefined,
    { declaration: live, read }: LiveUnit,
    others: SideName,
  ): Promise<SyncConditions> {
    if (!state || state.unit.waiting || this.context.input.mode === 'drift') return { wasStalled: false };
    const { pair, base, head, baseProblem } = comparison;
    const { reader } = state.unit;
    const own = ownObjectOf(state.unit);
    if (own && live && reader?.isSuspendedByHand?.(own, live)) return { wasStalled: false, stop: suspension };
    const status = live && reader?.statusOf(live)?.state;
    const isStuck = live && reader && status !== 'unhealthy' && (await isNotReady(live, reader, read));
    const [before, after] = [base?.rendering.sync, head?.rendering.sync];
    const wasHeld = current?.unit.waiting ?? before?.obstacle ?? (before?.hasStaleSource && !after?.hasStaleSource);
    const backlog = this.consumers.receivedBy(pair).flatMap(({ type, ref }) => (type === 'backlog' ? ref : []));
    // A project changes no object, and can only let a sync start.
    const isFreed = after?.isHeldByLiveProject && !after.obstacle;
    const hasBacklog = backlog.some(({ kind }) => kind !== state.unit.project?.kind || isFreed);
    const freeing = this.freed.get(pair);
    const isBrought = async (ref: ObjectRef): Promise<boolean> => Boolean(await this.renderedBeside(pair, ref));
    const hung = live && !freeing ? await hungSyncOf(comparison, live, isBrought, this.context) : undefined;
    if (hung && hung !== 'freed') return { wasStalled: true, stop: hung };
    return {
      lifted: freeing?.lifted,
      wasStalled: Boolean(freeing || hung || isStuck || hasBacklog || status === 'suspended' || wasHeld || baseProblem),
      hasNewValues: backlog.some(isData),
      wasDown: status === 'failing' || current?.unit.waiting !== undefined,
      wasFailing: status === 'failing',
      staysSilent: status === 'failing' ? async (webhook) => !(await this.editedWebhooks()).has(webhook) : undefined,
      stop:
        (await this.dependencies.stopOf(pair, state, read, others, freeing?.passesDependency)) ??
        (status === 'failing' && !freeing && !this.isRepaired(pair)
          ? await missingSecretOf(state.unit, live, read)
          : undefined) ??
        (!isStuck && this.getsOnlyFiles(pair, state) ? await this.suspendedSourceOf(pair, state, read) : undefined),
    };
  }

  private suspendedSourceOf(pair: UnitPair, { unit }: UnitState, read: ReadLive): Promise<Stop | undefined> {
    return suspendedSourceOf(unit, read, (ref) => this.renderedBeside(pair, ref));
  }

  /** An object as another unit that the change reaches has it after the merge. */
  private async renderedBeside(pair: UnitPair, ref: ObjectRef): Promise<KubeObject | undefined> {
    const others = (await this.affected()).filter((one) => one.pair !== pair);
    return others.map(({ head }) => head?.objects.get(refKey(ref))).find((object) => object);
  }

  /** All that the merge brings it comes through its source. */
  private getsOnlyFiles(pair: UnitPair, state: UnitState): boolean {
    if (!pair.affected || !state.unit.reader?.repositoryOf || !hasSameSpec({ base: pair.base, head: state }))
      return false;
    const others = new Set([...state.indirectInputs, ...(pair.base?.indirectInputs ?? [])]);
    const isShapedOtherwise = this.context.input.change.changedPaths.some((file) => others.has(file));
    return !isShapedOtherwise && this.consumers.receivedBy(pair).length === 0;
  }

  /** With `base`, it may still have its old spec. */
  async stateAfter(pair: UnitPair, side: SideName = 'head'): Promise<DependencyState> {
    if (side === 'base' && (await this.getsReadyFirst(pair))) return 'synced';
    if (!pair.head) return (await this.cascade.isDeleted(pair)) ? 'deleted' : 'synced';
    const { stop, comparison, paused, status, starts, hasFailedWorkload } = await this.of(pair);
    if (paused?.pair === pair || stop === suspension) return 'suspended';
    // With a suspended source it stays as ready as it is.
    if ((stop && stop.code !== 'suspended') || comparison.problem?.status === 'failed')
      return stop?.mayPass ? 'unhealthy' : 'stopped';
    // A new spec may check other things.
    const isLeftAsItIs = hasSameSpec(pair) && (hasFailedWorkload || !(starts || this.isRepaired(pair)));
    return status?.state === 'unhealthy' && isLeftAsItIs && !this.freed.has(pair) ? 'unhealthy' : 'synced';
  }

  private async getsReadyFirst(pair: UnitPair): Promise<boolean> {
    const { oldSpec, passing } = await this.of(pair);
    return oldSpec !== undefined && Boolean(passing?.includes(oldSpec)) && !oldSpec.stop && !oldSpec.hasFailedWorkload;
  }
}

function hasSameSpec({ base, head }: Pick<UnitPair, 'base' | 'head'>): boolean {
  return deepEqual(ownObjectOf(base?.unit)?.spec, ownObjectOf(head?.unit)?.spec);
}

const suspension: Stop = {
  code: 'suspended',
  facts: {},
  message: 'it is suspended in the cluster',
  isPause: true,
  isNew: false,
};
