import { parentOf } from '../../../git/tree.ts';
import { mapAt } from '../../../manifest/json.ts';
import { refOf, type KubeObject, type ObjectRef } from '../../../manifest/object.ts';
import { distinctNotes } from '../../../runtime/diagnostic.ts';
import { reasonOf } from '../../../runtime/errors.ts';
import { digestOf } from '../../../runtime/hash.ts';
import { once } from '../../../runtime/memo.ts';
import { matchesPath, type Glob } from '../../../units/coverage/wildcards.ts';
import type { Recipe, Side, UnitContext } from '../../../units/types.ts';
import type { Installation } from '../installation.ts';
import { owningSet } from '../live.ts';
import { mapsAt, namespaceOf } from '../spec.ts';
import { generateApplications } from './generate.ts';
import { typesIn } from './generators.ts';
import { inferredReason, isInferred } from './inferred-application.ts';
import { clustersKnownTo } from './known-clusters.ts';
import { hidesLiveInputs, withLiveParameters } from './public-applications.ts';
import { generatorPaths } from './readable-paths.ts';
import { obstacleAmong, setDeployer, setRules } from './set-policy.ts';
import { Templates } from './templates.ts';
import type { Generation } from './types.ts';

/** Only running the generators tells what they read, and the tree needs their Applications in any case. */
export async function prepareSet(set: KubeObject, context: UnitContext, installation: Installation): Promise<Recipe> {
  const generation: Generation = {
    context,
    set,
    templates: new Templates(set, {
      ...context.renderer,
      goTemplates: (request) =>
        context.renderer.goTemplates({
          ...request,
          holdsSecrets: generation.holdsSecrets || hidesLiveInputs(generation),
        }),
    }),
    jq: installation.jq,
    clusters: () => clustersKnownTo(set, context, installation),
    liveParameters: [],
    inputs: new Set(),
    indirectInputs: new Set(),
    notes: [],
  };
  const owned = once(async () => {
    const applications = await installation.liveObjects(context, 'Application', namespaceOf(set));
    return applications?.filter((application) => owningSet(application) === set.metadata.name);
  });
  const inventory = async (): Promise<ObjectRef[]> => (await owned())?.map(refOf) ?? [];
  const generated = generateApplications(generation, owned);
  const failure = await generated.then(() => undefined, reasonOf);
  const notes = distinctNotes(generation.notes);
  const { unfollowedEdits } = generation;
  return {
    fingerprint: digestOf(set.spec, failure?.message ?? (await generated), unfollowedEdits),
    notes: unfollowedEdits && [unfollowedEdits],
    inputs: [...generation.inputs],
    indirectInputs: [...generation.indirectInputs],
    incomplete: failure ? { reason: failure } : whatIsUnknown(generation),
    source: `generators: ${mapsAt(set, 'spec', 'generators').flatMap(typesIn).join(', ')}`,
    declaresUnits: true,
    ignoresCapabilities: true,
    deployer: async () => setDeployer(set, undefined, inventory),
    async render() {
      const objects = await generated;
      const obstacle = obstacleAmong(objects);
      const rendering = {
        objects,
        gitOnly: objects.some(isInferred) ? inferredReason : undefined,
        notes: obstacle ? [...notes, obstacle] : notes,
        sync: setRules,
        deployer: setDeployer(set, obstacle?.message, inventory),
      };
      return withLiveParameters(rendering, generation);
    },
  };
}

/** Applications that are out of sight cannot speak up for the files that they read, so the set does. */
function whatIsUnknown({ unanswered, context, set }: Generation): Recipe['incomplete'] {
  if (!unanswered) return undefined;
  const reason = {
    ...unanswered.reason,
    message: 'The change may reach Applications of the set that are not planned.',
  };
  if (!unanswered.hasLiveResults) return { reason };
  // The live Applications read their own files. Only one that the change adds or removes is out of sight.
  const spec = mapAt(set, 'spec');
  const listed = generatorPaths(spec, context, 'directories');
  const directories = directoriesOnOneSide(context).filter((path) => listed.some((glob) => listsDirectory(glob, path)));
  return { reason, mayRead: [...generatorPaths(spec, context, 'files'), ...directories] };
}

function listsDirectory(glob: Glob, path: string): boolean {
  return matchesPath(glob, path) && glob.split('/').length === path.split('/').length;
}

function directoriesOnOneSide({ tree, otherTree }: Side): string[] {
  const found = new Set<string>();
  for (const [own, other] of [
    [tree, otherTree],
    [otherTree, tree],
  ] as const) {
    for (const file of own.files.keys()) {
      for (let path = parentOf(file); !other.isDirectory(path); path = parentOf(path)) found.add(path);
    }
  }
  return [...found];
}
