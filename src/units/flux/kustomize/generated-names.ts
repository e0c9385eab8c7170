import { mapAt } from '../../../manifest/json.ts';
import { isKind, type KubeObject, type ObjectRef } from '../../../manifest/object.ts';

// kustomize's name hash has ten characters, and no vowel that could spell a word.
const hashSuffix = /-[2456789bcdfghkmt]{10}$/;

export function generatedSecrets(objects: readonly KubeObject[]): KubeObject[] {
  return objects.filter((object) => isKind(object, '', 'Secret') && hashSuffix.test(object.metadata.name));
}

export function holdsAny(secret: KubeObject, texts: readonly string[]): boolean {
  const values = Object.values(mapAt(secret, 'data')).map((value) => Buffer.from(String(value), 'base64').toString());
  return values.some((value) => texts.some((text) => value.includes(text)));
}

/** The name that a generated Secret has in the cluster, where its hash comes from the plain text. */
export function liveNameOf({ metadata }: KubeObject, inventory: readonly ObjectRef[]): string | undefined {
  const stem = (name: string): string | undefined => (hashSuffix.test(name) ? name.slice(0, -10) : undefined);
  const matches = inventory.filter(
    ({ kind, namespace, name }) =>
      kind === 'Secret' && namespace === metadata.namespace && stem(name) === stem(metadata.name),
  );
  return matches.length === 1 ? matches[0]?.name : undefined;
}

/** Renames generated objects together with every reference to them. The hash makes each name unmistakable. */
export function renameAll(text: string, names: Iterable<readonly [string, string | undefined]>): string {
  return [...names].reduce((renamed, [from, to]) => renamed.replaceAll(from, to ?? from), text);
}
