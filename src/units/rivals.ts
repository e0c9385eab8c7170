import { stringAt } from '../manifest/json.ts';
import { groupBy, once } from '../runtime/memo.ts';
import type { Forest } from './forest.ts';
import { unitKey } from './node.ts';
import { pairOf, type NodePair } from './pairs.ts';
import type { Side } from './types.ts';

const renamingFields = ['namespace', 'namePrefix', 'nameSuffix'];

/** Finds the other units that could deploy the same objects as a given one, without rendering them. */
export function rivalFinder(pairs: readonly NodePair[], forest: Forest): (pair: NodePair) => Promise<NodePair[]> {
  const namesakes = once(() => groupBy(pairs, ({ base }) => base && unitKey(base.unit)));
  const byBaseNode = once(() => new Map(pairs.map((pair) => [pair.nodes.base, pair])));
  const plainRoots = once(async () => {
    const readByControllers = new Set(pairs.flatMap(({ base }) => (base?.unit.declaration ? base.inputs : [])));
    const roots = (await forest.allCandidates()).filter(
      ({ type, isBase, anchors }) =>
        type !== 'helm-chart' && !isBase && !anchors.some((file) => readByControllers.has(file)),
    );
    return Promise.all(
      roots.map(async (candidate) => ({
        candidate,
        renaming: await renamingOf(forest.sides.base, candidate.directory),
      })),
    );
  });

  return async (pair) => {
    const side = pair.nodes.base ? 'base' : 'head';
    const node = pair.nodes[side];
    if (!node) return [];
    if (node.unit.declaration) return (namesakes().get(unitKey(node.unit)) ?? []).filter((other) => other !== pair);

    const own = await renamingOf(forest.sides[side], node.family.name);
    const alike = (await plainRoots()).filter(
      ({ candidate, renaming }) =>
        candidate.directory !== node.family.name &&
        own.every((value, field) => value === undefined || renaming[field] === undefined || value === renaming[field]),
    );
    if (alike.length === 0) return [];

    const { objects } = await forest.expansions[side].render(node);
    const names = objects.slice(0, 20).map(({ metadata }) => metadata.name);
    const related = new Set([...(node.recipe?.inputs ?? []), ...(await forest.sides.base.filesMentioning(...names))]);
    const growths = await Promise.all(
      alike
        .filter(({ candidate }) => candidate.files.some((file) => related.has(file)))
        .map(({ candidate }) => forest.growCandidate(candidate)),
    );
    await forest.settled();
    return growths.flatMap(({ roots }) =>
      roots.base
        ? (byBaseNode().get(roots.base) ?? pairOf(forest, unitKey(roots.base.unit), roots, undefined, new Set()))
        : [],
    );
  };
}

async function renamingOf({ renderer, tree }: Side, directory: string): Promise<(string | undefined)[]> {
  const kustomization = await renderer.readKustomization(tree, directory).catch(() => undefined);
  return renamingFields.map((field) => stringAt(kustomization?.content, field));
}
