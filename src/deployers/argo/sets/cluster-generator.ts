import { mapAt, toJson, type JsonMap } from '../../../manifest/json.ts';
import { matchesLabelSelector } from '../../../manifest/selector.ts';
import { CLUSTER_EDIT_UNFOLLOWED } from '../../../plan/codes.ts';
import { gap } from '../../../runtime/diagnostic.ts';
import { groupBy } from '../../../runtime/memo.ts';
import { IN_CLUSTER, isSet } from '../spec.ts';
import type { RegisteredCluster } from './cluster-registry.ts';
import { flatten, normalizeName, withValues } from './parameters.ts';
import { UnknownParameters, type Generation, type Generator } from './types.ts';

// By name, or with all of `.metadata` or `.`.
const readsAnnotations = /annotations|\.metadata(?![.\w])|[ ({]\.[ |)}]/;

export const clusterGenerator: Generator = async (spec, generation) => {
  const { templates } = generation;
  const {
    clusters,
    isComplete,
    files,
    holdSecrets,
    unfollowed,
    former = [],
    edited = [],
  } = await generation.clusters();
  generation.holdsSecrets ||= holdSecrets;
  generation.unfollowedEdits ??= unfollowed;
  for (const file of files) generation.indirectInputs.add(file);
  const selector = mapAt(spec, 'selector');
  const selects = isSet(selector.matchLabels) || isSet(selector.matchExpressions);
  generation.hadEditedCluster ||= former.some(({ labels }) => matchesLabelSelector(labels, selector));
  if (!isComplete) {
    generation.unlistedClusters = new UnknownParameters('the clusters that Argo CD knows could not be listed', {
      code: 'clusters-unlisted',
      remedy: 'Name them under `clusters` in .kubeplan.yaml, as `kubeplan init` prints it.',
    });
    if (clusters.length === 0) throw generation.unlistedClusters;
  }

  const isSelected = ({ labels }: RegisteredCluster): boolean => matchesLabelSelector(labels, selector);
  const chosen = oneOfEachName(clusters.filter(isSelected), edited.filter(isSelected), generation);
  if (readsAnnotations.test(toJson(generation.set.spec))) {
    generation.liveParameters.push(...chosen.flatMap(({ liveValues = [] }) => liveValues.filter(Boolean)));
  }
  const found: JsonMap[] = chosen.map(({ name, server, project, labels, annotations }) => {
    const metadata = { labels, ...(isSet(annotations) && { annotations }) };
    const parameters = { name, nameNormalized: normalizeName(name), server, project, metadata };
    return templates.isGo ? parameters : flatten(parameters);
  });
  if (!selects && !generation.hasInferredClusters && !chosen.some(({ server }) => server === IN_CLUSTER.server)) {
    found.push({ ...IN_CLUSTER, nameNormalized: IN_CLUSTER.name, project: '' });
  }
  const all = await Promise.all(found.map((parameters) => withValues(parameters, spec, templates)));
  return spec.flatList ? [{ clusters: all }] : all;
};

/** Of the selected Secrets that give one name, Argo CD takes whichever its cache lists last. */
function oneOfEachName(
  selected: readonly RegisteredCluster[],
  edited: readonly RegisteredCluster[],
  generation: Generation,
): RegisteredCluster[] {
  return [...groupBy(selected, ({ name }) => name)].flatMap(([name, namesakes]) => {
    if (namesakes.length === 1) return namesakes;
    const message = `Several of its cluster Secrets give the name ${name}. Argo CD takes any one, and deletes the Applications of the others. Give each its own name, or select only one.`;
    if (edited.some((cluster) => cluster.name === name))
      generation.unfollowedEdits ??= gap(CLUSTER_EDIT_UNFOLLOWED, message, { name });
    else generation.notes.push(gap('duplicate-cluster', message, { name }));
    return namesakes.slice(-1);
  });
}
