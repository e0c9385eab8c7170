import { toJson } from '../manifest/json.ts';
import type { KubeObject } from '../manifest/object.ts';
import type { Taint } from './taint.ts';

/**
 * Whether a cluster's name or address has a word that a secret put into this declaration, which the rendering holds.
 * It goes by words, since a name is cut from a field or put together by a template.
 */
export async function isNamedBySecret(cluster: string, declaration: KubeObject, rendering: Taint): Promise<boolean> {
  const twins = await rendering.perturbed?.().catch(() => undefined);
  if (!twins) return false;
  const actual = wordsOf(toJson(declaration));
  const altered = wordsOf(toJson(twins.filter(({ kind }) => kind === declaration.kind)));
  return [...wordsOf(cluster)].some((word) => actual.has(word) && !altered.has(word));
}

function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/[a-z\d]+/g));
}
