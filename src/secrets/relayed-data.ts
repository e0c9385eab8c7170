import { isMap } from '../manifest/json.ts';
import { isKind, objectKey, type KubeObject } from '../manifest/object.ts';
import { objectsAndHooksOf, type Rendered } from './taint.ts';
import { alterLeaf, mapLeaves } from './variants.ts';

// A ConfigMap can carry a secret from the unit that renders it to a unit of another controller that reads it.

const perturbations = new WeakMap<KubeObject, () => Promise<KubeObject[]>>();

/** Remembers which ConfigMaps come from a render that took secrets. */
export function noteRelayedData(rendering: Rendered): void {
  const { perturbed } = rendering;
  if (!perturbed) return;
  for (const object of objectsAndHooksOf(rendering))
    if (isKind(object, '', 'ConfigMap')) perturbations.set(object, perturbed);
}

/** The object with the data altered that secrets made. If no second render tells which, that is all of it. */
export async function withSecretDataAltered(object: KubeObject): Promise<KubeObject> {
  const perturbed = perturbations.get(object);
  if (!perturbed || !isMap(object.data)) return object;
  const twins = await perturbed().catch(() => []);
  const twin = twins.find((other) => objectKey(other) === objectKey(object));
  return { ...object, data: twin?.data ?? mapLeaves(object.data, alterLeaf) };
}
