import { getAt, isMap, type Json } from '../manifest/json.ts';
import { withoutNameHash } from '../manifest/name-hash.ts';
import { byObjectKey, objectKey, type KubeObject } from '../manifest/object.ts';
import { withoutTrailingSlashes } from '../runtime/text.ts';
import { MASK } from './masks.ts';
import { redactObject } from './redact.ts';
import { sensitiveFields } from './sensitive-fields.ts';
import type { Rendered } from './taint.ts';
import { isWhollyAltered } from './tracing.ts';
import { differingPaths } from './variants.ts';

const namingField = /^(name|key|subPath|serviceAccount)$|Name$/;
const oneName = /^[\w.:-]+$/;
const lastWord = /[^\s/`]+$/;

/** The names that a render makes of secrets. Logs and messages quote them apart from their objects. */
export function namesMadeOfSecrets(objects: readonly KubeObject[], twins: readonly KubeObject[]): string[] {
  const byKey = byObjectKey(twins);
  return objects.flatMap((object) => {
    const twin = byKey.get(objectKey(object));
    if (!twin || isWhollyAltered(twin)) return [];
    return differingPaths(object, twin).flatMap((path) => {
      const [value, altered] = [getAt(object, path), getAt(twin, path)];
      const isName = namingField.test(String(path.at(-1))) && typeof value === 'string' && oneName.test(value);
      return isName && typeof altered === 'string' && !differOnlyInHash(value, altered) ? value : [];
    });
  });
}

/** What a client may quote of an address that a secret alters: it trims slashes, and names the host or the path alone. */
export function secretPartsOfUrl(url: string, altered: string): string[] {
  const [own = [], others = []] = [url, altered].map((text) => text.split(/[/:@?#]+/).filter(Boolean));
  // If even the scheme differs, nothing tells a secret part from `github.com`.
  const parts = own[0] === others[0] ? own.filter((part) => !others.includes(part)) : [];
  return [withoutTrailingSlashes(url), ...parts, ...parts.map((part) => part.toLowerCase())];
}

/** A generated name is shown, though its hash follows the secret. */
function differOnlyInHash(one: string, other: string): boolean {
  const stem = withoutNameHash(one);
  return stem !== undefined && stem === withoutNameHash(other);
}

/** The keys and values of an object that its masks hide, however short. */
export async function hiddenWordsOf(object: KubeObject, rendering: Rendered): Promise<string[]> {
  if (!rendering.perturbed) return [];
  const masked = redactObject(object, await sensitiveFields(object, rendering), (text) => text);
  const shown = new Set(wordsIn(masked));
  return wordsIn(object).filter((word) => !shown.has(word));
}

/** Masks a hidden word that is the whole text, or ends it as a name ends `Kind namespace/name`. */
export function withoutHiddenName(text: string, hidden: ReadonlySet<string>): string {
  return hidden.has(text) ? MASK : text.replace(lastWord, (word) => (hidden.has(word) ? MASK : word));
}

function wordsIn(value: Json | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(wordsIn);
  return isMap(value) ? Object.entries(value).flatMap(([key, child]) => [key, ...wordsIn(child)]) : [String(value)];
}
