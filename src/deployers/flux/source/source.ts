import { Tree, treePath } from '../../../git/tree.ts';
import { deepEqual } from '../../../manifest/json.ts';
import { describeRef, emptyObject, refKey, refOf, type KubeObject, type ObjectRef } from '../../../manifest/object.ts';
import { info, type Diagnostic } from '../../../runtime/diagnostic.ts';
import { KubeplanError, Unsupported } from '../../../runtime/errors.ts';
import type { Side } from '../../../units/types.ts';
import { FLUX_SYSTEM, decisiveSpec } from '../api.ts';
import { suspensionOf } from '../live-state.ts';
import type { Lookup } from '../lookup.ts';
import { refusePlaceholders } from '../tracing.ts';

/** A suspended source keeps its last artifact, and the units that read it go on applying that. */
export interface Suspension {
  reason: string;
  /** The change asks it for another artifact. */
  isRespecified: boolean;
}

/** A source of files, before anything is fetched. */
export interface Source {
  description: string;
  /** Some of its files are this repository's, at the revision under review. */
  followsChange: boolean;
  /** Set if it is this repository at another revision, which the merge does not move. */
  pinnedTo?: string;
  /** Set if it is only taken to be this repository: the address that it has. */
  presumedFrom?: string;
  suspension?: Suspension;
  /** Covers whatever it fetches from elsewhere. */
  fingerprint: unknown;
  artifact(): Promise<Tree>;
}

/** For a change that edits files which the source reads at another revision, or at another address. */
export function sourceNotes(
  { pinnedTo, presumedFrom: url }: Source,
  files: readonly string[],
  { tree, otherTree }: Side,
): Diagnostic[] {
  if (url) {
    const presumption = `${url} is taken to be this repository, which holds the paths that it names.`;
    return [info('assumed-repository', presumption, { url })];
  }
  const message = `It reads this repository at ${pinnedTo}, so merging does not deploy the edits to its files.`;
  return pinnedTo && tree.fingerprint(files) !== otherTree.fingerprint(files)
    ? [info('pinned-revision', message, { revision: pinnedTo })]
    : [];
}

/** A path as Flux reads it: `..` cannot leave the artifact. */
export function artifactPath(path: string | undefined): string {
  return treePath(treePath('/', path ?? '').replace(/^(\.\.(\/|$))+/, ''));
}

/** A source object from the repository, else from the cluster. Only from `prepare`. */
export async function findSourceObject(ref: ObjectRef, lookup: Lookup): Promise<KubeObject> {
  const declared = await lookup.declared(ref);
  if (declared) {
    refusePlaceholders(declared.variants, ['url', 'ref', 'chart', 'version']);
    return declared.variants.actual;
  }
  const isOwn =
    refKey(ref) === lookup.scope.ownSource?.key || (ref.kind === 'GitRepository' && ref.name === FLUX_SYSTEM);
  const removed = isOwn ? undefined : await lookup.removed(ref);
  if (removed === 'pruned') {
    throw new KubeplanError(`${describeRef(ref)} is deleted by this change`, {
      code: 'broken-reference',
      remedy: 'Keep it while it is in use.',
    });
  }
  if (removed) return removed.variants.actual;
  const assumed = emptyObject(ref);
  if (isOwn) return (await lookup.liveObject(ref).catch(() => undefined)) ?? assumed;
  const read = await lookup.live(ref);
  if (read.state === 'present') return read.object;
  const configured = lookup.context.config.sources?.find(({ name }) => name === ref.name);
  if (configured) return { ...assumed, spec: { url: configured.url, ref: { name: 'HEAD' } } };
  // Another root may well hold it, but that root's cluster need not be this unit's.
  throw new Unsupported(
    `${describeRef(ref)} is not deployed by any unit that is known to share this one's cluster, and ${'message' in read ? read.message : 'it is not in the cluster'}`,
    {
      code: 'source-not-found',
      facts: { source: describeRef(ref) },
      remedy:
        ref.kind === 'HelmRepository'
          ? 'Deploy it beside this unit, or plan against a cluster that has it.'
          : `If it is this repository, add \`sources: [{name: ${ref.name}, url: URL}]\` to .kubeplan.yaml.`,
    },
  );
}

export type Resolve = (ref: ObjectRef, path: string) => Promise<Source>;

export async function suspensionOfSource(repository: KubeObject, { base }: Lookup): Promise<Suspension | undefined> {
  const reason = suspensionOf(repository);
  if (!reason) return undefined;
  const before = base?.rendered(refOf(repository)) ?? repository;
  return { reason, isRespecified: !deepEqual({ ...decisiveSpec(before), suspend: true }, decisiveSpec(repository)) };
}
