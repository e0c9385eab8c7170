import { parentOf, treePath, type Tree } from '../git/tree.ts';
import { refOf } from '../manifest/object.ts';
import type { Note } from '../plan/schema.ts';
import type { Expansion } from './expansion.ts';
import { withDescendants } from './node.ts';
import { controllerNodesOf, filesReadByControllers, type Growth } from './ownership.ts';
import { sideNames, type SideName } from './side.ts';

const bootstrapDirectory = /(^|\/)[^/]*bootstrap[^/]*(\/|$)/i;
const baseDirectory = /(^|\/)(bases?|components)(\/|$)/;
// `test` is left out: it is as often an environment.
const illustrativeDirectory = /(^|\/)(docs?|examples|samples|templates|tests|testdata|fixtures)(\/|$)/;
const probedObjects = 20;
const doubt: Note = {
  level: 'info',
  message: 'No Application or Flux Kustomization was found to read it: merging deploys it only if something else does.',
};

/**
 * Drops the overlays and directories that nothing deploys: those that a controller passes over, such as a disabled
 * app or an unused base, and samples. In doubt one stays, since a missed change is worse than a false one.
 */
export async function withoutStrays(
  growths: readonly Growth[],
  expansions: Record<SideName, Expansion>,
  named: readonly string[],
): Promise<Growth[]> {
  const suspects = new Set(growths.filter((growth) => isSuspect(growth, named)));
  const deployed = growths.filter((growth) => !suspects.has(growth));
  const sources = new Set(deployed.flatMap(controllerNodesOf).flatMap(({ recipe }) => recipe?.path || []));
  const read = filesReadByControllers(deployed);
  const territories = new Set([...sources].map(topOf));
  const hasClusterRoots = deployed.some(({ family }) => family.origin === 'controller');
  // What a failing unit would declare may be the reader. A failure on one side leaves the other to tell.
  const isBlind = deployed.some((growth) => sideNames.every((side) => hidesUnits(growth, side)));
  const isBelowSource = (directory: string): boolean =>
    directory !== '' && (sources.has(directory) || isBelowSource(parentOf(directory)));

  function looksStray(growth: Growth): boolean {
    const directory = growth.family.name;
    // Beside a source's own files, for want of `recurse` or by a filter.
    if (isBelowSource(directory)) return growth.candidate?.type === 'directory' || !isBlind;
    if (growth.candidate?.type === 'directory' && illustrativeDirectory.test(directory)) return true;
    if (territories.has(topOf(directory)) && baseDirectory.test(directory)) return true;
    if (isBlind || sources.size === 0 || bootstrapDirectory.test(directory)) return false;
    if (hasClusterRoots && controllerNodesOf(growth).length > 0) return true;
    return !growth.roots.base && hasOnlyReadSiblings(directory, expansions.base.side.tree, read);
  }

  const strays = new Set<Growth>();
  await Promise.all(
    [...suspects].map(async (growth) => {
      if (looksStray(growth) && !(await mayBeAppliedByHand(growth, expansions.base))) strays.add(growth);
      else if (territories.has(topOf(growth.family.name)))
        for (const root of Object.values(growth.roots)) root.notes.push(doubt);
    }),
  );
  return growths.filter((growth) => !strays.has(growth));
}

/** A plain root that declares no more than HelmReleases. One that declares others is how a tree is bootstrapped. */
function isSuspect(growth: Growth, named: readonly string[]): boolean {
  const { candidate, roots } = growth;
  return (
    candidate !== undefined &&
    !named.includes(candidate.directory) &&
    // Only the configuration makes the cluster of a plain root certain.
    !Object.values(roots).some(({ target }) => target.certain) &&
    controllerNodesOf(growth).every(({ unit }) => unit.type === 'helm-release')
  );
}

function hidesUnits({ roots, family }: Growth, side: SideName): boolean {
  const nodes = roots[side] ? withDescendants(roots[side]) : [];
  return nodes.some(
    ({ failure, unit, parent }) => failure && unit.type !== 'helm-release' && (parent || family.origin !== 'plain'),
  );
}

function hasOnlyReadSiblings(directory: string, tree: Tree, read: ReadonlySet<string>): boolean {
  const parent = parentOf(directory);
  const siblings = tree
    .list(parent)
    .map((name) => treePath(parent, name))
    .filter((path) => path !== directory && tree.isDirectory(path));
  const isRead = (sibling: string): boolean => tree.filesUnder(sibling).some((file) => read.has(file));
  return parent !== '' && siblings.length > 0 && siblings.every(isRead);
}

/** Whether the cluster may hold one of its objects. */
async function mayBeAppliedByHand({ roots: { base } }: Growth, expansion: Expansion): Promise<boolean> {
  const cluster = base?.target.cluster;
  if (!base || !cluster) return false;
  try {
    const { objects } = await expansion.render(base);
    // Namespaces are often declared in several places.
    const probes = objects.filter(({ kind }) => kind !== 'Namespace').slice(0, probedObjects);
    return (await cluster.read(probes.map(refOf))).some(({ state }) => state !== 'absent');
  } catch {
    // Planning it reports the cause.
    return true;
  }
}

function topOf(path: string): string {
  return path.split('/', 1)[0] ?? '';
}
