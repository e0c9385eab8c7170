import pLimit from 'p-limit';
import { deepEqual } from '../../manifest/json.ts';
import type { KubeObject } from '../../manifest/object.ts';
import { info } from '../../runtime/diagnostic.ts';
import { KubeplanError } from '../../runtime/errors.ts';
import { limits } from '../../runtime/limits.ts';
import type { ClusterBinding } from '../pair.ts';
import type { SideName } from '../side.ts';
import type { Rendering, Unit } from '../types.ts';
import { DeferredUnits } from './deferred-units.ts';
import { editedObjects } from './edited-objects.ts';
import { Holders } from './holders.ts';
import { lastingHooksOf } from './lasting-hooks.ts';
import { KindScopes } from './namespaces.ts';
import { ancestorsOf, unitKey, withDescendants, type Root, type UnitNode } from './node.ts';
import { prepare, type PrepareSetting } from './prepare.ts';
import { PossibleProviders } from './providers.ts';
import { RenderedObjects, isSameResolution } from './rendered-objects.ts';
import { Renderings } from './renderings.ts';
import { Schedule, type ScheduleSetting } from './schedule.ts';
import { Selections } from './selections.ts';
import { kindOf } from './written-scopes.ts';

export type GraphSetting = Omit<
  PrepareSetting & ScheduleSetting,
  'renderedObjects' | 'selections' | 'scopes' | 'providers' | 'holders'
> & {
  /** Units that the change cannot reach may stay unprepared, until `prepareDeferred`. */
  mayDefer?: boolean;
};

// Enough to batch their reads. With thousands under way at once, the garbage collector becomes the main cost.
const preparedAtOnce = 200;

/**
 * The units of both sides, grown in rounds. A round prepares the new units and builds those that the schedule picks.
 * A unit whose references then resolve differently is prepared again, so nothing ever waits for anything.
 */
export class UnitGraph {
  private readonly nodes = new Set<UnitNode>();
  private readonly frozen = new Set<UnitNode>();
  private readonly deferred: DeferredUnits;
  private readonly requested = new Set<UnitNode>();
  private readonly resets = new Map<UnitNode, number>();
  private readonly oneAtATime = pLimit(1);
  private readonly renderings: Renderings;
  private readonly parts: PrepareSetting & ScheduleSetting;

  constructor(readonly setting: GraphSetting) {
    const { sides, controllers } = setting;
    const providers = new PossibleProviders(sides);
    const holders = new Holders(sides, controllers);
    const renderedObjects = new RenderedObjects(providers, controllers, sides.head.tree);
    this.parts = {
      ...setting,
      providers,
      holders,
      renderedObjects,
      selections: new Selections(renderedObjects),
      scopes: new KindScopes(),
    };
    this.renderings = new Renderings(sides.head.log);
    this.deferred = new DeferredUnits(setting, (node) => this.prepare(node));
  }

  /** Nothing happens to it until the graph is settled. */
  addRoot(side: SideName, unit: Unit, root: Root, controllerBinding: ClusterBinding): UnitNode {
    const id = [side, root.origin, root.name, unitKey(unit)].join('\0');
    return this.add({ id, side, unit, root, controllerBinding, parent: undefined });
  }

  /** Has these units built when the graph is next settled. False if that adds nothing to do. */
  request(nodes: readonly UnitNode[]): boolean {
    const fresh = nodes.filter((node) => node.state !== 'built' && !this.requested.has(node));
    for (const node of fresh) this.requested.add(node);
    return fresh.length > 0;
  }

  /** Runs rounds until every reference is resolved and no unit that matters is out of sight. */
  settle(): Promise<void> {
    return this.oneAtATime(async () => {
      while (await this.round());
    });
  }

  /** Keeps the units so far as they are, whatever roots are added later. */
  freeze(): void {
    for (const node of this.nodes) this.frozen.add(node);
    this.nodes.clear();
  }

  /** Once the graph is frozen. False if no unit was deferred. */
  async prepareDeferred(): Promise<boolean> {
    await pLimit(preparedAtOnce).map(this.deferred.nodes, (node) => this.prepare(node));
    return this.deferred.nodes.size > 0;
  }

  /** A node's objects. The units that they declare join the graph only if a round builds it. */
  render(node: UnitNode): Promise<Rendering> {
    return node.failure ? Promise.reject(node.failure) : (node.rendering ?? this.renderWithApis(node, []));
  }

  /** Replaces a node's objects by those that it gives once the cluster serves these APIs. */
  renderWithApis(node: UnitNode, addedApis: readonly string[]): Promise<Rendering> {
    if (node.recipe) node.failure = undefined;
    node.rendering = this.renderings.of(node, addedApis).catch((failure: unknown) => {
      node.failure = failure;
      throw failure;
    });
    return node.rendering;
  }

  /** A node in the place of another, on either side and from another declaration. It does not join the graph. */
  async prepareAs(
    place: UnitNode,
    given: Pick<UnitNode, 'side' | 'unit' | 'hasLiveValues' | 'readsBaseData' | 'readsInstead'>,
  ): Promise<UnitNode> {
    const blank = { recipe: undefined, rendering: undefined, failure: undefined };
    const node: UnitNode = { ...place, ...given, ...blank, children: [], dependencies: [] };
    await prepare(node, this.parts).catch((failure: unknown) => (node.failure = failure));
    return node;
  }

  /** False if there was nothing to do. */
  private async round(): Promise<boolean> {
    const { scopes } = this.parts;
    for (const node of this.nodes) if (this.isOutdated(node)) this.reset(node);
    const failed = (await this.prepareNew()).filter(({ failure }) => failure);
    for (const node of failed) this.finish(node, undefined, true);
    if (failed.length > 0) return true;

    const nodes = [...this.nodes];
    this.request(nodes.filter((node) => scopes.mayDefineSought(node)));
    const schedule = new Schedule(nodes, this.parts);
    const chosen = await schedule.next(this.requested);
    if (chosen.length === 0) return this.reopen(schedule);
    const results = await Promise.all(chosen.map((node) => this.render(node).catch(() => undefined)));
    for (const [index, node] of chosen.entries()) this.finish(node, results[index], schedule.isAffected(node));
    await this.learnScopes(chosen.filter((node) => schedule.isAffected(node)));
    return true;
  }

  /** Prepares or defers each new unit, and gives them all. */
  private async prepareNew(): Promise<UnitNode[]> {
    const fresh = [...this.nodes].filter(({ state }) => state === 'new');
    for (const node of await this.deferred.deferAmong(fresh)) this.nodes.delete(node);
    const due = fresh.filter((node) => node.state === 'new' && this.nodes.has(node));
    await pLimit(preparedAtOnce).map(due, (node) => this.prepare(node));
    return fresh;
  }

  /** With nothing left to build, checks what was put off. True if that calls for another round. */
  private async reopen(schedule: Schedule): Promise<boolean> {
    const { renderedObjects, scopes } = this.parts;
    if (await schedule.mayWantAny(this.deferred.nodes)) {
      for (const node of this.deferred.stop()) this.nodes.add(node);
      return true;
    }
    if (this.resetMisplaced(await scopes.learnFromUnreadFiles([...this.nodes]))) return true;
    return renderedObjects.keepOnly(new Set([...this.nodes, ...this.frozen]));
  }

  private add(given: Pick<UnitNode, 'id' | 'side' | 'unit' | 'root' | 'controllerBinding' | 'parent'>): UnitNode {
    const binding = this.parts.bindings.ofDestination(given.unit.destination, given.controllerBinding);
    const node: UnitNode = { state: 'new', binding, children: [], dependencies: [], notes: [], ...given };
    this.nodes.add(node);
    return node;
  }

  private async prepare(node: UnitNode): Promise<void> {
    node.state = 'prepared';
    try {
      if (this.isPastUnitLimit(0) || ancestorsOf(node).length > limits.treeDepth) throw tooManyUnits();
      await prepare(node, this.parts);
      if ((this.resets.get(node) ?? 0) <= limits.treeDepth) return;
      // It keeps its recipe, so that the changes which reach it are still known.
      node.dependencies = [];
      node.selections = undefined;
      throw neverSettles();
    } catch (failure) {
      node.failure = failure;
    }
  }

  private finish(node: UnitNode, rendering: Rendering | undefined, isAffected: boolean): void {
    node.state = 'built';
    const objects = rendering?.objects;
    const units = this.parts.controllers.flatMap((controller) => controller.unitsIn?.(objects ?? [], node.unit) ?? []);
    if (units.length > 0 && this.isPastUnitLimit(units.length)) node.failure = tooManyUnits();
    else this.addChildren(node, units);
    const hooks = rendering ? lastingHooksOf(rendering) : [];
    const provided = objects && hooks.length > 0 ? [...objects, ...hooks] : objects;
    const passingHooks = (rendering?.hooks ?? []).flatMap(({ object }) => (hooks.includes(object) ? [] : object));
    this.parts.renderedObjects.record({
      node,
      objects: node.failure ? undefined : provided,
      hooks,
      passingHooks,
      isAffected,
    });
  }

  private addChildren(parent: UnitNode, units: readonly Unit[]): void {
    const { side, root, binding } = parent;
    const lineage = [parent, ...ancestorsOf(parent)];
    for (const unit of units) {
      const key = unitKey(unit);
      const same = lineage.findIndex(
        (known) => unitKey(known.unit) === key && known.controllerBinding.key === binding.key,
      );
      if (same === -1) {
        parent.children.push(
          this.add({ id: `${parent.id}\0${key}`, side, unit, root, controllerBinding: binding, parent }),
        );
      } else if (same > 0) noteCycle(lineage.slice(0, same + 1), unit);
      // A unit that declares itself is the usual way to bootstrap, and no cycle.
    }
  }

  /** From the CRDs that the change reaches, and those of the objects that it edits or moves to another namespace. */
  private async learnScopes(affected: readonly UnitNode[]): Promise<void> {
    const { scopes, sides } = this.parts;
    const editedIn = editedObjects(affected, this.nodes, (node) =>
      scopes.assumedNamespaced(this.objectsOf(node), node),
    );
    for (const node of affected) {
      const edited = editedIn(node);
      for (const side of Object.values(sides)) {
        await scopes.noteMoves(this.objectsOf(node), node.binding, side);
        await scopes.noteEdits(edited, node.binding, side);
      }
    }
    const defining = [...affected, ...this.built().filter((node) => scopes.mayDefineSought(node))];
    this.resetMisplaced(defining.flatMap((node) => scopes.learn(this.objectsOf(node), node)));
  }

  /** Resets the units that gave an object of these kinds the wrong scope. True if there were any. */
  private resetMisplaced(kinds: readonly string[]): boolean {
    if (kinds.length === 0) return false;
    const learnt = new Set(kinds);
    const misplaced = this.built().filter((node) =>
      this.objectsOf(node).some((object) => learnt.has(kindOf(object)) && this.parts.scopes.contradicts(object, node)),
    );
    for (const node of misplaced) if (this.nodes.has(node)) this.reset(node);
    return misplaced.length > 0;
  }

  private built(): UnitNode[] {
    return [...this.nodes].filter(({ state }) => state === 'built');
  }

  private objectsOf(node: UnitNode): readonly KubeObject[] {
    return this.parts.renderedObjects.objectsOf(node) ?? [];
  }

  private isOutdated(node: UnitNode): boolean {
    const { renderedObjects, selections } = this.parts;
    return (
      node.dependencies.some(
        ({ side, reference, resolution }) =>
          !isSameResolution(resolution, renderedObjects.resolve(node, side, reference)),
      ) || (node.selections ?? []).some(({ selector, edits }) => !deepEqual(edits, selections.edited(node, selector)))
    );
  }

  private reset(node: UnitNode): void {
    for (const outdated of withDescendants(node)) {
      if (outdated.rendering) this.renderings.forget(outdated);
      if (outdated !== node) this.nodes.delete(outdated);
      this.deferred.forget(outdated);
    }
    this.resets.set(node, (this.resets.get(node) ?? 0) + (node.state === 'built' ? 1 : 0));
    const blank = { recipe: undefined, rendering: undefined, failure: undefined };
    Object.assign(node, { ...blank, state: 'new', children: [], dependencies: [] } satisfies Partial<UnitNode>);
  }

  /** The limit is for each side. */
  private isPastUnitLimit(added: number): boolean {
    return (this.nodes.size + this.deferred.nodes.size) / 2 + added > limits.units;
  }
}

function noteCycle(members: readonly UnitNode[], closing: Unit): void {
  const units = [closing, ...members.map(({ unit }) => unit)].map(({ name }) => name).reverse();
  const note = info('unit-cycle', `These units form a cycle, which is followed once: ${units.join(' → ')}`, { units });
  for (const member of members) member.notes.push(note);
}

function tooManyUnits(): KubeplanError {
  return new KubeplanError(`past the limit of ${limits.units} units, or of ${limits.treeDepth} levels of them`, {
    code: 'too-many-units',
    remedy: 'Look for a unit that keeps declaring new ones, or exclude part of the repository.',
  });
}

function neverSettles(): KubeplanError {
  return new KubeplanError('what it refers to changes each time that it is rendered', {
    code: 'references-never-settle',
    remedy: 'Look for units that take their variables or values from each other.',
  });
}
