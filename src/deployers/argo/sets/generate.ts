import { deepEqual, getAt, isMap, mapAt, setAt, toJson, type Json } from '../../../manifest/json.ts';
import type { KubeObject } from '../../../manifest/object.ts';
import { gap } from '../../../runtime/diagnostic.ts';
import { KubeplanError } from '../../../runtime/errors.ts';
import { groupBy } from '../../../runtime/memo.ts';
import { asDeclared, readLive } from '../live.ts';
import { mapsAt } from '../spec.ts';
import { generatedApplication, templateFor } from './generated-application.ts';
import { parametersOf, typesIn } from './generators.ts';
import { markedAsInferred } from './inferred-application.ts';
import { inferClusters } from './inferred-clusters.ts';
import { inferResults } from './inferred-results.ts';
import { defersToLive, deferredToLive } from './set-policy.ts';
import { Templates } from './templates.ts';
import { UnknownParameters, type Generation, type GeneratorResult } from './types.ts';

/** The live Applications of the set, or undefined if they cannot be listed. */
type Owned = () => Promise<KubeObject[] | undefined>;

/** The Applications that a set stands for once its controller has run. */
export async function generateApplications(generation: Generation, owned: Owned): Promise<KubeObject[]> {
  const { set, notes } = generation;
  const { applications, unknown = generation.unlistedClusters } = await runGenerators(generation);
  const byName = groupBy(applications, ({ metadata }) => metadata.name);
  const needsLive = unknown || defersToLive(set) || byName.size < applications.length;
  const live = needsLive ? await owned() : undefined;
  generation.usesLiveApplications = Boolean(live?.length);
  const liveByName = new Map(live?.map((application) => [application.metadata.name, application]));

  const settled = [...byName].map(async ([name, [first, ...repeats]]) => {
    const existing = liveByName.get(name);
    if (name === '') {
      throw new KubeplanError('the template gives an Application no name', {
        code: 'invalid-application-set',
        remedy: 'Correct template.metadata.name.',
      });
    }
    if (repeats.length === 0) return existing && first ? deferredToLive(generation, first, existing) : first;
    const message = `Several Applications are named ${name}, so Argo CD creates or updates none of them.`;
    notes.push(gap('duplicate-application', message, { name }));
    return live ? existing && asDeclared(existing) : first;
  });
  const known = (await Promise.all(settled)).filter((application) => application !== undefined);
  if (!unknown) return known;

  const liveResults = live ? await leftToUnknownGenerators(generation, live, byName) : [];
  const hasLiveResults = liveResults.length > 0;
  const inferred = hasLiveResults ? [] : await inferredApplications(generation, byName);
  const mayBeEmpty = generation.hadEditedCluster && unknown.code === 'clusters-unlisted';
  if (known.length + inferred.length + liveResults.length === 0 && !mayBeEmpty) throw unknown;
  let consequence = 'It may have Applications that are not planned.';
  if (hasLiveResults) {
    consequence =
      'The live Applications of the set stand in for its results, with only those edits to the template that use no parameters.';
  } else if (inferred.length > 0) {
    consequence = 'Its Applications are inferred from the repository, and there may be others.';
  }
  const message = `Partly unknown: ${unknown.message.replace(/\.$/, '')}. ${consequence}`;
  const reason = gap(unknown.code, message, unknown.facts);
  notes.push(reason);
  generation.unanswered = { reason, hasLiveResults };
  return [...known, ...liveResults, ...inferred];
}

/** The further Applications that the set gives for the clusters and results that the repository suggests. */
async function inferredApplications(
  generation: Generation,
  generated: ReadonlyMap<string, unknown>,
): Promise<KubeObject[]> {
  const { context, set } = generation;
  const known = await generation.clusters();
  // A guess must not bring back, or stand in for, a cluster that the change removes.
  const listed = new Set([...known.clusters, ...(known.former ?? [])].flatMap(({ name, server }) => [name, server]));
  // Beside clusters that are known, only a name in a path is evidence of another.
  const further = (known.isComplete ? [] : inferClusters(set, context, { onlyNamed: listed.size > 0 })).filter(
    ({ name, server }) => !listed.has(name) && !listed.has(server),
  );
  const results = inferResults(set, context);
  if (further.length + results.length === 0) return [];
  const clusters = [...known.clusters, ...further];
  try {
    const { applications } = await runGenerators({
      ...generation,
      clusters: async () => ({ ...known, clusters, isComplete: true }),
      hasInferredClusters: !known.isComplete,
      inferredResults: results.length > 0 ? results : undefined,
      notes: [],
    });
    const byName = new Map(applications.map((application) => [application.metadata.name, application]));
    return [...byName].flatMap(([name, application]) =>
      name && !generated.has(name) ? markedAsInferred(application) : [],
    );
  } catch (error) {
    if (!(error instanceof KubeplanError)) throw error;
    context.log.debug(`What is inferred for ${set.metadata.name} does not fit its template: ${error.message}`);
    return [];
  }
}

async function runGenerators(
  generation: Generation,
): Promise<{ applications: KubeObject[]; unknown?: UnknownParameters }> {
  const { set } = generation;
  const generatorResults: GeneratorResult[] = (generation.results = []);
  const entries = mapsAt(set, 'spec', 'generators').flatMap((entry) => typesIn(entry).map((type) => ({ entry, type })));
  const results = await Promise.all(
    entries.map(async ({ entry, type }) => {
      try {
        const template = templateFor(set, mapAt(entry, type));
        const all = await parametersOf(entry, type, generation);
        for (const parameters of all) generatorResults.push({ template, parameters });
        return await Promise.all(all.map((parameters) => generatedApplication(template, parameters, generation)));
      } catch (error) {
        if (error instanceof UnknownParameters) return error;
        throw error;
      }
    }),
  );
  return {
    applications: results.flatMap((result) => (Array.isArray(result) ? result : [])),
    unknown: results.find((result) => result instanceof UnknownParameters),
  };
}

/** The live Applications that no other generator accounts for. One that the change drops from a list must not come back. */
async function leftToUnknownGenerators(
  generation: Generation,
  live: readonly KubeObject[],
  generated: ReadonlyMap<string, unknown>,
): Promise<KubeObject[]> {
  const { context, set } = generation;
  const liveSet = (await readLive(context.controllerCluster, set)) ?? set;
  const { applications } = await runGenerators({
    ...generation,
    set: liveSet,
    context: context.base ?? context,
    templates: new Templates(liveSet, context.renderer),
    inputs: new Set(),
    notes: [],
  });
  const accounted = new Set([...generated.keys(), ...applications.map(({ metadata }) => metadata.name)]);
  const [before, after] = [liveSet, set].map((version) => mapAt(version, 'spec', 'template'));
  return live
    .filter(({ metadata }) => !accounted.has(metadata.name))
    .map((application) => withLiteralEdits(asDeclared(application), before, after) as KubeObject);
}

/** Carries the edits of a template over to one of its results, as far as they need no parameters. */
function withLiteralEdits(
  result: Json | undefined,
  before: Json | undefined,
  after: Json | undefined,
): Json | undefined {
  if (deepEqual(before, after)) return result;
  if (isMap(result) && isMap(before) && isMap(after)) {
    const keys = Object.keys({ ...before, ...after }).filter((key) => !key.includes('{{'));
    return keys.reduce(
      (edited, key) => setAt(edited, [key], withLiteralEdits(result[key], before[key], after[key])),
      result,
    );
  }
  const lists = [result, before, after].filter((value) => Array.isArray(value));
  if (Array.isArray(result) && lists.length === 3 && lists.every(({ length }) => length === result.length)) {
    return result.map((item, index) => withLiteralEdits(item, getAt(before, [index]), getAt(after, [index])) ?? null);
  }
  return toJson(after ?? null).includes('{{') ? result : after;
}
