import { deepEqual } from '../../manifest/json.ts';
import { describeRef, isKind, refKey, type ObjectRef } from '../../manifest/object.ts';
import { gap, type Diagnostic } from '../../runtime/diagnostic.ts';
import { groupBy } from '../../runtime/memo.ts';
import { learnValues } from '../../secrets/learn.ts';
import { isNamedBySecret, isSpeltOut } from '../../secrets/made-destinations.ts';
import { discreetRenderer, hasFieldsFromSecrets, isMadeFromSecrets } from '../../secrets/secret-declarations.ts';
import type { ClusterBindings } from '../clusters/bindings.ts';
import type { Controller } from '../controller.ts';
import type { DataInput } from '../pair.ts';
import { sideNames, type SideName } from '../side.ts';
import type { Resolution, Selector, Side, Unit, UnitContext } from '../types.ts';
import type { KindScopes } from './namespaces.ts';
import { ancestorsOf, type Dependency, type UnitNode } from './node.ts';
import type { RenderedObjects } from './rendered-objects.ts';
import type { Selections } from './selections.ts';

export interface PrepareSetting {
  sides: Record<SideName, Side>;
  controllers: readonly Controller[];
  bindings: ClusterBindings;
  renderedObjects: RenderedObjects;
  selections: Selections;
  scopes: KindScopes;
}

/** Gives a node its recipe, and records what it refers to with the answers that the built units give so far. */
export async function prepare(node: UnitNode, setting: PrepareSetting): Promise<void> {
  node.selections = undefined;
  node.holdsSecrets = await receivesSecrets(node, setting.controllers);
  if (node.holdsSecrets) setting.sides[node.side].sources.withholdAddresses();
  await learnDestination(node, setting.sides[node.side]);
  let recipe = await node.unit.prepare(contextOf(node, node.side, setting));
  // Its directory is known only now, and the configuration may say where that is deployed.
  const isBound = node.binding.certain || node.unit.destination?.type === 'remote';
  const mapped = isBound ? undefined : setting.bindings.ofPath(recipe.path);
  if (mapped) {
    node.binding = mapped;
    node.dependencies = [];
    recipe = await node.unit.prepare(contextOf(node, node.side, setting));
  }
  node.recipe = recipe;
}

/** One warning for each object that the node refers to and that several units render differently. */
export function ambiguitiesOf({ dependencies, side: own }: UnitNode): Diagnostic[] {
  return dependencies.flatMap(({ side, reference, resolution }) => {
    if (side !== own || resolution.state !== 'ambiguous') return [];
    const object = describeRef(reference);
    const message = `${resolution.by.join(' and ')} each deploy ${object}, with different contents, so what this unit reads depends on which ran last. The plan takes the one from ${resolution.by[0]}.`;
    return gap('ambiguous-reference', message, { object, providers: resolution.by.toSorted() });
  });
}

/** For each ConfigMap or Secret that `base` reads and `head` does not find as it was, the files of its providers. */
export function editedDataOf(base: UnitNode | undefined, head: UnitNode | undefined): (readonly string[])[] {
  const later = dataDependenciesOf(head).filter(({ side }) => side === 'head');
  const objects = new Map(later.map(({ reference, resolution }) => [refKey(reference), resolution.object]));
  return dataDependenciesOf(base).flatMap(({ reference, resolution }) =>
    resolution.object && !deepEqual(resolution.object, objects.get(refKey(reference))) ? [resolution.inputs] : [],
  );
}

export function dataInputsOf(node: UnitNode | undefined): DataInput[] {
  const asked = dataDependenciesOf(node);
  return [...groupBy(asked, ({ reference }) => refKey(reference)).values()].map((answers) => {
    const found = answers.flatMap(({ resolution }) => (resolution.object ? resolution : []));
    const ref = (answers[0] as Dependency).reference;
    const isOnBase = answers.some(({ side, resolution }) => side === 'base' && resolution.object);
    const head = answers.find(({ side }) => side === 'head')?.resolution.object;
    return { ref, versions: found.map(({ object }) => object), head, isOnBase, files: found[0]?.inputs ?? [] };
  });
}

/** The original of a replica is referred to under its own name too. */
function dataDependenciesOf(node: UnitNode | undefined): Dependency[] {
  return (node?.dependencies ?? []).filter(({ reference }) => isData(reference) && !reference.isReplica);
}

function insteadOf(ref: ObjectRef, { readsInstead }: UnitNode): Resolution | undefined {
  const other = readsInstead?.find((one) => refKey(one.ref) === refKey(ref));
  if (!other) return undefined;
  return other.object ? { state: 'rendered', object: other.object, inputs: [] } : { state: 'absent' };
}

export function isData(ref: ObjectRef): boolean {
  return isKind(ref, '', 'ConfigMap') || isKind(ref, '', 'Secret');
}

function contextOf(node: UnitNode, name: SideName, setting: PrepareSetting): UnitContext {
  const side = setting.sides[name];
  const { binding, dependencies } = node;
  return {
    cluster: binding.cluster,
    controllerCluster: node.controllerBinding.cluster,
    ...side,
    ...((node.holdsSecrets || node.hasLiveValues) && {
      renderer: discreetRenderer(side.renderer, !node.holdsSecrets && side.secrets.cluster.areShown),
    }),
    readsInstead: name === node.side ? node.readsInstead : undefined,
    resolve(reference) {
      const from = node.readsBaseData && isData(reference) ? 'base' : name;
      const other = name === node.side ? insteadOf(reference, node) : undefined;
      const resolution = other ?? setting.renderedObjects.resolve(node, from, reference);
      dependencies.push({ side: name, reference, resolution });
      return resolution;
    },
    async edited(selector) {
      const edits = setting.selections.edited(node, selector);
      node.selections = [...(node.selections ?? []), { selector, edits }];
      const holdSecrets = await selectsSecrets(node, selector, setting.selections);
      node.holdsSecrets ||= holdSecrets;
      if (holdSecrets) side.sources.withholdAddresses();
      return { ...edits, holdSecrets };
    },
    assignNamespaces: (objects, defaultNamespace) =>
      setting.scopes.assignNamespaces(objects, defaultNamespace, { side, binding }),
    base: name === 'head' ? contextOf(node, 'base', setting) : undefined,
  };
}

/** Whether a secret had a part in what the unit reads of the objects that it selects. */
async function selectsSecrets(consumer: UnitNode, selector: Selector, selections: Selections): Promise<boolean> {
  const verdicts = sideNames
    .flatMap((side) => selections.editedFor(consumer, side, selector))
    .map(async ({ node, object }) => {
      const rendering = await node.rendering?.catch(() => undefined);
      return rendering !== undefined && hasFieldsFromSecrets(object, selector.reads(object), rendering);
    });
  return (await Promise.all(verdicts)).includes(true);
}

/** Plans and messages name a unit's cluster apart from its declaration, where no comparison masks it. */
async function learnDestination(node: UnitNode, side: Side): Promise<void> {
  const { destination } = node.unit;
  const cluster = destination?.type === 'remote' && (destination.name ?? destination.server);
  if (cluster && (await maySecretName(cluster, node, side)))
    learnValues([cluster], { objects: [], files: [...side.tree.files.keys()] }, side.secrets);
}

async function maySecretName(cluster: string, node: UnitNode, side: Side): Promise<boolean> {
  if (node.parent?.holdsSecrets && !(await isSpeltOut(cluster, side))) return true;
  for (const { unit, parent } of [node, ...ancestorsOf(node)]) {
    const rendering = await parent?.rendering?.catch(() => undefined);
    if (unit.declaration && rendering && (await isNamedBySecret(cluster, unit.declaration, rendering, side)))
      return true;
  }
  return false;
}

async function receivesSecrets({ unit, parent }: UnitNode, controllers: readonly Controller[]): Promise<boolean> {
  if (parent?.holdsSecrets) return true;
  const rendering = await parent?.rendering;
  if (!parent || !rendering?.perturbed) return false;
  const controllerOf = (one: Unit): Controller | undefined =>
    controllers.find((known) => one.declaration && known.unitsIn?.([one.declaration], one).length);
  return controllerOf(unit) !== controllerOf(parent.unit) && isMadeFromSecrets(unit, rendering);
}
