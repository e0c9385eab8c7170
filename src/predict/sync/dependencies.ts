import { presentObject } from '../../cluster/live-read.ts';
import { describeRef, objectKey, refKey, refOf, type KubeObject } from '../../manifest/object.ts';
import { groupBy, once } from '../../runtime/memo.ts';
import { rootOf } from '../../units/graph/node.ts';
import type { UnitPair, UnitState } from '../../units/pair.ts';
import type { DeclarationReader, Dependency } from '../../units/sync.ts';
import { ownObjectOf, type ReadLive } from './live-declaration.ts';
import type { Stop } from './order.ts';

/** What the merge does to a unit that others depend on. */
export type DependencyState = 'deleted' | 'stopped' | 'unhealthy' | 'suspended' | 'synced';

/** The order between units: which wait for which, and which will wait for ever. */
export class Dependencies {
  private readonly byDeclaration = once(() =>
    groupBy(this.pairs.filter(declarationOf), (pair) => keyIn(pair, refOf(declarationOf(pair) as KubeObject))),
  );
  private readonly dependents = once(() => {
    const edges = this.pairs.flatMap((pair) => this.targetsOf(pair, 'head').map((target) => ({ pair, target })));
    return groupBy(edges, ({ target }) => target);
  });

  constructor(
    private readonly pairs: readonly UnitPair[],
    private readonly stateAfter: (pair: UnitPair, side: 'base' | 'head') => Promise<DependencyState>,
    private readonly isTouched: (pair: UnitPair) => boolean,
  ) {}

  dependentsOf(pair: UnitPair): UnitPair[] {
    return (this.dependents().get(pair) ?? []).map((edge) => edge.pair);
  }

  /** Those of its dependencies that are no unit of the repository. */
  foreignOf(pair: UnitPair): Dependency[] {
    return dependenciesOf(pair.head).filter((dependency) => !this.pairFor(pair, dependency));
  }

  /** The units that apply a commit before this one takes it. A dependency that only has to be ready is not among them. */
  predecessorsOf(pair: UnitPair): UnitPair[] {
    const reached = new Set([pair]);
    for (const dependent of reached) {
      const { declaration, reader } = dependent.base?.unit ?? {};
      for (const dependency of dependenciesOf(dependent.base).filter(({ hasOwnCondition }) => !hasOwnCondition)) {
        const target = this.pairFor(dependent, dependency);
        const awaited = ownObjectOf(target?.base?.unit);
        if (target && declaration && awaited && reader?.needsSameRevision?.(declaration, awaited)) reached.add(target);
      }
    }
    return [...reached].slice(1);
  }

  /** Why the unit, as `state` declares it, does not get its turn while the other units have the specs of `side`. */
  async stopOf(
    pair: UnitPair,
    state: UnitState,
    read: ReadLive,
    side: 'base' | 'head',
    passesForeign = false,
  ): Promise<Stop | undefined> {
    const stops = dependenciesOf(state).map(async (dependency) => {
      const stop = await this.stopAt(dependency, pair, state, read, side);
      const isPassed = passesForeign && stop?.code === 'dependency-failing' && !this.pairFor(pair, dependency);
      return isPassed ? undefined : stop;
    });
    const found = (await Promise.all(stops)).filter((stop) => stop !== undefined);
    return found.find(({ isNew }) => isNew) ?? found[0];
  }

  private async stopAt(
    dependency: Dependency,
    pair: UnitPair,
    state: UnitState,
    read: ReadLive,
    side: 'base' | 'head',
  ): Promise<Stop | undefined> {
    const name = describeRef(dependency);
    const stop = (code: string, clause: string, isNew: boolean): Stop => {
      return { code, facts: { dependency: name }, message: `it depends on ${name}, ${clause}`, isNew };
    };
    const target = this.pairFor(pair, dependency);
    const found = await read(dependency);
    const live = presentObject(found);
    const isNewEdge = !dependenciesOf(pair.base).some((earlier) => refKey(earlier) === refKey(dependency));
    // Without a cluster, what the base depended on is taken to come from elsewhere.
    if (!target && (found ? found.state === 'absent' : isNewEdge)) {
      const clause = found ? 'which does not exist' : 'which the repository does not declare';
      return stop('dependency-missing', clause, isNewEdge);
    }
    if (target && this.leadsTo(target, pair, side, false)) {
      const isNewCycle = isNewEdge || !this.leadsTo(target, pair, 'base', false);
      return stop('dependency-cycle', 'which in turn depends on it', isNewCycle);
    }
    // A unit below this one has to wait for it, so its sync cannot be worked out first.
    const isAskable =
      target && !this.leadsTo(target, pair, 'head', true) && this.targetsOf(pair, 'head').includes(target);
    const after = isAskable && this.isReached(target) ? await this.stateAfter(target, side) : undefined;
    const { reader, declaration } = state.unit;
    const other = (target?.head ?? target?.base)?.unit.declaration ?? live;
    const awaitsCommit = declaration && other && reader?.needsSameRevision?.(declaration, other);
    if (after === 'deleted' && (side === 'head' || awaitsCommit))
      return stop('dependency-deleted', 'which this change deletes', true);
    if (dependency.hasOwnCondition) return undefined;
    const isSuspended = after ? after === 'suspended' : live && reader?.statusOf(live)?.state === 'suspended';
    if (isSuspended) {
      return awaitsCommit ? { ...stop('dependency-suspended', 'which is suspended', false), isPause: true } : undefined;
    }
    if (after === 'unhealthy') return { ...stop('dependency-failing', 'which is unhealthy', false), mayPass: true };
    const isFailing = after ? after === 'stopped' : live && reader && (await isNotReady(live, reader, read));
    return isFailing ? stop('dependency-failing', 'which does not become ready', false) : undefined;
  }

  /** The change reaches it, or a unit that it waits for. */
  private isReached(pair: UnitPair): boolean {
    return [...this.closureOf(pair, 'head', false)].some(this.isTouched);
  }

  private leadsTo(from: UnitPair, to: UnitPair, side: 'base' | 'head', throughParents: boolean): boolean {
    return this.closureOf(from, side, throughParents).has(to);
  }

  private closureOf(start: UnitPair, side: 'base' | 'head', throughParents: boolean): Set<UnitPair> {
    const reached = new Set([start]);
    for (const pair of reached) {
      for (const target of this.targetsOf(pair, side)) reached.add(target);
      if (throughParents && pair.parent) reached.add(pair.parent);
    }
    return reached;
  }

  private targetsOf(pair: UnitPair, side: 'base' | 'head'): UnitPair[] {
    return dependenciesOf(pair[side]).flatMap((dependency) => this.pairFor(pair, dependency) ?? []);
  }

  private pairFor(dependent: UnitPair, dependency: Dependency): UnitPair | undefined {
    const candidates = this.byDeclaration().get(keyIn(dependent, dependency)) ?? [];
    const near = candidates.filter((pair) => rootOf(pair) === rootOf(dependent));
    return [...near, ...candidates].find(({ head }) => head) ?? near[0] ?? candidates[0];
  }
}

/** Whether a live unit stays unready as things are. One that waits for a healthy dependency soon gets its turn. */
export async function isNotReady(
  live: KubeObject,
  reader: DeclarationReader,
  read: ReadLive,
  path: ReadonlySet<string> = new Set(),
): Promise<boolean> {
  const state = reader.statusOf(live)?.state;
  if (state !== 'waiting')
    return state === 'failing' || state === 'unhealthy' || (state === 'suspended' && path.size > 0);
  if (path.has(objectKey(live))) return true;
  const longerPath = new Set([...path, objectKey(live)]);
  for (const dependency of reader.dependenciesOf?.(live) ?? []) {
    const found = await read(dependency);
    if (found?.state === 'absent') return true;
    if (found?.state === 'present' && (await isNotReady(found.object, reader, read, longerPath))) return true;
  }
  return false;
}

function dependenciesOf(state: UnitState | undefined): Dependency[] {
  const { declaration, reader } = state?.unit ?? {};
  return (declaration && reader?.dependenciesOf?.(declaration)) ?? [];
}

function declarationOf({ head, base }: UnitPair): KubeObject | undefined {
  const unit = (head ?? base)?.unit;
  return unit?.reader?.dependenciesOf && ownObjectOf(unit);
}

/** Units see each other if their controllers share a cluster. */
function keyIn({ head, base }: UnitPair, ref: Dependency): string {
  return `${(head ?? base)?.controllerBinding.key}\0${refKey(ref)}`;
}
