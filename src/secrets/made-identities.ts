import { isBuiltInTypePart } from '../manifest/built-in.ts';
import { toJson } from '../manifest/json.ts';
import { withoutNameHash } from '../manifest/name-hash.ts';
import type { KubeObject } from '../manifest/object.ts';
import { shortestSpelling } from './spellings.ts';
import { isWhollyAltered } from './tracing.ts';

/** What nothing shows to be public in the identities of some objects. */
interface UnprovenIdentities {
  /** API groups, versions and kinds. */
  typeParts: string[];
  /** Words of names and namespaces, or the whole name if its word is too short to be searched for. */
  names: string[];
}

/**
 * A secret can be sliced or hashed into what an object is, and such an object has no twin to compare with. So a part of
 * an identity is public only if the render with altered secrets has it too, or one of `publicTexts` spells it out.
 */
export async function unprovenIdentities(
  objects: readonly KubeObject[],
  twins: readonly KubeObject[],
  publicTexts: () => Promise<string[]>,
): Promise<UnprovenIdentities> {
  const built = twins.filter((twin) => !isWhollyAltered(twin));
  const notInTwins = (partsOf: (object: KubeObject) => string[]): string[] => {
    const proven = new Set(built.flatMap(partsOf));
    return [...new Set(objects.flatMap(partsOf))].filter((part) => !proven.has(part));
  };
  const [typeParts, names] = [notInTwins(ownTypePartsOf), notInTwins(namesOf)];
  if (typeParts.length + names.length === 0) return { typeParts, names };

  const written = [...(await publicTexts()), toJson(built)].join('\n').toLowerCase();
  const spelt = new Set([...wordsOf(written), ...(written.match(/[a-z\d.-]+/g) ?? [])]);
  const isUnproven = (part: string): boolean => !spelt.has(part.toLowerCase());
  return {
    typeParts: typeParts.filter(isUnproven),
    names: names.flatMap((name) =>
      wordsOf(name)
        .filter(isUnproven)
        .map((word) => (word.length < shortestSpelling ? name : word)),
    ),
  };
}

/** Without those that Kubernetes defines. */
function ownTypePartsOf({ apiVersion, kind }: KubeObject): string[] {
  return [...apiVersion.split('/'), kind].filter((part) => !isBuiltInTypePart(part));
}

/** A generated name is shown, though its hash follows the secret. */
function namesOf({ metadata: { name, namespace } }: KubeObject): string[] {
  return [withoutNameHash(name) ?? name, ...(namespace ? [namespace] : [])];
}

function wordsOf(text: string): string[] {
  return text.match(/[a-z\d]+/gi) ?? [];
}
