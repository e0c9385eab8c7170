import { isBuiltInTypePart } from '../manifest/built-in.ts';
import { stringAt, toJson } from '../manifest/json.ts';
import { stemOf, withoutNameHash } from '../manifest/name-hash.ts';
import type { KubeObject } from '../manifest/object.ts';
import { isFieldName } from './api-names.ts';
import { shortestSpelling } from './spellings.ts';
import { isWhollyAltered } from './tracing.ts';

const generator = /\b(configMap|secret)Generator\b/i;
const camelCase = /^[A-Za-z][a-z]+([A-Z][a-z]+)+$/;
const counter = /^\d{1,2}$/;
const plainWord = /^[a-z]+$/;

/** What nothing shows to be public in the identities of some objects. */
interface UnprovenIdentities {
  /** API groups, versions and kinds. */
  typeParts: string[];
  /** Words of names, namespaces and outer keys, or the whole name if its word is too short to be searched for. */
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
  // A generated name is shown, though its hash follows the secret.
  const stems = new Set(built.flatMap(({ metadata }) => withoutNameHash(metadata.name) ?? []));
  const names = [
    ...notInTwins(namesOf).filter((name) => !stems.has(withoutNameHash(name) ?? '')),
    ...notInTwins(outerKeysOf),
  ];
  const typeParts = notInTwins(ownTypePartsOf);
  if (typeParts.length + names.length === 0) return { typeParts, names };

  const written = [...(await publicTexts()), toJson(built)].join('\n');
  const spelt = speltIn(written);
  const isUnproven = (part: string): boolean => !spelt.has(part.toLowerCase());
  // A chart can end a name in a piece of a secret that only looks like a hash.
  const generated = new Set(generator.test(written) ? objects.filter(stemOf).map(({ metadata }) => metadata.name) : []);
  const unprovenWordsOf = (name: string): string[] =>
    wordsOf(generated.has(name) ? (withoutNameHash(name) ?? name) : name).filter(
      (word) => isUnproven(word) && !counter.test(word) && !(name.endsWith(word) && isCutShort(word, spelt)),
    );
  return {
    typeParts: typeParts.filter(isUnproven),
    names: names.flatMap((name) => unprovenWordsOf(name).map((word) => (word.length < shortestSpelling ? name : word))),
  };
}

/** In small letters: the words of a text, the parts of those in camel case, and its host names. */
function speltIn(text: string): Set<string> {
  const words = [...new Set(wordsOf(text))];
  const parts = words.flatMap((word) => (camelCase.test(word) ? word.split(/(?=[A-Z])/) : []));
  return new Set([...words, ...parts, ...(text.match(/[a-z\d.-]+/gi) ?? [])].map((word) => word.toLowerCase()));
}

/** Charts cut a name off at 63 characters, wherever that falls. Digits could be the start of any digest. */
function isCutShort(word: string, spelt: ReadonlySet<string>): boolean {
  return plainWord.test(word) && [...spelt].some((whole) => whole.startsWith(word) && plainWord.test(whole));
}

/** Without those that Kubernetes defines. */
function ownTypePartsOf({ apiVersion, kind }: KubeObject): string[] {
  return [...apiVersion.split('/'), kind].filter((part) => !isBuiltInTypePart(part));
}

function namesOf(object: KubeObject): string[] {
  return ['name', 'generateName', 'namespace'].flatMap((field) => stringAt(object, 'metadata', field) || []);
}

/** Any other key is masked with the map that holds it. An object and its metadata are never masked whole. */
function outerKeysOf(object: KubeObject): string[] {
  return [...Object.keys(object), ...Object.keys(object.metadata)].filter((key) => !isFieldName(key));
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}
