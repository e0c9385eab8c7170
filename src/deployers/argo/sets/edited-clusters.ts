// An overlay, a patch or a chart can make or alter a cluster Secret, and Argo CD sees only what is rendered.
import type { EditedObject, Edits, Selector, UnitContext } from '../../../units/types.ts';
import type { FoundObject } from '../repository-index.ts';
import { clusterIn, SECRET_TYPE, type DeclaredSecret } from './cluster-registry.ts';

export function clusterSecretsIn(namespace: string): Selector {
  return { apiVersion: 'v1', kind: 'Secret', namespace, label: [SECRET_TYPE, 'cluster'] };
}

/** The cluster Secrets of one side: as rendered where the change edits them, and else as they are written. */
export async function withEdits(
  written: readonly FoundObject[],
  edits: Edits,
  { name, tree, otherTree }: UnitContext,
): Promise<DeclaredSecret[]> {
  const edited = [...edits.base, ...edits.head];
  const rendered = edits[name].map(async ({ object, inputs }) => {
    const texts = await Promise.all(inputs.map((file) => tree.textOrEmpty(file)));
    // A substitution may have put a secret, or a value from the cluster, into an annotation.
    const unwritten = Object.values(clusterIn(object).annotations).filter(
      (value) => !texts.some((text) => text.includes(value)),
    );
    return { object, files: inputs, liveValues: unwritten };
  });
  return [
    ...written
      .filter((found) => !edited.some((edit) => isWrittenIn(edit, found)))
      .map(({ file, object }) => ({
        object,
        files: [file],
        isUnedited: tree.fingerprint([file]) === otherTree.fingerprint([file]),
      })),
    ...(await Promise.all(rendered)),
  ];
}

/** Leaves out what is rendered from these Secrets, such as those of another Argo CD instance. */
export function withoutThoseOf(written: readonly FoundObject[], { base, head }: Edits): Edits {
  const isKept = (edit: EditedObject): boolean => !written.some((found) => isWrittenIn(edit, found));
  return { base: base.filter(isKept), head: head.filter(isKept) };
}

/** An overlay may rename the Secret, and a patch the cluster. */
function isWrittenIn({ object, inputs }: EditedObject, written: FoundObject): boolean {
  return (
    inputs.includes(written.file) &&
    (object.metadata.name === written.object.metadata.name || clusterIn(object).name === clusterIn(written.object).name)
  );
}
