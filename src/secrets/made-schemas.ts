// A CRD's rules are quoted in what is said about other objects, and its defaults are copied into them.
import { isKind, type KubeObject } from '../manifest/object.ts';
import { mapLeaves } from './variants.ts';

const quotedKeywords = new Set<unknown>(['enum', 'default', 'pattern', 'rule', 'message']);

/** The rules that neither the render with altered secrets nor a public text holds. */
export async function schemaRulesMadeOfSecrets(
  objects: readonly KubeObject[],
  twins: readonly KubeObject[],
  publicTexts: () => Promise<string[]>,
): Promise<string[]> {
  const unaltered = new Set(rulesIn(twins));
  const altered = [...new Set(rulesIn(objects))].filter((rule) => !unaltered.has(rule));
  const texts = altered.length > 0 ? await publicTexts() : [];
  return altered.filter((rule) => !texts.some((text) => text.includes(rule)));
}

function rulesIn(objects: readonly KubeObject[]): string[] {
  const rules: string[] = [];
  for (const crd of objects.filter((object) => isKind(object, 'apiextensions.k8s.io', 'CustomResourceDefinition'))) {
    mapLeaves(crd, (leaf, path) => {
      if (typeof leaf === 'string' && path.some((step) => quotedKeywords.has(step))) rules.push(leaf);
      return leaf;
    });
  }
  return rules;
}
