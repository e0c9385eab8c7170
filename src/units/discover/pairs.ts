import { deepEqual } from '../../manifest/json.ts';
import { gap } from '../../runtime/diagnostic.ts';
import { groupBy, remember } from '../../runtime/memo.ts';
import { MASK } from '../../secrets/masks.ts';
import { findClaims } from '../coverage/claims.ts';
import { inventoryOf, recordOf } from '../coverage/inventory.ts';
import { matchesPath } from '../coverage/wildcards.ts';
import { differ, notesOnEditedFiles, unitKey, type UnitNode } from '../graph/node.ts';
import { ambiguitiesOf, dataInputsOf, editedDataOf } from '../graph/prepare.ts';
import type { UnitPair, UnitState } from '../pair.ts';
import { sideNames, type SideName } from '../side.ts';
import type { Roots } from './roots.ts';

export type Nodes = Partial<Record<SideName, UnitNode>>;

/** A pair with the nodes behind it. */
export interface NodePair extends UnitPair {
  parent: NodePair | undefined;
  nodes: Nodes;
  /** The changed files that it may read, if it could not be computed. */
  claims: string[];
}

/** Matches the units of both sides. Parents come before their children. */
export async function pairUnits(roots: Roots, changed: ReadonlySet<string>): Promise<NodePair[]> {
  const claims = await findClaims(roots, changed);
  const ids = assignIds(sideNames.map((side) => roots.nodes(side)));
  const matched = new Map<string, Nodes>();
  for (const side of ['head', 'base'] as const) {
    for (const node of roots.nodes(side)) remember(matched, ids.get(node) as string, (): Nodes => ({}))[side] = node;
  }
  // The head's nodes came first, and a unit that only the base has takes its parent from the base: parents precede.
  const pairs = new Map<string, NodePair>();
  for (const [id, nodes] of matched) {
    const { parent } = (nodes.head ?? nodes.base) as UnitNode;
    const pair = pairOf(roots, id, nodes, parent && pairs.get(ids.get(parent) as string), changed);
    pairs.set(id, withClaims(pair, [...new Set(Object.values(nodes).flatMap((node) => claims.get(node) ?? []))]));
  }
  return [...pairs.values()];
}

export function pairOf(
  roots: Roots,
  id: string,
  nodes: Nodes,
  parent: NodePair | undefined,
  changed: ReadonlySet<string>,
): NodePair {
  const latest = (nodes.head ?? nodes.base) as UnitNode;
  const { unit, recipe, notes } = latest;
  const stateOf = (node: UnitNode): UnitState => ({
    unit: node.unit,
    binding: node.binding,
    controllerBinding: node.controllerBinding,
    source: node.recipe && (node.holdsSecrets ? MASK : node.recipe.source),
    holdsSecrets: node.holdsSecrets,
    inputs: node.recipe?.inputs ?? [],
    indirectInputs: node.recipe?.indirectInputs ?? [],
    mayRead: (file) =>
      (node.unit.mayRead?.(roots.graph.setting.sides[node.side]) ?? []).some((glob) => matchesPath(glob, file)),
    failure: node.failure,
    render: () => roots.graph.render(node),
    inventory: () => inventoryOf(node, roots.graph.setting.controllers),
  });
  return {
    id,
    type: unit.type,
    name: unit.name,
    path: recipe?.path ?? nodes.base?.recipe?.path,
    parent,
    nodes,
    claims: [],
    base: nodes.base && stateOf(nodes.base),
    head: nodes.head && stateOf(nodes.head),
    prepareAs: async (side, other, options) =>
      stateOf(await roots.graph.prepareAs(nodes[side] ?? latest, { side, unit: other, ...options })),
    recordOf: (declaration) => recordOf(declaration, nodes.base ?? latest, roots.graph),
    declares: (object) => roots.graph.setting.controllers.some((one) => one.unitsIn?.([object], unit).length),
    references: () => (nodes.head?.dependencies ?? []).map(({ reference }) => reference),
    dataInputs: () => dataInputsOf(nodes.head),
    editedData: () => editedDataOf(nodes.base, nodes.head),
    affected: isAffected(nodes, changed),
    notes: [...notes, ...ambiguitiesOf(latest), ...(recipe?.notes ?? [])],
  };
}

/** A unit that is known only in part is unchecked if the change may reach the other part. */
function withClaims(pair: NodePair, claims: string[]): NodePair {
  const { base, head } = pair.nodes;
  const reason = (head ?? base)?.recipe?.incomplete?.reason;
  const isRedeclared = !deepEqual(base?.unit.declaration?.spec, head?.unit.declaration?.spec);
  if (claims.length === 0 && !(reason && isRedeclared)) return pair;
  // One that fails says why by itself.
  const hasFailed = (head ?? base)?.failure !== undefined;
  const notes = reason && !hasFailed ? [gap('inputs-unknown', reason.message, { cause: reason.code })] : [];
  return { ...pair, claims, affected: true, notes: [...pair.notes, ...notes] };
}

function isAffected({ base, head }: Nodes, changed: ReadonlySet<string>): boolean {
  if (differ(base, head)) return true;
  // A unit that is listed only for its notes is not changed, so its failure to render is none of the change's.
  return head !== undefined && !head.failure && notesOnEditedFiles(head, changed).length > 0;
}

/** The shortest id that is unique on both sides: type and key, then the root, then the parent. */
function assignIds(sides: readonly UnitNode[][]): Map<UnitNode, string> {
  const ids = new Map<UnitNode, string>();
  const withRoot = (node: UnitNode): string => `${unitKey(node.unit)}@${node.root.name || '.'}`;
  for (const node of sides.flat())
    ids.set(node, node.root.origin === 'controller' ? withRoot(node) : unitKey(node.unit));

  const refinements: ((node: UnitNode, position: number) => string)[] = [
    withRoot,
    (node) => `${withRoot(node)}/${node.parent?.unit.key ?? ''}`,
    (node, position) => `${ids.get(node)}#${position + 1}`,
  ];
  for (const refine of refinements) {
    const groups = sides.flatMap((nodes) => [...groupBy(nodes, (node) => ids.get(node))]);
    const ambiguous = new Set(groups.filter(([, nodes]) => nodes.length > 1).map(([id]) => id));
    for (const [id, nodes] of groups) {
      if (ambiguous.has(id)) nodes.forEach((node, position) => ids.set(node, refine(node, position)));
    }
  }
  return ids;
}
