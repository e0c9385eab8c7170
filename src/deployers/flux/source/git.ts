import { Tree, isWithin, treePath, type TreeFile } from '../../../git/tree.ts';
import { sameRepository } from '../../../git/url.ts';
import { listAt, stringAt } from '../../../manifest/json.ts';
import { refKey, type KubeObject } from '../../../manifest/object.ts';
import { digestOf } from '../../../runtime/hash.ts';
import { once } from '../../../runtime/memo.ts';
import type { GitRevision } from '../../../sources/types.ts';
import { publishedAt } from '../../../units/published.ts';
import { FLUX_SYSTEM, decisiveSpec, isSet, sourceRefOf } from '../api.ts';
import type { Lookup } from '../lookup.ts';
import { packArtifact } from './ignore.ts';
import { editsPath, type ReadPaths } from './possible-mirror.ts';
import { suspensionOfSource, artifactPath, type Resolve, type Source } from './source.ts';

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
  // A template of the bootstrap has its address filled in by a script.
  if (!own && repository.metadata.name === FLUX_SYSTEM && /^\$\{\w+\}$/.test(url)) return true;
  if (context.hasRemote) return false;
  const hasPath = path !== '' && [context, context.base].some((side) => side?.tree.isDirectory(path));
  return hasPath || (!own && repository.metadata.name === FLUX_SYSTEM);
}

export async function gitSource(
  repository: KubeObject,
  read: ReadPaths,
  lookup: Lookup,
  nested: Resolve,
): Promise<Source> {
  const { context, shared } = lookup;
  const url = stringAt(repository, 'spec', 'url');
  const revision = gitRevisionOf(repository);
  const revisionName = (revision.commit ?? revision.semver ?? revision.ref ?? '').replace(/^refs\/(heads|tags)\//, '');
  const published = url === undefined ? undefined : publishedAt(url, context);
  const isOwn = url === undefined || published !== undefined || isThisRepository(repository, url, read.path, lookup);
  const isMoved = revision.ref !== undefined && context.followsChange(revision.ref);
  if (isOwn && url !== undefined && revision.ref !== undefined) context.recordRevision(revision.ref);
  const isMirror = !isOwn && isMoved && (await editsPath(read, context));
  const isTracked = url === undefined || (isOwn && isMoved) || isMirror;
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
      if (isCheckedOut && (submodules || !(file.type === 'submodule' || file.isInSubmodule))) files.set(name, file);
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
    presumedFrom: isMirror ? url : undefined,
    suspension: await suspensionOfSource(repository, lookup),
    fingerprint,
    artifact: once(async () => {
      const checkout =
        isTracked || !url
          ? (published?.tree ?? context.tree)
          : await context.sources.git(url, { ...revision, submodules });
      // A remote checkout is shared by both sides, while what it includes may not be.
      return shared.derive(context.tree, digestOf(checkout.revision, fingerprint), () => pack(checkout));
    }),
  };
}
