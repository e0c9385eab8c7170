import { stringAt } from '../manifest/json.ts';
import type { Forest } from './forest.ts';
import { unitKey } from './node.ts';
import { pairOf, type NodePair } from './pairs.ts';
import type { Candidate } from './plain/discovery.ts';
import type { Side } from './types.ts';

const renamingFields = ['namespace', 'namePrefix', 'nameSuffix'];

/** The other units that could deploy the same objects, found without rendering them. */
export async function findRivals(pair: NodePair, pairs: readonly NodePair[], forest: Forest): Promise<NodePair[]> {
  const side = pair.nodes.base ? 'base' : 'head';
  const node = pair.nodes[side];
  if (!node) return [];
  if (node.unit.declaration) {
    const namesakes = pairs.filter(({ base }) => base && unitKey(base.unit) === unitKey(node.unit));
    return namesakes.filter((other) => other !== pair);
  }

  const { renderer, filesMentioning } = forest.sides.base;
  const { objects } = await forest.expansions[side].render(node);
  const names = objects.slice(0, 20).map(({ metadata }) => metadata.name);
  const related = new Set([
    ...(node.recipe?.inputs ?? []),
    ...(names.length > 0 ? await filesMentioning(...names) : []),
  ]);
  const renamingOf = async ({ tree }: Side, directory: string): Promise<(string | undefined)[]> => {
    const kustomization = await renderer.readKustomization(tree, directory).catch(() => undefined);
    return renamingFields.map((field) => stringAt(kustomization?.content, field));
  };
  const own = await renamingOf(forest.sides[side], node.family.name);
  const readByControllers = new Set(pairs.flatMap(({ base }) => (base?.unit.declaration ? base.inputs : [])));

  async function mayCollide(candidate: Candidate): Promise<boolean> {
    const { type, isBase, directory, files, anchors } = candidate;
    if (type === 'helm-chart' || isBase || directory === node?.family.name) return false;
    if (!files.some((file) => related.has(file)) || anchors.some((file) => readByControllers.has(file))) return false;
    const other = await renamingOf(forest.sides.base, directory);
    return own.every((value, field) => value === undefined || other[field] === undefined || value === other[field]);
  }

  const candidates = await forest.allCandidates();
  const verdicts = await Promise.all(candidates.map(mayCollide));
  const growths = await Promise.all(
    candidates.filter((_candidate, at) => verdicts[at]).map((candidate) => forest.growCandidate(candidate)),
  );
  await forest.settled();
  const known = new Map(pairs.map((other) => [other.nodes.base, other]));
  return growths.flatMap(({ roots }) =>
    roots.base ? (known.get(roots.base) ?? pairOf(forest, unitKey(roots.base.unit), roots, undefined, new Set())) : [],
  );
}
