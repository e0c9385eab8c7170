import { ignoreMatcher, type IgnoreMatcher } from '../../diff/ignore.ts';
import { refOf, type ObjectRef } from '../../manifest/object.ts';
import { info } from '../../runtime/diagnostic.ts';
import { reasonOf } from '../../runtime/errors.ts';
import type { UnitPair, UnitState } from '../../units/pair.ts';
import { SourceLines } from '../blame/source-lines.ts';
import type { PredictionContext } from '../context.ts';
import { Autoscalers } from '../impact/autoscalers.ts';
import { withConsequences } from '../impact/consequences.ts';
import { readAhead } from '../impact/read-ahead.ts';
import { Users } from '../impact/users.ts';
import type { ObjectChange } from '../object/change.ts';
import { visibilityOf } from '../object/visibility.ts';
import { hooksOf } from '../sync/hooks.ts';
import { withoutIgnored } from '../sync/ignored-fields.ts';
import { indirectUnits, mayReachOthers } from '../sync/indirect-units.ts';
import { asSkipped } from '../sync/order.ts';
import { PossiblyFreed, type PossibleLosses } from '../sync/possibly-freed.ts';
import { noteOnRace } from '../sync/race-risks.ts';
import { Syncs } from '../sync/syncs.ts';
import { noteOnDoubt } from '../sync/unknown-backlog.ts';
import type { Comparison, Comparisons } from './comparison.ts';
import type { ConfirmedBindings } from './confirmed-bindings.ts';
import { MovesAndClaims } from './moves-and-claims.ts';
import type { UnitPrediction } from './unit-prediction.ts';

/** Takes one unit from its renders to all that the plan says of it. */
export class UnitPredictor {
  private readonly claims: MovesAndClaims;
  private readonly syncs: Syncs;
  private readonly ignored: IgnoreMatcher;
  private readonly users: Users;
  private readonly autoscalers: Autoscalers;
  private readonly lines: SourceLines;

  constructor(
    private readonly context: PredictionContext,
    confirmedBindings: ConfirmedBindings,
    private readonly comparisons: Comparisons,
  ) {
    this.claims = new MovesAndClaims(context, confirmedBindings);
    this.syncs = new Syncs(context, comparisons, this.claims);
    this.ignored = ignoreMatcher(context.input.services.config.ignore ?? []);
    this.users = new Users(context);
    this.autoscalers = new Autoscalers(context);
    this.lines = new SourceLines(context.input.change);
  }

  /** Each unit by itself, then what they do together. */
  async ofAll(comparisons: readonly Comparison[]): Promise<UnitPrediction[]> {
    for (const comparison of comparisons) readAhead(comparison, this.context);
    const selected = comparisons.map(({ pair }) => pair);
    const indirect =
      this.context.input.mode === 'change' ? await indirectUnits(selected, this.syncs, this.context) : [];
    const all = [...comparisons, ...(await Promise.all(indirect.map((pair) => this.comparisons.of(pair))))];
    const units = await Promise.all(all.map((comparison) => this.of(comparison)));
    return (await withConsequences(units, this.context, this.claims)).map((unit) => ({
      ...unit,
      listed: unit.listed.map((item) => ({ ...item, change: asSkipped(item.change) })),
    }));
  }

  /** What these units may make failing ones lose, beyond what is planned. */
  possibleLossesBy(units: readonly UnitPrediction[]): Promise<PossibleLosses> {
    const planned = new Set(units.map(({ comparison }) => comparison.pair));
    return new PossiblyFreed(planned, this.syncs, this.context).losses();
  }

  /** Whatever goes wrong fails this unit alone. */
  private async of(comparison: Comparison): Promise<UnitPrediction> {
    const { pair } = comparison;
    const clusterId = await this.claims.clusterIdOf(pair, (pair.head ?? pair.base) as UnitState);
    try {
      return { ...(await this.workOut(pair)), clusterId };
    } catch (error) {
      const problem = { status: 'failed', ...reasonOf(error) } as const;
      return {
        comparison: { ...comparison, problem },
        clusterId,
        waiting: undefined,
        hidden: new Map(),
        hooks: [],
        unread: [],
        listed: [],
      };
    }
  }

  private async workOut(pair: UnitPair): Promise<Omit<UnitPrediction, 'clusterId'>> {
    const { context } = this;
    const sync = await this.syncs.of(pair);
    const { comparison, changes, starts, stop, status, paused, error, doubt, orderRemark, lostInPassing = [] } = sync;
    const hidden = new Map(sync.hidden);
    const shown = await this.lines.add(withoutIgnored(changes, this.ignored, hidden), pair);
    const listed = await Promise.all(
      shown.map(async (change) => ({
        change: await this.addFacts(change, comparison),
        visibility: await visibilityOf(change, comparison, context),
      })),
    );
    const hooks = await hooksOf(comparison, starts);
    const unread = context.input.mode === 'drift' ? await unreadObjects(comparison, context) : [];
    const silentWebhooks = changes.flatMap(({ reason }) => (reason?.code === 'webhook-down' ? [reason.facts] : []));
    const waiting =
      paused && (paused.pair === pair ? paused.reason : `${paused.pair.name}, above it, waits: ${paused.reason}`);
    const goesBeyondGit = mayReachOthers(sync);
    return {
      comparison,
      waiting,
      stop,
      status,
      hidden,
      hooks,
      listed,
      error,
      unread,
      syncNotes: [
        ...(doubt ? [await noteOnDoubt(comparison, doubt, context)] : []),
        ...(lostInPassing.length > 0 ? [noteOnRace(lostInPassing)] : []),
        ...(orderRemark ? [info('depends-on-order', orderRemark)] : []),
      ],
      silentWebhooks,
      goesBeyondGit,
    };
  }

  /** What the review needs to know of the object's surroundings. */
  private async addFacts(change: ObjectChange, comparison: Comparison): Promise<ObjectChange> {
    const withUsers = await this.users.add(await this.syncs.carried.add(change, comparison), comparison);
    return this.autoscalers.add(withUsers, comparison);
  }
}

async function unreadObjects({ cluster, head }: Comparison, context: PredictionContext): Promise<ObjectRef[]> {
  const objects = head?.rendering.objects ?? [];
  const reads = cluster ? await context.readAll(cluster, objects) : [];
  return objects.filter((_object, index) => reads[index]?.state === 'forbidden').map(refOf);
}
