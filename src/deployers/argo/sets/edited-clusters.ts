// An overlay, a patch or a chart can make or alter a cluster Secret, and Argo CD sees only what is rendered.
import { parentOf, type Tree } from '../../../git/tree.ts';
import { isKind, refOf, type KubeObject } from '../../../manifest/object.ts';
import { secretNameOf } from '../../../manifest/secret-makers.ts';
import { kustomizationFilesIn } from '../../../render/kustomize/read.ts';
import type { EditedObject, Edits, Resolution, UnitContext } from '../../../units/types.ts';
import { prune } from '../removal.ts';
import type { FoundObject } from '../repository-index.ts';
import { clusterIn, type DeclaredSecret } from './cluster-registry.ts';
import { asMadeSecrets, leavesItsSecret } from './made-clusters.ts';

/** The cluster Secrets of one side: as rendered where the change edits them, and else as they are written. */
export async function withEdits(
  written: readonly FoundObject[],
  edits: Edits,
  { name, tree, otherTree }: UnitContext,
): Promise<DeclaredSecret[]> {
  const replaced = new Set([...edits.base, ...edits.head].flatMap((edit) => writtenAs(edit, written)));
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
      .filter((found) => !replaced.has(found))
      .map(({ file, object }) => ({
        object,
        files: [file],
        isUnedited: tree.fingerprint([file]) === otherTree.fingerprint([file]),
      })),
    ...(await Promise.all(rendered)),
  ];
}

/** The unedited Secrets that an overlay may alter, and that the cluster does not hold with their written labels. */
export function disputedAmong(
  declared: readonly DeclaredSecret[],
  live: readonly KubeObject[],
  tree: Tree,
): DeclaredSecret[] {
  const byName = new Map(live.map(({ metadata }) => [metadata.name, metadata.labels ?? {}]));
  return declared.filter(({ object: { metadata }, files, isUnedited }) => {
    const labels = byName.get(metadata.name);
    const isHeld = Object.keys(metadata.labels ?? {}).every((key) => labels?.[key] !== undefined);
    return isUnedited && !isHeld && files.some((file) => kustomizationFilesIn(tree, parentOf(file)).length > 0);
  });
}

/**
 * A disputed Secret as the repository renders it. One that is rendered only under other names is a base, and no cluster:
 * `copies` are the names of the Secrets that are known to be deployed.
 */
export function asRendered(
  written: DeclaredSecret,
  namespace: string,
  copies: readonly string[],
  context: UnitContext,
): DeclaredSecret[] {
  const { name } = written.object.metadata;
  const resolve = (other: string): Resolution =>
    context.resolve({ apiVersion: 'v1', kind: 'Secret', namespace, name: other });
  const { object } = resolve(name);
  if (object) {
    // Only which labels it has is taken from the render, whose values may be made from a secret.
    const labels = Object.entries(written.object.metadata.labels ?? {}).filter(
      ([key]) => object.metadata.labels?.[key] !== undefined,
    );
    return [
      {
        ...written,
        object: { ...written.object, metadata: { ...written.object.metadata, labels: Object.fromEntries(labels) } },
      },
    ];
  }
  const isBase = copies
    .filter((copy) => copy !== name && copy.includes(name))
    .map(resolve)
    .some((copy) => copy.object && written.files.every((file) => copy.inputs.includes(file)));
  return isBase ? [] : [written];
}

/** The edits to cluster Secrets and to their makers, as Argo CD will see them. */
export function clusterEdits(
  direct: Edits,
  makers: Edits,
  { namespace, live, context }: { namespace: string; live: readonly KubeObject[] | undefined; context: UnitContext },
): Edits {
  const names = new Set([...direct.head, ...makers.head].map(({ object }) => secretNameOf(object)));
  // One that is still rendered has lost the label, and registers nothing.
  const stays = (edit: EditedObject): boolean =>
    (isUnpruned(edit) || leavesItsSecret(edit.object)) &&
    !names.has(secretNameOf(edit.object)) &&
    !context.resolve({ ...refOf(edit.object), namespace }).object;
  const made = asMadeSecrets(makers, live);
  const left = asMadeSecrets({ base: makers.base.filter(stays), head: [] }, live).base;
  return {
    base: [...direct.base, ...made.base],
    head: [...direct.head, ...direct.base.filter(stays), ...made.head, ...left],
  };
}

function isUnpruned({ object, twin }: EditedObject): boolean {
  if (!twin || !isKind(twin.declaration, 'argoproj.io', 'Application')) return false;
  return prune(object, { application: twin.declaration, rendersNothing: twin.rendersNothing }).action === 'orphan';
}

/** Leaves out what is rendered from these Secrets, such as those of another Argo CD instance. */
export function withoutThoseOf(written: readonly FoundObject[], { base, head }: Edits): Edits {
  const isKept = (edit: EditedObject): boolean => writtenAs(edit, written).length === 0;
  return { base: base.filter(isKept), head: head.filter(isKept) };
}

/** An overlay may rename the Secret, and a patch the cluster. */
function writtenAs({ object, inputs }: EditedObject, written: readonly FoundObject[]): FoundObject[] {
  const read = written.filter(({ file }) => inputs.includes(file));
  const named = read.filter((found) => found.object.metadata.name === object.metadata.name);
  return named.length > 0 ? named : read.filter((found) => clusterIn(found.object).name === clusterIn(object).name);
}
