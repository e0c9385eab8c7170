import { deepEqual, type Json } from '../../manifest/json.ts';
import { dataOf } from '../../manifest/secret.ts';
import type { Diagnostic } from '../../runtime/diagnostic.ts';
import { messageOf } from '../../runtime/errors.ts';
import type { ClusterBinding, InterimObject } from '../pair.ts';
import type { SideName } from '../side.ts';
import type { Edits, Recipe, Reference, Rendering, Resolution, Selector, Unit } from '../types.ts';

/** The top of one tree of units. Both sides share it. */
export interface Root {
  /** Its directory, or its key if it is only in a cluster. */
  name: string;
  origin: 'controller' | 'plain' | 'live';
}

/** A reference that a unit made while it was prepared, and the answer that it got. */
export interface Dependency {
  side: SideName;
  reference: Reference;
  resolution: Resolution;
}

/** One unit on one side, in its place in the graph. */
export interface UnitNode {
  /** Its side and its path from the root. A unit that is declared anew keeps it. */
  id: string;
  side: SideName;
  unit: Unit;
  root: Root;
  parent: UnitNode | undefined;
  children: UnitNode[];
  /** Where its controller runs. */
  controllerBinding: ClusterBinding;
  binding: ClusterBinding;
  /** A built unit has been rendered or has failed, and its children are in the graph. */
  state: 'new' | 'prepared' | 'built';
  dependencies: Dependency[];
  /** What it selects, with the edits that were known when it was prepared. */
  selections?: { selector: Selector; edits: Edits }[];
  /** Its declaration holds a secret that its controller cannot trace. */
  holdsSecrets?: boolean;
  /** Its declaration holds values that only the cluster has. */
  hasLiveValues?: boolean;
  /** It takes its ConfigMaps and Secrets from the base, whichever side it is on. */
  readsBaseData?: boolean;
  /** It finds this in place of what the head has. */
  readsInstead?: readonly InterimObject[];
  /** Undefined until it is prepared, and if that failed. */
  recipe?: Recipe;
  /** Undefined until something needs its objects. */
  rendering?: Promise<Rendering>;
  /** Why preparing or rendering it failed. */
  failure?: unknown;
  notes: Diagnostic[];
}

/** A node and its descendants, parents first. */
export function withDescendants(node: UnitNode): UnitNode[] {
  const found: UnitNode[] = [];
  const visit = (one: UnitNode): void => {
    found.push(one);
    one.children.forEach(visit);
  };
  visit(node);
  return found;
}

/** The same, without the units that are deferred. */
export function withPreparedDescendants(node: UnitNode): UnitNode[] {
  return withDescendants(node).filter(({ state }) => state !== 'new');
}

/** Its parent first. */
export function ancestorsOf<Node extends { parent: Node | undefined }>(node: Node): Node[] {
  return node.parent ? [node.parent, ...ancestorsOf(node.parent)] : [];
}

export function rootOf<Node extends { parent: Node | undefined }>(node: Node): Node {
  return node.parent ? rootOf(node.parent) : node;
}

export function unitKey({ type, key }: Unit): string {
  return `${type}:${key}`;
}

/** Equal for the nodes of one unit on both sides, even if it moves to another parent. */
export function twinKey({ root, unit }: UnitNode): string {
  return `${root.origin}\0${root.name}\0${unitKey(unit)}`;
}

/** Equal for units that see each other's objects. Each controller's root is a cluster; other roots run side by side. */
export function visibilityOf({ root }: UnitNode): string {
  return root.origin === 'controller' ? `root ${root.name}` : 'shared';
}

/** Equal for the units of one side that see each other's objects in this cluster. */
export function scopeKey(side: SideName, node: UnitNode, { key }: ClusterBinding): string {
  return `${side}\0${visibilityOf(node)}\0${key}`;
}

/** Whether a unit's objects go to the cluster in which the consumer's controller runs, and the consumer sees them. */
export function deploysToControllerOf(consumer: UnitNode, provider: UnitNode): boolean {
  const [own, other] = [consumer.controllerBinding.key, provider.binding.key];
  // The configuration may name the cluster of a unit that deploys where its controller runs, and not the controller's.
  const links = ({ unit, binding, controllerBinding }: UnitNode): boolean =>
    unit.destination?.type === 'local' &&
    [own, other].every((key) => [binding.key, controllerBinding.key].includes(key));
  return (
    visibilityOf(consumer) === visibilityOf(provider) &&
    (own === other || [consumer, provider].some((node) => [node, ...ancestorsOf(node)].some(links)))
  );
}

/** The data of the ConfigMaps and Secrets that a unit takes its values or variables from. */
export function referredDataOf({ dependencies, side }: UnitNode): Json[] {
  const referred = dependencies.filter((one) => one.side === side);
  return referred.flatMap(({ resolution }) => [...dataOf(resolution.object).values()]);
}

/** What a unit tells its chart, in its declaration and through ConfigMaps and Secrets. Empty if it has no chart. */
export function chartSettingsOf(node: UnitNode): Json[] {
  const settings = node.recipe?.chartSettings;
  return settings === undefined ? [] : [settings, ...referredDataOf(node)];
}

/** The notes of a unit whose files the change edits. They say why it may not follow. */
export function notesOnEditedFiles({ recipe }: UnitNode, changed: ReadonlySet<string>): Diagnostic[] {
  const { notes = [], inputs = [], indirectInputs = [] } = recipe ?? {};
  const isEdited = (file: string): boolean => changed.has(file);
  if (notes.length === 0 || inputs.some(isEdited)) return notes;
  // Where its own files come from has no bearing on an edit to another's. Only a gap can hide the effect of that.
  return indirectInputs.some(isEdited) ? notes.filter(({ level }) => level !== 'info') : [];
}

/** Whether the two sides of a unit may give different objects. */
export function differ(base: UnitNode | undefined, head: UnitNode | undefined): boolean {
  if (!base || !head || base.binding.key !== head.binding.key) return true;
  if (base.recipe && head.recipe) return base.recipe.fingerprint !== head.recipe.fingerprint;
  const failsAlike = !base.recipe && !head.recipe && messageOf(base.failure) === messageOf(head.failure);
  return !failsAlike || !deepEqual(base.unit.declaration, head.unit.declaration);
}
