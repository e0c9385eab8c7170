import { deepEqual } from '../../manifest/json.ts';
import { describeRef, objectKey, refKey, refOf } from '../../manifest/object.ts';
import { filterAsync } from '../../runtime/lists.ts';
import { listed } from '../../runtime/text.ts';
import type { InterimObject, UnitPair } from '../../units/pair.ts';
import type { SideName } from '../../units/side.ts';
import type { PredictionContext } from '../context.ts';
import { withMessage, type ObjectChange } from '../object/change.ts';
import { predictRemoval, type Remover } from '../removal/removal.ts';
import { heldBack, type Cascade, type PausedUnit } from './cascade.ts';
import type { Delivery } from './deliveries.ts';
import type { Dependencies } from './dependencies.ts';
import type { InterimRenders } from './interim.ts';
import { ownObjectOf, type ReadLive } from './live-declaration.ts';
import type { Stop } from './order.ts';
import {
  isHappening,
  withEarlyChanges,
  withEarlyFields,
  withLastSync,
  withLateChanges,
  withLaterChanges,
  withRaceLosses,
} from './races.ts';
import type { SyncRun } from './run.ts';
import { withInputs, type InForce, type Spec, type SpecsInForce } from './spec-in-force.ts';

export type Synced = SyncRun & InForce & { paused?: PausedUnit };

/** Where a unit settles, and the syncs that it may go through on its way. */
export interface Orders {
  sync: Synced;
  /** Each is as whole a sync as the settled one, and can lose data or free other units as that can. */
  passing: Synced[];
  /** What goes while its declaration is deleted. */
  deletions?: ObjectChange[];
  /** The sync of its old spec, if that may come first. It is among `passing` only if the merge is known to start it. */
  oldSpec?: Synced;
}

/** One unit, and how to take a render of it through a sync. */
interface Subject {
  current: Spec | undefined;
  next: Spec | undefined;
  read: ReadLive;
  /** Something may be waiting for it. */
  isStalled: boolean;
  /** Whether something else in the merge gets it going, and may do so before it has its new spec. */
  isFreedFirst(oldSpec: Synced): boolean;
  /** Why its source fetches no commit, if it does not. */
  staleSource(): Promise<Stop | undefined>;
  /** `others` is the side whose specs the other units have meanwhile. */
  sync(inForce: InForce, others: SideName): Promise<Synced>;
}

/** What a unit does while its spec or its values have yet to arrive, or because they never do. */
export class OtherOrders {
  constructor(
    private readonly context: PredictionContext,
    private readonly cascade: Cascade,
    private readonly dependencies: Dependencies,
    private readonly specs: SpecsInForce,
    private readonly interims: InterimRenders,
  ) {}

  async add(settled: Synced, received: readonly Delivery[], unit: Subject): Promise<Orders> {
    const { pair } = settled.comparison;
    const { current, next, read } = unit;
    const [hold, above] = await Promise.all([this.cascade.holdOn(pair), this.cascade.pausedAbove(pair)]);
    const onOldFiles = (hold ?? above) ? undefined : await this.withOldFiles(settled, unit);
    if (onOldFiles) return { sync: onOldFiles, passing: [] };
    const held = await this.interims.heldData(pair, read, received);
    const outdated = pair.affected ? await this.interims.outdatedData(pair, read, next?.inputs ?? []) : [];
    const versions = [...received.flatMap(({ type, version }) => (type === 'interim' && version) || []), ...outdated];
    const [before, after] = [current, next].map((spec) => spec && withInputs(spec, held));
    // Its new spec holds up those that depend on it, and its old one may let them pass.
    const isHeld = settled.stop ?? (!settled.state || settled.state.unit.waiting);
    const isAwaited = Boolean(isHeld) && this.dependencies.dependentsOf(pair).length > 0;
    const { oldSpec, hasNewInputs, otherValues } = await this.interims.of(
      settled,
      before,
      after,
      versions,
      unit.isStalled || isAwaited,
    );
    // Until any unit above it has synced, it finds all of these as they are now.
    const asItIs =
      before && outdated.length > 0 ? await this.interims.renderWith(outdated, settled, before) : undefined;
    const dataRaces = await Promise.all(
      [...otherValues, ...(asItIs ? [asItIs] : [])].map((inForce) => unit.sync(inForce, 'base')),
    );
    const deletions = await this.whileDeleted(settled, versions);
    const mixtures = [...dataRaces.map(({ changes }) => changes), deletions];
    const withDataRaces = (changes: ObjectChange[]): ObjectChange[] => mixtures.reduce(withRaceLosses, changes);

    const reached = await this.withHeldData(settled, held, unit);
    const reason = reached.state?.unit.waiting;
    const result: Synced = {
      ...reached,
      changes: withDataRaces(hold ? heldBack(reached.changes, hold) : reached.changes),
      paused: reason ? { pair, reason } : above,
    };
    const orders = { sync: result, passing: dataRaces, deletions };
    const delay =
      hold ??
      (above && { message: `It waits for the new spec, which ${above.pair.name} has yet to apply.`, isDeferred: true });
    if (!oldSpec || (!delay && this.waitsForParent(pair, current))) return orders;
    const interim = await unit.sync(oldSpec, 'base');
    if (!hasNewInputs && unit.isStalled && !unit.isFreedFirst(interim)) return { ...orders, oldSpec: interim };

    if (delay && interim.changes.some(isHappening)) {
      const changes = withLaterChanges(interim.changes, heldBack(reached.changes, delay));
      return { ...orders, sync: { ...interim, changes: withDataRaces(changes) }, oldSpec: interim };
    }
    const sync = delay ? result : await this.afterOldSpec(result, interim);
    return { sync, passing: [...dataRaces, interim], deletions, oldSpec: interim };
  }

  /** A unit that waits for its parent to apply each commit has its new spec by then, unless that wait is itself new to it. */
  waitsForParent(pair: UnitPair, current: Spec | undefined): boolean {
    const [stated, inForce] = [pair.base?.unit, current?.unit].map((unit) => {
      const own = ownObjectOf(unit);
      return own && unit?.reader?.dependenciesOf?.(own);
    });
    const { parent } = pair;
    return (
      parent !== undefined && this.dependencies.predecessorsOf(pair).includes(parent) && deepEqual(stated, inForce)
    );
  }

  /** The settled sync, with all that is different if the old spec's has come before it. */
  private async afterOldSpec(settled: Synced, interim: Synced): Promise<Synced> {
    const { state, stop } = settled;
    const isTried = triesAgain(settled, interim);
    const wasted =
      interim.stop?.code === 'object-refused' && !stop && !isTried
        ? 'It fails, and waits for the next commit, if it syncs this one before it gets its new spec.'
        : undefined;
    const early = withEarlyChanges(withRaceLosses(settled.changes, interim.changes), interim.changes);
    const written = interim.changes.filter(isHappening);
    if (!wasted && written.length === 0) return { ...settled, changes: early };

    const late = isTried ? early : withLateChanges(early, interim.changes);
    const ends = !state || state.unit.waiting !== undefined;
    const lasting = ends || stop || !isTried ? written : await this.notTakenBack(written, settled);
    // An obstacle that is one of its objects is gone if the old spec has dealt with that.
    const isForestalled = written.some(
      (one) => one.action === 'delete' && describeRef(refOf(one.object)) === stop?.facts.object,
    );
    const isAhead = stop?.code === 'dependency-suspended' && !interim.stop;
    const isPutOff = stop?.code === 'object-refused' && !interim.stop && !isTried;
    const orderRemark = isForestalled
      ? 'It does not stop if it syncs the new files before it gets its new spec.'
      : isAhead
        ? 'It does not stop if it gets its turn before its dependency is suspended.'
        : isPutOff
          ? 'It stops only at the next commit if it syncs this one before it gets its new spec.'
          : wasted;
    return { ...settled, changes: withEarlyFields(withLastSync(late, lasting, ends), written), orderRemark };
  }

  /** Those to objects that the new spec neither applies nor prunes. */
  private notTakenBack(written: readonly ObjectChange[], { comparison: { head } }: Synced): Promise<ObjectChange[]> {
    return filterAsync(written, async ({ object, after, facts }) => {
      if (!head || !after || facts?.hook || head.objects.has(objectKey(object))) return false;
      const { action } = await head.rendering.deployer.remove({ reason: 'left-unit', object, live: after });
      return action === 'orphan';
    });
  }

  /** Its source is suspended, so it applies its new spec to the files that it has. The new ones are left for later. */
  private async withOldFiles(settled: Synced, unit: Subject): Promise<Synced | undefined> {
    const { comparison, state, stop } = settled;
    const { pair } = comparison;
    const hasNewFiles =
      state && pair.base && !stop && !state.unit.waiting && this.interims.readsChangedFiles(pair, state);
    const pause = hasNewFiles && state.unit.reader?.repositoryOf && (await unit.staleSource());
    if (!pause) return undefined;
    const spec = unit.next ?? { unit: state.unit, departures: [] };
    const old = await pair.prepareAs('base', spec.unit, {
      hasLiveValues: Boolean(spec.hasLiveValues),
      readsInstead: spec.inputs,
    });
    const { side: head } = await this.specs.render(old, spec, comparison.base);
    if (!head) return undefined;
    const now = await unit.sync({ comparison: { ...comparison, head }, state: old }, 'head');
    const later = heldBack(settled.changes, { message: `It waits, because ${pause.message}.`, isDeferred: true });
    const ends = new Map(later.map(({ object, after }) => [objectKey(object), after]));
    const remark = `The edits to its files come later, because ${pause.message}.`;
    const isPartial = (one: ObjectChange): boolean =>
      isHappening(one) && !deepEqual(ends.get(objectKey(one.object)), one.after);
    const first = now.changes.map((one) => (isPartial(one) ? withMessage(one, remark) : one));
    return { ...now, state, changes: withLaterChanges(first, later) };
  }

  /** What goes if its parent deletes its declaration for a while. */
  private async whileDeleted({ comparison }: Synced, versions: readonly InterimObject[]): Promise<ObjectChange[]> {
    const { pair, base: side, baseCluster } = comparison;
    const declaration = pair.base?.unit.declaration;
    const isDeleted =
      declaration && versions.some(({ ref, object }) => !object && refKey(ref) === objectKey(declaration));
    if (!side || !isDeleted) return [];
    const { objects, deployer } = side.rendering;
    const remove: Remover = (object, live) => deployer.remove({ reason: 'unit-deleted', object, live });
    return Promise.all(objects.map((object) => predictRemoval({ object, side }, remove, baseCluster, this.context)));
  }

  /** It syncs with the values that the cluster has. What the change would do with git's is left for later. */
  private async withHeldData(settled: Synced, held: readonly InterimObject[], unit: Subject): Promise<Synced> {
    const { current, next } = unit;
    if (!next || held.length === 0 || next.unit.waiting) return settled;
    const message = `It waits for ${listed(held.map(({ ref }) => describeRef(ref)))}, whose unit does not apply it.`;
    const own = settled.changes.filter(({ facts }) => !facts?.backlog);
    const later = heldBack(own, { message, isDeferred: true });
    const inForce = await this.interims.renderWith(held, settled, next);
    if (!inForce) return { ...settled, changes: later, starts: false };

    // Its base is rendered with the same values, so that they are not taken for the change's.
    const { comparison } = inForce;
    const before = current && withInputs(current, held);
    const state = await this.specs.stateOf(comparison.pair, 'base', before);
    const { side: base = comparison.base } = await this.specs.render(state, before, comparison.base);
    const now = await unit.sync({ ...inForce, comparison: { ...comparison, base } }, 'head');
    return { ...now, changes: withLaterChanges(now.changes, later) };
  }
}

/** Whether a unit that has synced the commit under its old spec syncs it again under the new one. */
function triesAgain(settled: Synced, interim: Synced): boolean {
  const [rules, earlier] = [settled, interim].map(({ comparison }) => comparison.head?.rendering.sync);
  const isOtherAttempt = rules?.attemptDigest === undefined || rules.attemptDigest !== earlier?.attemptDigest;
  return isOtherAttempt || (rules.correctsDrift && !interim.stop);
}
