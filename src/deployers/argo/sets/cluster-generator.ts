import { mapAt, toJson, type JsonMap } from '../../../manifest/json.ts';
import { matchesLabelSelector } from '../../../manifest/selector.ts';
import { IN_CLUSTER, isSet } from '../spec.ts';
import { flatten, normalizeName, withValues } from './parameters.ts';
import { UnknownParameters, type Generator } from './types.ts';

// By name, or with all of `.metadata` or `.`.
const readsAnnotations = /annotations|\.metadata(?![.\w])|[ ({]\.[ |)}]/;

export const clusterGenerator: Generator = async (spec, generation) => {
  const { templates } = generation;
  const { clusters, isComplete, files, holdSecrets, former = [] } = await generation.clusters();
  generation.holdsSecrets ||= holdSecrets;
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

  const chosen = clusters.filter(({ labels }) => matchesLabelSelector(labels, selector));
  if (readsAnnotations.test(toJson(generation.set.spec))) {
    generation.liveParameters.push(...chosen.flatMap(({ liveValues = [] }) => liveValues.filter(Boolean)));
  }
  const found: JsonMap[] = chosen.map(({ name, server, project, labels, annotations }) => {
    const metadata = { labels, ...(isSet(annotations) && { annotations }) };
    const parameters = { name, nameNormalized: normalizeName(name), server, project, metadata };
    return templates.isGo ? parameters : flatten(parameters);
  });
  if (!selects && !generation.hasInferredClusters && !clusters.some(({ server }) => server === IN_CLUSTER.server)) {
    found.push({ ...IN_CLUSTER, nameNormalized: IN_CLUSTER.name, project: '' });
  }
  const all = await Promise.all(found.map((parameters) => withValues(parameters, spec, templates)));
  return spec.flatList ? [{ clusters: all }] : all;
};
