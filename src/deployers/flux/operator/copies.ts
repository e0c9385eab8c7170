import { refOf, type KubeObject, type ObjectRef } from '../../../manifest/object.ts';
import { OPERATOR, ownerOf, RESOURCE_SET } from '../api.ts';

/** The ConfigMap or Secret from which a ResourceSet fills this one, if it does. */
export function originalOf(object: KubeObject): ObjectRef | undefined {
  const [namespace, name] = object.metadata.annotations?.[`${OPERATOR}/copyFrom`]?.split('/') ?? [];
  return name && ownerOf(RESOURCE_SET, object) ? { ...refOf(object), namespace, name } : undefined;
}
