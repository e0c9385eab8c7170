import { deepEqual, type Json } from '../manifest/json.ts';
import type { KubeObject } from '../manifest/object.ts';
import type { Difference } from './compare.ts';
import { compareObjects, withoutNoise } from './noise.ts';
import { formatPath, valueAt, type Path } from './path.ts';
import { decodeBase64, isSecret } from './secret.ts';

/** Two renders of the same input. */
export type Renders = readonly [first: KubeObject, second: KubeObject];

/**
 * The fields that differ from one render of the head to the next. `noise` are those in which the change has no part:
 * the base generates them too, and whatever does not vary in them is the same on both sides.
 */
export function generatedFields(base: Renders | undefined, head: Renders): { all: Path[]; noise: Path[] } {
  const varying = compareObjects(...head);
  const variedBefore = new Map(base && compareObjects(...base).map((field) => [formatPath(field.path), field]));
  const isEncoded = ({ path }: Difference): boolean => isSecret(head[0]) && path[0] === 'data';
  const noise = varying.filter((field) => {
    const earlier = variedBefore.get(formatPath(field.path));
    // Two renders within a second can agree on a time, which a third then does not.
    if (!earlier) return base !== undefined && deepEqual(valueAt(withoutNoise(base[0]), field.path), field.before);
    return deepEqual(steadyWords(earlier, isEncoded(field)), steadyWords(field, isEncoded(field)));
  });
  return { all: varying.map(({ path }) => path), noise: noise.map(({ path }) => path) };
}

/** What two renders of a text have in common, such as the settings around a random password. */
function steadyWords({ before, after }: Difference, encoded: boolean): string[] {
  const second = new Set(wordsOf(after, encoded));
  return wordsOf(before, encoded).filter((word) => second.has(word));
}

function wordsOf(value: Json | undefined, encoded: boolean): string[] {
  if (typeof value !== 'string') return [];
  const text = encoded ? decodeBase64(value) : value;
  // Random bytes and random punctuation share short words by chance; only text with some structure is authored.
  if (text.includes('\uFFFD') || !/\n|:\/\/|: |\w=\w/.test(text)) return [];
  // Lines of two certificates agree by chance too, so a block counts as one word.
  return text.match(/-----BEGIN [^-]+-----[^-]*-----END [^-]+-----|[^\s:@"',;&]+/g)?.flatMap(splitAssignment) ?? [];
}

function splitAssignment(word: string): string[] {
  return word.startsWith('-----') ? [word] : word.split(/=(?=[^=])/);
}
