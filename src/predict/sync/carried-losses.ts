import { presentObject } from '../../cluster/live-read.ts';
import type { Cluster } from '../../cluster/types.ts';
import {
  describeRef,
  emptyObject,
  objectKey,
  refKey,
  refOf,
  type KubeObject,
  type ObjectRef,
} from '../../manifest/object.ts';
import { holdsData } from '../../manifest/operator-data.ts';
import { groupBy, once } from '../../runtime/memo.ts';
import type { UnitPair } from '../../units/pair.ts';
import type { PredictionContext } from '../context.ts';
import { withFacts, withMessage, type ObjectChange } from '../object/change.ts';
import { predictRemoval, removalOf } from '../removal/removal.ts';
import type { Comparison } from '../unit/comparison.ts';
import { isDestructive } from './backlog.ts';
import { hooksGoingWith } from './ending-hooks.ts';

interface Recorded {
  removal: ObjectChange;
  cluster: Cluster;
}

/** A declaration that is deleted takes its unit's objects along, though no deletion of those is planned. */
export class CarriedLosses {
  /** What is lost may lie in units that the change does not reach. */
  private readonly units = once(async () => {
    const declared = (await this.context.input.allPairs()).filter(({ base }) => base?.unit.declaration);
    return groupBy(
      declared,
      ({ base }) => `${base?.controllerBinding.key}\0${objectKey(base?.unit.declaration as KubeObject)}`,
    );
  });

  constructor(private readonly context: PredictionContext) {}

  async add(change: ObjectChange, { pair, baseCluster }: Comparison): Promise<ObjectChange> {
    if (!isDestructive(change) && !change.facts?.atRiskInRace) return change;
    // The objects of a unit that is gone for good are in the plan as deletions of their own.
    const live = await this.leftGitEarlier(change, pair);
    const survivor = live ? undefined : (await this.declaredBy(change.object, pair)).find(({ head }) => head);
    const lost = survivor ? await this.lossesOf(survivor, baseCluster !== undefined, new Set([pair])) : [];
    const recorded = live ? await this.recordedBy(live, pair) : [];
    // Those in the parent's cluster are in the plan too, unless they go only in a race.
    const unlisted = recorded.filter(({ cluster }) => cluster !== baseCluster || change.action !== 'delete');
    lost.push(...unlisted.flatMap(({ removal: { object } }) => (holdsData(object) ? refOf(object) : [])));
    return lost.length > 0 ? withFacts(change, { takesWithIt: lost }) : change;
  }

  /** Lists the objects of each unit that left git earlier, and whose declaration is pruned only now. */
  async withRecordedObjects(changes: ObjectChange[], { pair, baseCluster }: Comparison): Promise<ObjectChange[]> {
    const carried = changes.map(async (change): Promise<ObjectChange[]> => {
      const { action, object, cause, unreached, facts } = change;
      const live = action === 'delete' && (await this.leftGitEarlier(change, pair));
      if (!live) return [];
      const message = `It goes with ${describeRef(refOf(object))}.`;
      return (await this.recordedBy(live, pair))
        .filter(({ cluster }) => cluster === baseCluster)
        .map(({ removal }) => ({ ...withMessage(removal, message), cause, unreached, facts }));
    });
    return [...changes, ...(await Promise.all(carried)).flat()];
  }

  /** The live declaration, if no unit renders it any more. It may still be a root, since the cluster has it. */
  private async leftGitEarlier(
    { object, action, base, live }: ObjectChange,
    pair: UnitPair,
  ): Promise<KubeObject | undefined> {
    const declared = await this.declaredBy(object, pair);
    // Git still yields it, but not with what a backlog gives its parent to read.
    const isDropped = action === 'delete' && declared.every((one) => one.parent === pair && one.head && !one.affected);
    const isRoot = !base && declared.every(({ parent }) => !parent);
    return declared.length === 0 || isDropped || isRoot ? live : undefined;
  }

  /** What the controller deletes with a declaration, by its own record, at any depth. */
  private async recordedBy(declaration: KubeObject, parent: UnitPair, seen = new Set<string>()): Promise<Recorded[]> {
    seen.add(objectKey(declaration));
    const record = await parent.recordOf?.(declaration);
    if (!record) return [];
    const { cluster, deployer } = record;
    const refs = (await deployer.inventory?.('unit-deleted')) ?? [];
    this.context.prefetch(cluster, refs);
    const removals = refs.map(async (ref): Promise<Recorded[]> => {
      const read = await this.context.read(cluster, ref);
      if (read.state === 'absent' || seen.has(refKey(ref))) return [];
      const live = presentObject(read);
      const object = live ?? emptyObject(ref);
      const removal = removalOf(object, live, await deployer.remove({ reason: 'unit-deleted', object, live }));
      if (removal.action !== 'delete') return [];
      return [{ removal, cluster }, ...(live ? await this.recordedBy(live, parent, seen) : [])];
    });
    return (await Promise.all(removals)).flat();
  }

  private async declaredBy(object: KubeObject, parent: UnitPair): Promise<UnitPair[]> {
    return (await this.units()).get(`${parent.base?.binding.key}\0${objectKey(object)}`) ?? [];
  }

  private async lossesOf(pair: UnitPair, isLive: boolean, above: ReadonlySet<UnitPair>): Promise<ObjectRef[]> {
    const { side } = above.has(pair) ? {} : await this.context.render(pair.base);
    if (!side) return [];
    const objects = [...side.rendering.objects, ...hooksGoingWith(side).map(({ object }) => object)];
    const losses = objects.map(async (object): Promise<ObjectRef[]> => {
      const children = await this.declaredBy(object, pair);
      if (children.length === 0 && !holdsData(object)) return [];
      const { action } = await predictRemoval(
        { object, side },
        (gone, live) => side.rendering.deployer.remove({ reason: 'unit-deleted', object: gone, live }),
        isLive ? pair.base?.binding.cluster : undefined,
        this.context,
      );
      if (action !== 'delete') return [];
      const below = await Promise.all(children.map((child) => this.lossesOf(child, isLive, new Set([...above, pair]))));
      return holdsData(object) ? [refOf(object)] : below.flat();
    });
    return (await Promise.all(losses)).flat();
  }
}
