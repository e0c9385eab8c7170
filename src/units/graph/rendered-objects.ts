import type { Tree } from '../../git/tree.ts';
import { deepEqual, mapAt, stringAt, type Json } from '../../manifest/json.ts';
import { groupOf, isKind, objectKey, refOf, type KubeObject } from '../../manifest/object.ts';
import { isReplicatedTo } from '../../manifest/replicas.ts';
import { groupBy, remember } from '../../runtime/memo.ts';
import { compareText } from '../../runtime/text.ts';
import type { Controller } from '../controller.ts';
import { sideNames, type SideName } from '../side.ts';
import type { Reference, Resolution } from '../types.ts';
import { ancestorsOf, deploysToControllerOf, scopeKey, twinKey, type UnitNode } from './node.ts';
import { mayDeployBeside } from './other-roots.ts';
import { namesOf, type PossibleProviders } from './providers.ts';

/** What one unit gave when it was last built. */
export interface Build {
  node: UnitNode;
  /** Undefined if it failed. */
  objects: readonly KubeObject[] | undefined;
  /** Those of the objects that are hooks, which nothing prunes. */
  hooks: readonly KubeObject[];
  /** The other hooks. No unit can refer to them, but they may act on what it selects. */
  passingHooks: readonly KubeObject[];
  /** It differs from its twin on the other side. */
  isAffected: boolean;
}

export interface Provided extends Build {
  object: KubeObject;
}

type Grouping = 'scope' | 'twin' | 'change';

const groupKeys: Record<Grouping, (build: Build) => string> = {
  scope: ({ node }) => scopeKey(node.side, node, node.binding),
  twin: ({ node }) => node.side + twinKey(node),
  change: ({ node, isAffected }) => (isAffected ? `affected ${node.side}` : ''),
};

/**
 * The objects that units have rendered, from which references are resolved. It changes only between rounds, so no
 * answer depends on which render ended first.
 */
export class RenderedObjects {
  private readonly builds = new Map<string, Build>();
  private readonly clusterRoots = new Set<string>();
  private groups = new Map<Grouping, Map<string, Build[]>>();
  private byName = new Map<string, Map<string, Provided[]>>();

  constructor(
    private readonly providers: PossibleProviders,
    private readonly controllers: readonly Controller[],
    private readonly tree: Tree,
  ) {}

  /** An earlier build stays until this replaces it, so that a unit may refer to what its own descendant renders. */
  record(build: Build): void {
    this.builds.set(build.node.id, build);
    if (build.node.root.origin === 'controller') this.clusterRoots.add(build.node.root.name);
    this.forgetIndexes();
  }

  /** Drops the builds of units that are gone or were not built again. True if there were any. */
  keepOnly(nodes: ReadonlySet<UnitNode>): boolean {
    const outdated = [...this.builds].filter(([, { node }]) => !nodes.has(node) || node.state !== 'built');
    for (const [id] of outdated) this.builds.delete(id);
    if (outdated.length > 0) this.forgetIndexes();
    return outdated.length > 0;
  }

  objectsOf(node: UnitNode): readonly KubeObject[] | undefined {
    return this.builds.get(node.id)?.objects;
  }

  resolve(consumer: UnitNode, side: SideName, reference: Reference): Resolution {
    const provided = this.find(consumer, side, reference);
    const underRoot =
      provided.length === 0 && side === 'head'
        ? this.find(consumer, 'base', reference).filter(
            ({ node, object, hooks }) => hooks.includes(object) || this.outlastsFailure(node, consumer),
          )
        : provided;
    const inForce = underRoot.length > 0 ? underRoot : this.editedElsewhere(consumer, side, reference);
    const [first] = inForce;
    if (!first) {
      const failed = side === consumer.side ? this.providers.known(consumer, reference) : [];
      const by = failed.find(({ id }) => this.builds.has(id) && !this.builds.get(id)?.objects);
      return by ? { state: 'unknown', by: by.unit.name } : { state: 'not-in-repository' };
    }
    const inputs = inForce.flatMap(({ node }) => node.recipe?.inputs ?? []);
    const dissenting = inForce.filter((other) => contradict(first, other));
    if (dissenting.length === 0) return { state: 'rendered', object: first.object, inputs };
    return {
      state: 'ambiguous',
      object: first.object,
      inputs,
      by: [first, ...dissenting].map(({ node }) => node.unit.name),
    };
  }

  /** The builds that differ from their twins. It is the same list until another build is recorded. */
  affectedOn(side: SideName): readonly Build[] {
    return this.grouped('change', `affected ${side}`);
  }

  /** Whether this version of an object is one that the consumer's controller has before it. */
  isSeenBy(consumer: UnitNode, { node, object }: Provided): boolean {
    const scope = scopeKey(node.side, consumer, consumer.controllerBinding);
    const isVisible =
      deploysToControllerOf(consumer, node) || mayDeployBeside(consumer, node, this.clusterRoots, this.tree);
    // Overlays of one base each give the object, and the consumer's own root has the one that it sees.
    const isNearest =
      node.root === consumer.root ||
      !this.named(scope, refOf(object)).some((other) => other.node.root === consumer.root);
    return isVisible && isNearest && (node.side === 'head' || !this.outlastsFailure(node, consumer));
  }

  twinBuildsOf(node: UnitNode): Build[] {
    return this.grouped('twin', (node.side === 'base' ? 'head' : 'base') + twinKey(node));
  }

  /** Those of the consumer's own root, else those of the roots beside it. One that the change edits comes first. */
  private find(consumer: UnitNode, side: SideName, reference: Reference): Provided[] {
    const scope = scopeKey(side, consumer, consumer.controllerBinding);
    const named = this.named(scope, reference).filter(({ node }) => node.id !== consumer.id);
    const own = named.filter(({ node }) => node.root === consumer.root);
    const nearest = own.length > 0 ? own : named;
    const written = nearest.filter(({ object, node }) => this.overwrites(node, object));
    return (written.length > 0 ? written : nearest).toSorted(
      (a, b) => Number(this.isEdited(b)) - Number(this.isEdited(a)) || compareText(a.node.id, b.node.id),
    );
  }

  /**
   * A ConfigMap or Secret that its own root lacks is taken from the cluster, which shows no edit yet. So the edit is
   * followed under whichever root it is made. A directory that nothing deploys cannot make up for a missing object.
   */
  private editedElsewhere(consumer: UnitNode, side: SideName, reference: Reference): Provided[] {
    const ownScope = (name: SideName): string => scopeKey(name, consumer, consumer.controllerBinding);
    if (groupOf(reference.apiVersion) !== '' || consumer.root.origin === 'plain') return [];
    const editedOn = (name: SideName): Provided[] =>
      this.named(`affected ${name}`, reference, 'change').filter(
        (one) => mayDeployBeside(consumer, one.node, this.clusterRoots, this.tree) && this.isEdited(one),
      );
    const edited = { base: editedOn('base'), head: editedOn('head') };
    const counts = edited.head.some(({ node }) => edited.base.length > 0 || node.unit.declaration);
    if (!counts || sideNames.some((name) => this.named(ownScope(name), reference).length > 0)) return [];
    return edited[side].toSorted((a, b) => compareText(a.node.id, b.node.id));
  }

  private overwrites({ unit }: UnitNode, object: KubeObject): boolean {
    return !this.controllers.some((one) => one.neverOverwrites?.(object, unit));
  }

  /** Whether on the other side its unit gives this object other contents or none, or starts or stops writing it. */
  private isEdited({ node, object, isAffected }: Provided): boolean {
    if (!isAffected) return false;
    const key = objectKey(object);
    const isSame = (other: KubeObject, twin: UnitNode): boolean =>
      objectKey(other) === key &&
      readAlike(object, other) &&
      this.overwrites(twin, other) === this.overwrites(node, object);
    return !this.twinBuildsOf(node).some((twin) => twin.objects?.some((other) => isSame(other, twin.node)));
  }

  private named(scope: string, reference: Reference, by: Grouping = 'scope'): Provided[] {
    const { apiVersion, kind, name, nameField, isReplica } = reference;
    const namespace = reference.namespace ?? '';
    const group = groupOf(apiVersion);
    const index = remember(this.byName, [scope, group, kind, nameField, isReplica].join('\0'), () => {
      const provided = this.grouped(by, scope).flatMap((build) =>
        (build.objects ?? [])
          .filter((object) => isKind(object, group, kind))
          .flatMap((object) => namesOf(object, nameField).map((known) => ({ ...build, object, known }))),
      );
      return groupBy(provided, ({ object, known }) =>
        isReplica ? known : `${stringAt(object, 'metadata', 'namespace') ?? ''}/${known}`,
      );
    });
    if (!isReplica) return index.get(`${namespace}/${name}`) ?? [];
    return (index.get(name) ?? []).filter(({ object }) => isReplicatedTo(object, namespace));
  }

  /** A unit that does not render prunes nothing, so what it and its descendants held on the base stays in force. */
  private outlastsFailure(onBase: UnitNode, consumer: UnitNode): boolean {
    const [nearest] = [onBase, ...ancestorsOf(onBase)].flatMap((node) => this.grouped('twin', `head${twinKey(node)}`));
    return nearest !== undefined && !nearest.objects && nearest.node.id !== consumer.id;
  }

  private grouped(by: Grouping, key: string): Build[] {
    return remember(this.groups, by, () => groupBy(this.builds.values(), groupKeys[by])).get(key) ?? [];
  }

  private forgetIndexes(): void {
    this.groups = new Map();
    this.byName = new Map();
  }
}

export function isSameResolution(a: Resolution, b: Resolution): boolean {
  const essenceOf = (resolution: Resolution): unknown => ({ ...resolution, inputs: undefined });
  return deepEqual(essenceOf(a), essenceOf(b));
}

/** Whether two units that are known to run side by side give one object different contents. */
function contradict(a: Provided, b: Provided): boolean {
  const [one, other] = [a.node, b.node];
  const shareCluster = one.root === other.root || (one.binding.certain && other.binding.certain);
  // A directory is planned as a plain one until the unit in it is seen to deploy that very directory.
  const areOneUnit =
    one.recipe?.path !== undefined && one.recipe.path === other.recipe?.path && !(one.parent && other.parent);
  return shareCluster && !areOneUnit && !readAlike(a.object, b.object);
}

/** Whether a unit that refers to them gets the same from both. */
function readAlike(a: KubeObject, b: KubeObject): boolean {
  return deepEqual(contentsOf(a), contentsOf(b));
}

/** How often a source is polled, and how patiently, does not alter what it holds. */
function contentsOf(object: KubeObject): Json {
  const { interval: _interval, timeout: _timeout, ...spec } = mapAt(object, 'spec');
  return [spec, mapAt(object, 'data'), mapAt(object, 'stringData')];
}
