import { X509Certificate } from 'node:crypto';
import { isMap, mapAt, setAt, stringAt, type FieldPath } from '../../../manifest/json.ts';
import { isKind, type KubeObject } from '../../../manifest/object.ts';
import { isCrd } from '../../../manifest/scope.ts';

const caBundlePath = ['spec', 'conversion', 'webhook', 'clientConfig', 'caBundle'];

/** The changes that Flux makes to an object before it applies it, as far as the server would not make them itself. */
export function normalize(object: KubeObject): KubeObject {
  const undated = setAt(object, ['metadata', 'creationTimestamp'], undefined);
  if (isCrd(object)) return hasPlaceholderBundle(object) ? setAt(undated, caBundlePath, undefined) : undated;
  const normal = setAt(undated, ['status'], undefined);
  if (isKind(object, '', 'Secret'))
    return withoutStringData(withEmptyStrings(withEmptyStrings(normal, ['data']), ['stringData']));
  return isKind(object, '', 'ConfigMap') ? withEmptyStrings(normal, ['data']) : normal;
}

/** In Flux's Go types a null in a map of strings is an empty string. An empty variable leaves one. */
function withEmptyStrings(object: KubeObject, path: FieldPath): KubeObject {
  const entries = Object.entries(mapAt(object, ...path));
  if (!entries.some(([, value]) => value === null)) return object;
  return setAt(object, path, Object.fromEntries(entries.map(([key, value]) => [key, value ?? ''])));
}

/** Keys applied as `stringData` would never be removed again. A value that is not text is left for the server to refuse. */
function withoutStringData(secret: KubeObject): KubeObject {
  const { stringData, ...rest } = secret;
  if (!isMap(stringData) || Object.values(stringData).some((value) => typeof value !== 'string')) return secret;
  const encoded = Object.entries(stringData).map(([key, value]) => [
    key,
    Buffer.from(String(value)).toString('base64'),
  ]);
  return { ...rest, data: { ...mapAt(secret, 'data'), ...(Object.fromEntries(encoded) as Record<string, string>) } };
}

function hasPlaceholderBundle(crd: KubeObject): boolean {
  const bundle = stringAt(crd, ...caBundlePath);
  try {
    return !!bundle && !new X509Certificate(Buffer.from(bundle, 'base64'));
  } catch {
    return true;
  }
}
