import { getAt, isMap, setAt, type FieldPath } from '../manifest/json.ts';
import { isKind, LAST_APPLIED, type KubeObject } from '../manifest/object.ts';
import { podTemplatePath } from '../manifest/workload.ts';
import { compare, reorderedLists, undoDifferences, type Difference } from './compare.ts';
import { withStringDataFolded } from '../manifest/secret.ts';

const bookkeeping = ['managedFields', 'resourceVersion', 'generation', 'uid', 'creationTimestamp', 'selfLink'];

const noisyAnnotations = [
  'deployment.kubernetes.io/revision',
  'deprecated.daemonset.template.generation',
  // Each of these holds a copy of the whole object, secret values included.
  LAST_APPLIED,
  'kapp.k14s.io/original',
  'objectset.rio.cattle.io/applied',
  'banzaicloud.com/last-applied',
];

const noisyFields: FieldPath[] = [
  ['status'],
  ['sops'],
  ...bookkeeping.map((field) => ['metadata', field]),
  ...noisyAnnotations.map((name) => ['metadata', 'annotations', name]),
  ['spec', 'template', 'metadata', 'creationTimestamp'],
];

// The server labels a Job and its pods with the Job's UID.
const jobLabels: FieldPath[] = [
  'metadata.labels',
  'spec.selector.matchLabels',
  'spec.template.metadata.labels',
].flatMap((labels) =>
  ['controller-uid', 'batch.kubernetes.io/controller-uid'].map((name) => [...labels.split('.'), name]),
);

const meaninglessIfEmpty: FieldPath[] = [['metadata', 'annotations'], ['metadata', 'labels'], ['data']];

/** An object as its author would recognise it: what it says, without what servers and tools note down in it. */
export function withoutNoise(object: KubeObject): KubeObject {
  const fields = isKind(object, 'batch', 'Job') ? [...noisyFields, ...jobLabels] : noisyFields;
  const quiet = fields.reduce((rest, path) => setAt(rest, path, undefined), withStringDataFolded(object));
  const empty = meaninglessIfEmpty.filter((path) => {
    const value = getAt(quiet, path);
    return value === null || (isMap(value) && Object.keys(value).length === 0);
  });
  return empty.reduce((rest, path) => setAt(rest, path, undefined), quiet);
}

/** How two versions of an object differ, apart from noise. */
export function compareObjects(before: KubeObject, after: KubeObject): Difference[] {
  if (before === after) return [];
  const [from, to] = [withoutNoise(before), withoutNoise(after)];
  const differences = compare(from, to);
  const template = podTemplatePath(to);
  if (!template || differences.some(({ path }) => template.every((step, depth) => path[depth] === step))) {
    return differences;
  }
  // Any edit of a pod template replaces the pods. If a new order is the only one, it is why they restart.
  return [...differences, ...reorderedLists(getAt(from, template), getAt(to, template), template)];
}

/** The live object reduced to the fields that `desired` speaks of, so that the server's defaults do not differ. */
export function limitedTo(live: KubeObject, desired: KubeObject): KubeObject {
  const stated = withoutNoise(desired);
  const differences = compare(withoutNoise(live), stated).filter(({ after }) => after !== undefined);
  return undoDifferences(stated, differences);
}
