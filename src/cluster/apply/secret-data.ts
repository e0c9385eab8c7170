import { isMap, mapAt } from '../../manifest/json.ts';
import { isKind, type KubeObject } from '../../manifest/object.ts';
import { KnownSecrets } from '../../runtime/secrets.ts';

export function isSecret(object: KubeObject): boolean {
  return isKind(object, '', 'Secret');
}

/** The server writes `stringData` over `data` and keeps no trace of it, so a key dropped from it stays in `data`. */
export function foldStringData(object: KubeObject): KubeObject {
  if (!isSecret(object) || !isMap(object.stringData)) return object;
  const { stringData: _folded, ...secret } = object;
  const encoded = Object.entries(mapAt(object, 'stringData')).map(([key, value]) => [
    key,
    Buffer.from(String(value ?? '')).toString('base64'),
  ]);
  return encoded.length === 0
    ? secret
    : { ...secret, data: { ...mapAt(object, 'data'), ...Object.fromEntries(encoded) } };
}

/** Removes the values of these Secrets from text, such as that of a webhook which quotes what it refuses. */
export function scrubberFor(objects: readonly (KubeObject | undefined)[]): (text: string) => string {
  const secrets = new KnownSecrets();
  for (const object of objects) {
    if (!object || !isSecret(object)) continue;
    for (const value of Object.values(mapAt(object, 'stringData'))) secrets.add(String(value));
    for (const value of Object.values(mapAt(object, 'data'))) {
      secrets.add(String(value));
      secrets.add(Buffer.from(String(value), 'base64').toString());
    }
  }
  return (text) => secrets.scrub(text);
}
