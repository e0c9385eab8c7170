import { toJson } from '../manifest/json.ts';
import type { KubeObject } from '../manifest/object.ts';
import type { Taint } from './taint.ts';

interface Repository {
  tree: { textOrEmpty(path: string): Promise<string> };
  filesMentioning(text: string): Promise<string[]>;
}

/**
 * Whether a cluster's name or address has a word that a secret put into this declaration, which the rendering holds.
 * It goes by words, since a name is cut from a field or put together by a template.
 */
export async function isNamedBySecret(
  cluster: string,
  declaration: KubeObject,
  rendering: Taint,
  repository: Repository,
): Promise<boolean> {
  if (!rendering.perturbed) return false;
  const twins = await rendering.perturbed().catch(() => undefined);
  if (!twins) return !(await isSpeltOut(cluster, repository));
  const actual = wordsOf(toJson(declaration));
  const altered = wordsOf(toJson(twins.filter(({ kind }) => kind === declaration.kind)));
  return [...wordsOf(cluster)].some((word) => actual.has(word) && !altered.has(word));
}

/** Where no second render shows what a secret makes, only a name that a file has in whole words is known to be public. */
export async function isSpeltOut(cluster: string, repository: Repository): Promise<boolean> {
  const files = await repository.filesMentioning(cluster);
  const texts = await Promise.all(files.map((file) => repository.tree.textOrEmpty(file)));
  return texts.map(wordsOf).some((written) => [...wordsOf(cluster)].every((word) => written.has(word)));
}

function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/[a-z\d]+/g));
}
