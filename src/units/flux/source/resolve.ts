import { Tree, isWithin, treePath, type TreeFile } from '../../../git/tree.ts';
import { sameRepository } from '../../../git/url.ts';
import { deepEqual, listAt, mapAt, stringAt, type JsonMap } from '../../../manifest/json.ts';
import { describeRef, isKind, refKey, refOf, type KubeObject, type ObjectRef } from '../../../manifest/object.ts';
import type { Note } from '../../../plan/schema.ts';
import { KubeplanError, Unsupported } from '../../../runtime/errors.ts';
import { digestOf } from '../../../runtime/hash.ts';
import { once } from '../../../runtime/memo.ts';
import type { GitRevision } from '../../../sources/types.ts';
import type { Side } from '../../types.ts';
import { FLUX_SYSTEM, SOURCE_EXTENSIONS, decisiveSpec, isSet, namespaceOf, sourceRefOf } from '../api.ts';
import { suspensionOf } from '../live-state.ts';
import type { Lookup } from '../lookup.ts';
import { refuseStandIns } from '../tracing.ts';
import { assembleArtifact } from './generator.ts';
import { packArtifact } from './ignore.ts';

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
  suspension?: Suspension;
  /** Covers whatever it fetches from elsewhere. */
  fingerprint: unknown;
  artifact(): Promise<Tree>;
}

/** For a change that edits files which the source reads at another revision. */
export function pinnedNote({ pinnedTo }: Source, files: readonly string[], { tree, otherTree }: Side): Note[] {
  const message = `It reads this repository at ${pinnedTo}, so merging does not deploy the edits to its files.`;
  return pinnedTo && tree.fingerprint(files) !== otherTree.fingerprint(files) ? [{ level: 'info', message }] : [];
}

/** A path as Flux reads it: `..` cannot leave the artifact. */
export function artifactPath(path: string | undefined): string {
  return treePath(treePath('/', path ?? '').replace(/^(\.\.(\/|$))+/, ''));
}

/** A source object from the repository, else from the cluster. Only from `prepare`. */
export async function findSourceObject(ref: ObjectRef, lookup: Lookup): Promise<KubeObject> {
  const declared = await lookup.declared(ref);
  if (declared) {
    refuseStandIns(declared.variants, ['url', 'ref', 'chart', 'version']);
    return declared.variants.actual;
  }
  const isOwn =
    refKey(ref) === lookup.scope.ownSource?.key || (ref.kind === 'GitRepository' && ref.name === FLUX_SYSTEM);
  if (!isOwn && (await lookup.isPruned(ref))) {
    throw new KubeplanError(`${describeRef(ref)} is deleted by this change`, { remedy: 'Keep it while it is in use.' });
  }
  if (isOwn) {
    const { apiVersion, kind, name, namespace } = ref;
    const assumed = { apiVersion, kind, metadata: { name, namespace: namespace ?? undefined } };
    return (await lookup.liveObject(ref).catch(() => undefined)) ?? assumed;
  }
  const read = await lookup.live(ref);
  if (read.state === 'present') return read.object;
  throw new Unsupported(
    `${describeRef(ref)} is not in the repository, and ${'message' in read ? read.message : 'not in the cluster'}`,
  );
}

interface SourceOptions {
  /** The sources that include this one. */
  via?: string[];
  /** An OCI artifact that is a chart is taken whole. */
  unfiltered?: boolean;
}

/** `path` is what the unit reads there: with no git remote, only that can tell whether a URL is this repository. */
export async function resolveSource(
  ref: ObjectRef,
  path: string,
  lookup: Lookup,
  options: SourceOptions = {},
): Promise<Source> {
  const { via = [], unfiltered = false } = options;
  if (via.includes(refKey(ref))) {
    throw new KubeplanError(`${describeRef(ref)} includes itself`, { remedy: 'Break the cycle.' });
  }
  const nested = (other: ObjectRef, within: string): Promise<Source> =>
    resolveSource(other, within, lookup, { via: [...via, refKey(ref)] });
  switch (ref.kind) {
    case 'GitRepository':
      return gitSource(await findSourceObject(ref, lookup), path, lookup, nested);
    case 'OCIRepository':
      return ociSource(await findSourceObject(ref, lookup), unfiltered, lookup);
    case 'ExternalArtifact':
      return generatedSource(ref, lookup, nested);
    default:
      throw new Unsupported(`${describeRef(ref)} cannot be read: only git, OCI and generated artifacts can`);
  }
}

type Resolve = (ref: ObjectRef, path: string) => Promise<Source>;

async function suspensionOfSource(repository: KubeObject, { base }: Lookup): Promise<Suspension | undefined> {
  const reason = suspensionOf(repository);
  if (!reason) return undefined;
  const before = (await base?.context.find(refOf(repository)))?.object ?? repository;
  return { reason, isRespecified: !deepEqual({ ...decisiveSpec(before), suspend: true }, decisiveSpec(repository)) };
}

/** The field that wins in a GitRepository's `ref`, as Flux ranks them. */
function gitRevisionOf(repository: KubeObject): GitRevision {
  const [commit, name, tag, semver, branch] = ['commit', 'name', 'tag', 'semver', 'branch'].map((field) =>
    stringAt(repository, 'spec', 'ref', field),
  );
  if (commit) return { commit };
  if (name || tag) return { ref: name || `refs/tags/${tag}` };
  return semver ? { semver } : { ref: `refs/heads/${branch || 'master'}` };
}

function isThisRepository(repository: KubeObject, url: string, path: string, { context, scope }: Lookup): boolean {
  const own = scope.ownSource;
  const key = refKey(sourceRefOf({ kind: repository.kind, name: repository.metadata.name }, repository));
  if (context.isThisRepository(url) || own?.key === key || (own?.url && sameRepository(own.url, url))) return true;
  if (context.hasRemote) return false;
  const hasPath = path !== '' && [context, context.base].some((side) => side?.tree.isDirectory(path));
  return hasPath || (!own && repository.metadata.name === FLUX_SYSTEM);
}

async function gitSource(repository: KubeObject, path: string, lookup: Lookup, nested: Resolve): Promise<Source> {
  const { context, memory } = lookup;
  const url = stringAt(repository, 'spec', 'url');
  const revision = gitRevisionOf(repository);
  const revisionName = (revision.commit ?? revision.semver ?? revision.ref ?? '').replace(/^refs\/(heads|tags)\//, '');
  const isOwn = url === undefined || isThisRepository(repository, url, path, lookup);
  const isTracked = url === undefined || (isOwn && revision.ref !== undefined && context.followsChange(revision.ref));
  const includes = await Promise.all(
    listAt(repository, 'spec', 'include').map(async (include) => {
      const name = stringAt(include, 'repository', 'name') ?? '';
      const from = artifactPath(stringAt(include, 'fromPath'));
      const source = await nested(sourceRefOf({ kind: 'GitRepository', name }, repository), from);
      return { source, from, to: artifactPath(stringAt(include, 'toPath') || name) };
    }),
  );
  const fingerprint = [isTracked, decisiveSpec(repository), includes.map(({ source }) => source.fingerprint)];
  const submodules = isSet(repository, 'spec', 'recurseSubmodules');

  async function pack(checkout: Tree): Promise<Tree> {
    const sparse = listAt(repository, 'spec', 'sparseCheckout').map((directory) => artifactPath(String(directory)));
    const files = new Map<string, TreeFile>();
    for (const [name, file] of checkout.files) {
      const isCheckedOut = sparse.length === 0 || sparse.some((directory) => isWithin(name, directory));
      if (isCheckedOut && (submodules || file.type !== 'submodule')) files.set(name, file);
    }
    for (const { source, from, to } of includes) {
      for (const [name, file] of (await source.artifact()).files) {
        if (isWithin(name, from)) files.set(treePath(to, name.slice(from.length)), file);
      }
    }
    return packArtifact(new Tree(files, checkout.revision), stringAt(repository, 'spec', 'ignore'));
  }

  return {
    description: isTracked ? 'this repository' : `${url}@${revisionName}`,
    followsChange: isTracked || includes.some(({ source }) => source.followsChange),
    pinnedTo: isOwn && !isTracked ? revisionName : undefined,
    suspension: await suspensionOfSource(repository, lookup),
    fingerprint,
    artifact: once(async () => {
      const checkout = isTracked || !url ? context.tree : await context.sources.git(url, { ...revision, submodules });
      // A remote checkout is shared by both sides, while what it includes may not be.
      return memory.derive(context.tree, digestOf(checkout.revision, fingerprint), () => pack(checkout));
    }),
  };
}

async function ociSource(repository: KubeObject, unfiltered: boolean, lookup: Lookup): Promise<Source> {
  const { context, memory } = lookup;
  const url = stringAt(repository, 'spec', 'url') ?? '';
  const [digest, semver, semverFilter, tag] = ['digest', 'semver', 'semverFilter', 'tag'].map(
    (field) => stringAt(repository, 'spec', 'ref', field) || undefined,
  );
  const selected = digest ? { digest } : semver ? { semver, semverFilter } : { tag: tag ?? 'latest' };
  const mediaType = stringAt(repository, 'spec', 'layerSelector', 'mediaType');
  const ignore = stringAt(repository, 'spec', 'ignore');
  return {
    description: `${url}@${digest ?? semver ?? tag ?? 'latest'}`,
    followsChange: false,
    suspension: await suspensionOfSource(repository, lookup),
    fingerprint: decisiveSpec(repository),
    artifact: once(async () => {
      const insecure = isSet(repository, 'spec', 'insecure');
      const mediaTypes = mediaType ? [mediaType] : undefined;
      const { tree } = await context.sources.oci({ url, ...selected, mediaTypes, insecure });
      if (unfiltered) return tree;
      return memory.derive(tree, ignore ?? '', () => packArtifact(tree, ignore));
    }),
  };
}

/** An ExternalArtifact is never in git: it is an entry in the `artifacts` of some ArtifactGenerator. */
async function generatedSource(ref: ObjectRef, lookup: Lookup, nested: Resolve): Promise<Source> {
  const { context, memory } = lookup;
  const entryIn = (generator: KubeObject): JsonMap | undefined =>
    listAt(generator, 'spec', 'artifacts').find((entry): entry is JsonMap => stringAt(entry, 'name') === ref.name);
  const generates = (object: KubeObject): boolean =>
    isKind(object, SOURCE_EXTENSIONS, 'ArtifactGenerator') &&
    namespaceOf(object) === ref.namespace &&
    !!entryIn(object);
  const cluster = context.controllerCluster;
  const generator =
    lookup.nearest(generates) ??
    (await context.findAll(SOURCE_EXTENSIONS, 'ArtifactGenerator')).find(generates) ??
    (cluster && (await memory.list(cluster, SOURCE_EXTENSIONS, 'ArtifactGenerator').catch(() => [])).find(generates));
  if (!generator) throw new Unsupported(`no ArtifactGenerator lists ${describeRef(ref)} by name`);

  const operations = listAt(entryIn(generator), 'copy');
  const sources = new Map<string, Source>();
  for (const entry of listAt(generator, 'spec', 'sources')) {
    const prefix = `@${stringAt(entry, 'alias')}/`;
    const from = operations.map((copy) => stringAt(copy, 'from')).find((pattern) => pattern?.startsWith(prefix));
    if (from === undefined) continue;
    const directory = artifactPath(from.slice(prefix.length).split('/')[0]);
    sources.set(prefix, await nested(sourceRefOf(mapAt(entry), generator), directory));
  }
  const parts = [...sources.values()];
  const fingerprint = [operations, parts.map((source) => source.fingerprint)];
  return {
    description: `artifact ${ref.name} of ${parts.map((source) => source.description).join(', ')}`,
    followsChange: parts.some((source) => source.followsChange),
    suspension: parts.find((source) => source.suspension)?.suspension,
    fingerprint,
    artifact: () => memory.derive(context.tree, digestOf(fingerprint), () => assembleArtifact(operations, sources)),
  };
}
