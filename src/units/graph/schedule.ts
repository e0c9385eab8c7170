import { isInChart } from '../../git/tree.ts';
import { deepEqual } from '../../manifest/json.ts';
import { groupOf, objectKey, refOf, type KubeObject } from '../../manifest/object.ts';
import { filterAsync } from '../../runtime/lists.ts';
import { groupBy, remember } from '../../runtime/memo.ts';
import type { Controller, DifferingObject, Influences } from '../controller.ts';
import type { SideName } from '../side.ts';
import type { Reference, Side } from '../types.ts';
import type { Holders } from './holders.ts';
import type { KindScopes } from './namespaces.ts';
import { differ, twinKey, visibilityOf, type UnitNode } from './node.ts';
import type { PossibleProviders } from './providers.ts';
import type { RenderedObjects } from './rendered-objects.ts';
import { buildsOnRemoteBases, directoriesAbove, givesChartOneOf, unreadManifests } from './unread-files.ts';

export interface ScheduleSetting {
  sides: Record<SideName, Side>;
  controllers: readonly Controller[];
  changed: ReadonlySet<string>;
  /** `affected` leaves out the units that the change cannot reach. `rendered` also builds those that declare none. */
  extent: 'affected' | 'declared' | 'rendered';
  renderedObjects: RenderedObjects;
  providers: PossibleProviders;
  holders: Holders;
  scopes: KindScopes;
}

/** Chooses what one round builds, from the prepared units and what has been built so far. */
export class Schedule {
  private readonly twins: Map<string, UnitNode[]>;
  private readonly unbuilt: UnitNode[];
  private readonly affected = new Map<UnitNode[], boolean>();

  constructor(
    private readonly nodes: readonly UnitNode[],
    private readonly setting: ScheduleSetting,
  ) {
    this.twins = groupBy(nodes, twinKey);
    this.unbuilt = nodes.filter(({ state }) => state === 'prepared');
    setting.providers.among(this.unbuilt);
  }

  /** Empty when the graph is complete. Each step is reached only when the ones before it have nothing left to build. */
  async next(requested: ReadonlySet<UnitNode>): Promise<UnitNode[]> {
    const { holders, extent } = this.setting;
    const holding = await filterAsync(this.unbuilt, (node) => holders.mayDeclareUnits(node));
    const steps = [
      () => this.leftBehindByTwins(),
      () => (extent === 'affected' ? this.hidingAffectedUnits(holding, false) : holding),
      () => (extent === 'rendered' ? this.unbuilt : this.affectedOrRequested(holding, requested)),
      async () => [...(await this.unlikelyProviders()), ...(await this.hidingAffectedUnits(holding, true))],
      () => this.mayDeployUnreadManifests(new Set(holding)),
    ];
    for (const step of steps) {
      const ready = await this.firstInOrder(await step());
      if (ready.length > 0) return ready;
    }
    return [];
  }

  /**
   * Units stay deferred only while the change does no more than edit workloads and declarations in place, and while none
   * could be wanted as a provider, a namesake, or the reader of a CRD or of an unread file.
   */
  async mayWantAny(deferred: ReadonlySet<UnitNode>): Promise<boolean> {
    if (deferred.size === 0) return false;
    const keys = new Set(this.nodes.map(({ unit }) => unit.key));
    return (
      this.setting.scopes.filesDefiningSought().length > 0 ||
      this.nodes.some((node) => node.dependencies.length > 0 || (node.failure && this.isAffected(node))) ||
      [...new Set(this.nodes.map(visibilityOf))].some((visibility) => this.differingObjects(visibility).length > 0) ||
      [...deferred].some(({ unit }) => keys.has(unit.key)) ||
      (await unreadManifests(this.setting.changed, this.nodes, this.setting.sides)).length > 0
    );
  }

  isAffected(node: UnitNode): boolean {
    const twins = this.twinsOf(node);
    return remember(this.affected, twins, () => {
      const [base = [], head = []] = bySide(twins);
      return base.length !== head.length || base.some((one, index) => differ(one, head[index]));
    });
  }

  /** With `seeksProviders`, also those that hide a unit which may render a missing object or a wanted CRD. */
  private async hidingAffectedUnits(holding: readonly UnitNode[], seeksProviders: boolean): Promise<UnitNode[]> {
    const { holders, changed, scopes } = this.setting;
    const sought = seeksProviders
      ? [...(await this.chartFilesNamingMissingObjects()), ...scopes.filesDefiningSought()]
      : [];
    const files = sought.length > 0 ? new Set([...changed, ...sought]) : changed;
    const influences = new Map<string, Influences>();
    const influencesOn = (node: UnitNode): Influences =>
      remember(influences, visibilityOf(node), () => ({ files, objects: this.differingObjects(visibilityOf(node)) }));
    // Twins that do not differ have the same files, so the head can answer for both.
    return filterAsync(
      holding.filter((node) => node.side === 'head' || this.isAffected(node)),
      async (node) => !(await holders.isOutOfReach(node, influencesOn(node))),
    );
  }

  /** An affected unit may render anything that another refers to, so it is built even if its plan is not asked for. */
  private affectedOrRequested(holding: readonly UnitNode[], requested: ReadonlySet<UnitNode>): UnitNode[] {
    const mayRefer = [
      ...holding,
      ...this.nodes.filter(({ dependencies, selections }) => dependencies.length > 0 || selections),
    ];
    const watched = new Set(mayRefer.map(visibilityOf));
    // A controller's root also follows the edits to its variables that are made beside it.
    const isWatched = (node: UnitNode): boolean =>
      node.root.origin === 'controller' ? watched.has(visibilityOf(node)) : watched.size > 0;
    return this.unbuilt.filter((node) => requested.has(node) || (isWatched(node) && this.isAffected(node)));
  }

  /** A unit may be prepared again on one side only. Until it is built, all that its twin declares seems to come or go. */
  private leftBehindByTwins(): UnitNode[] {
    const isRenderedAcross = (node: UnitNode, twin: UnitNode): boolean =>
      twin.side !== node.side && twin.state === 'built' && !twin.failure;
    return this.unbuilt.filter((node) => this.twinsOf(node).some((twin) => isRenderedAcross(node, twin)));
  }

  /** A chart or a remote base can declare a unit unannounced. So while a changed manifest has none, the search widens. */
  private async mayDeployUnreadManifests(holding: ReadonlySet<UnitNode>): Promise<UnitNode[]> {
    const { changed, sides } = this.setting;
    const unread = this.unbuilt.length > 0 ? await unreadManifests(changed, this.nodes, sides) : [];
    if (unread.length === 0) return [];
    const directories = directoriesAbove(unread);
    return filterAsync(
      this.unbuilt,
      async (node) =>
        holding.has(node) || givesChartOneOf(directories, node) || buildsOnRemoteBases(node, sides[node.side]),
    );
  }

  private async unlikelyProviders(): Promise<UnitNode[]> {
    const found = this.missingOffline().map(({ node, reference }) => this.setting.providers.unlikely(node, reference));
    return (await Promise.all(found)).flat();
  }

  /** A release that renders a missing object may itself be out of sight, in a unit that has not been built. */
  private async chartFilesNamingMissingObjects(): Promise<string[]> {
    const { head } = this.setting.sides;
    const names = [...new Set(this.missingOffline().map(({ reference }) => reference.name))].filter(Boolean).sort();
    return (await head.filesMentioning(...names)).filter((file) => isInChart(head.tree, file));
  }

  /** What built units have not found, and cannot ask a cluster for. */
  private missingOffline(): { node: UnitNode; reference: Reference }[] {
    return this.nodes
      .filter(({ state, controllerBinding }) => state === 'built' && !controllerBinding.cluster)
      .flatMap((node) => referencesOf(node, true).map((reference) => ({ node, reference })));
  }

  /**
   * Adds the twins of these units and the possible providers of what they refer to, and gives those that should go
   * first. Units that need each other go together, and each is prepared again if that changes what it refers to.
   */
  private async firstInOrder(wanted: readonly UnitNode[]): Promise<UnitNode[]> {
    const chosen = new Set<UnitNode>();
    const waiting = new Set<UnitNode>();
    const providersOf = async (node: UnitNode): Promise<UnitNode[]> => {
      // To a unit that stays unbuilt, a second provider would make no difference.
      const references = referencesOf(node, node.state !== 'built' && !chosen.has(node));
      const found = (await Promise.all(references.map((one) => this.setting.providers.likely(node, one)))).flat();
      if (found.length > 0) waiting.add(node);
      return found;
    };
    const consumers = this.nodes.filter(({ dependencies }) => dependencies.length > 0);
    let found = [...wanted, ...(await Promise.all(consumers.map(providersOf))).flat()];
    while (found.length > 0) {
      const fresh = [...new Set(found.flatMap((node) => this.twinsOf(node)))].filter(
        (node) => node.state === 'prepared' && !chosen.has(node),
      );
      for (const node of fresh) chosen.add(node);
      found = (await Promise.all(fresh.map(providersOf))).flat();
    }
    // What is missing may yet turn up in a unit that nobody has declared so far.
    const rankOf = (node: UnitNode): number => {
      if (waiting.has(node)) return 2;
      return referencesOf(node, true).length > 0 ? 1 : 0;
    };
    const ranks = groupBy(
      this.unbuilt.filter((node) => chosen.has(node)),
      (node) => Math.max(...this.twinsOf(node).map(rankOf)),
    );
    return ranks.get(Math.min(...ranks.keys())) ?? [];
  }

  private differingObjects(visibility: string): DifferingObject[] {
    const { renderedObjects } = this.setting;
    // An object that is sent to another cluster goes from the one and comes to the other.
    const objectsByPlace = (node: UnitNode): [string, KubeObject][] =>
      (renderedObjects.objectsOf(node) ?? []).map((object) => [`${node.binding.key}\0${objectKey(object)}`, object]);
    return [...this.twins.values()].flatMap((twins) => {
      const isKnown = twins.every((node) => visibilityOf(node) === visibility && node.state === 'built');
      const hasFailed = twins.some((node) => node.side === 'head' && node.failure);
      if (!isKnown || hasFailed || !twins.some((node) => this.isAffected(node))) return [];
      const declarations = new Set(twins.flatMap(({ children }) => children.map(({ unit }) => unit.declaration)));
      // No unit reads a workload or another's declaration, so an edit to one reaches no further.
      const isInert = (object: KubeObject): boolean =>
        declarations.has(object) || ['apps', 'batch'].includes(groupOf(object.apiVersion));
      const [base, head] = bySide(twins).map((nodes) => new Map(nodes.flatMap(objectsByPlace)));
      return [...new Map([...(base ?? []), ...(head ?? [])])].flatMap(([key, object]) => {
        const [before, after] = [base?.get(key), head?.get(key)];
        const isHarmless = deepEqual(before, after) || (before && after && isInert(object));
        return isHarmless ? [] : { ...refOf(object), comesOrGoes: !before || !after };
      });
    });
  }

  private twinsOf(node: UnitNode): UnitNode[] {
    return this.twins.get(twinKey(node)) ?? [node];
  }
}

/** What the head asks of the base needs no build of its own: every unit is built together with its twin. */
function referencesOf({ dependencies, side }: UnitNode, onlyMissing: boolean): Reference[] {
  return dependencies
    .filter((dependency) => dependency.side === side && !(onlyMissing && dependency.resolution.object))
    .map(({ reference }) => reference);
}

function bySide(nodes: readonly UnitNode[]): UnitNode[][] {
  return [nodes.filter(({ side }) => side === 'base'), nodes.filter(({ side }) => side === 'head')];
}
