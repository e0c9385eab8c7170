import { remember } from '../runtime/memo.ts';
import { ancestorsOf, unitKey, withDescendants, type Family, type UnitNode } from './node.ts';
import type { Candidate } from './plain/discovery.ts';
import { sideNames, type SideName } from './side.ts';
import type { Target, Unit } from './types.ts';

/** One root's tree on each side. */
export interface Growth {
  family: Family;
  roots: Partial<Record<SideName, UnitNode>>;
  candidate?: Candidate;
}

/** A unit's identity in the cluster that holds its declaration. */
export function placedKey(unit: Unit, home: Target): string {
  return `${home.cluster?.name}\0${unitKey(unit)}`;
}

export function nodesOf({ roots }: Growth): UnitNode[] {
  return Object.values(roots).flatMap(withDescendants);
}

export function controllerNodesOf(growth: Growth): UnitNode[] {
  return nodesOf(growth).filter(({ parent, family }) => parent || family.origin !== 'plain');
}

export function filesReadByControllers(growths: readonly Growth[]): Set<string> {
  return new Set(growths.flatMap(controllerNodesOf).flatMap(({ recipe }) => recipe?.inputs ?? []));
}

/**
 * Drops the trees that lie inside another on either side, so that removing an Application does not turn its
 * directory into a unit. Of trees that hold each other, one that is on both sides stays, else the first.
 */
export function keepOutermost(growths: readonly Growth[]): Growth[] {
  const holders = new Map<string, Set<Growth>>();
  for (const growth of growths) {
    const declared = nodesOf(growth).flatMap(({ unit, home, parent }) => (parent ? placedKey(unit, home) : []));
    for (const key of [...filesReadByControllers([growth]), ...declared])
      remember(holders, key, () => new Set()).add(growth);
  }
  const ownersOf = new Map(
    growths.map((growth) => {
      const keys =
        growth.candidate?.anchors ?? Object.values(growth.roots).map(({ unit, home }) => placedKey(unit, home));
      return [growth, new Set(keys.flatMap((key) => [...(holders.get(key) ?? [])]))];
    }),
  );
  const sidesOf = ({ roots }: Growth): number => Object.keys(roots).length;
  const precedes = (a: Growth, b: Growth): boolean =>
    (sidesOf(b) - sidesOf(a) || growths.indexOf(a) - growths.indexOf(b)) < 0;

  return growths
    .flatMap((growth): Growth[] => {
      const outer = [...(ownersOf.get(growth) ?? [])].filter(
        (owner) => !ownersOf.get(owner)?.has(growth) || precedes(owner, growth),
      );
      if (outer.length === 0) return [growth];
      // A new root above a tree that stood by itself takes it over, and does not create it.
      const { base } = growth.roots;
      return base?.children.length && outer.every(({ roots }) => !roots.base) ? [{ ...growth, roots: { base } }] : [];
    })
    .map(promoteSelfManager);
}

/** A directory that holds the very unit that deploys it is that unit's, which becomes the root in its place. */
function promoteSelfManager(growth: Growth): Growth {
  const roots = { ...growth.roots };
  for (const side of sideNames) {
    const root = roots[side];
    const own = growth.candidate?.anchors.filter((file) => root?.recipe?.inputs.includes(file)) ?? [];
    if (!root || own.length === 0) continue;
    let top = root;
    // A chart's namespace is a guess at first, so the units that it leads to may come round once more in the real one.
    for (let holder = root, manager; (manager = managerOf(holder, own)); holder = manager) {
      // If it is declared further down, the unit that leads to it is the root, and the two form a cycle.
      top = [manager, ...ancestorsOf(manager)].find(({ parent }) => parent === holder) ?? manager;
    }
    top.parent = undefined;
    roots[side] = top;
  }
  return { ...growth, roots };
}

/** The nearest descendant that reads the same files and declares the same units. With other values, it would not. */
function managerOf(holder: UnitNode, files: readonly string[]): UnitNode | undefined {
  const nameOf = ({ unit }: UnitNode): string => `${unit.type}:${unit.name}`;
  const repeatsHolder = (node: UnitNode): boolean => {
    const declared = new Set([node, ...ancestorsOf(node), ...node.children].map(nameOf));
    return holder.children.every((child) => declared.has(nameOf(child)));
  };
  return withDescendants(holder)
    .filter((node) => node !== holder && files.every((file) => node.recipe?.inputs.includes(file)))
    .sort((a, b) => ancestorsOf(a).length - ancestorsOf(b).length)
    .find(repeatsHolder);
}
