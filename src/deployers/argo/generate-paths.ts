import { treePath } from '../../git/tree.ts';
import { deepEqual, stringAt } from '../../manifest/json.ts';
import type { KubeObject } from '../../manifest/object.ts';
import type { Obstacle } from '../../units/sync.ts';
import type { UnitContext } from '../../units/types.ts';
import { sourcesOf } from './spec.ts';

export function generatePathsOf(application: KubeObject | undefined): string | undefined {
  return stringAt(application, 'metadata', 'annotations', 'argocd.argoproj.io/manifest-generate-paths');
}

/**
 * Argo CD keeps its cached manifests for a commit that touches none of these paths. That is claimed only for an
 * Application that is in sync and keeps its spec, and whose `inputs` the change edits.
 */
export function cachedManifests(
  application: KubeObject,
  live: KubeObject | undefined,
  inputs: readonly string[],
  { name, tree, otherTree }: UnitContext,
): Obstacle | undefined {
  const text = generatePathsOf(live);
  if (name !== 'head' || !text || text !== generatePathsOf(application) || /[*?[\\]/.test(text)) return undefined;
  const [source, ...others] = sourcesOf(application);
  const isAtRest = deepEqual(application.spec, live?.spec) && stringAt(live, 'status', 'sync', 'status') === 'Synced';
  if (!isAtRest || typeof source?.path !== 'string' || others.length > 0) return undefined;
  const directory = source.path;
  const paths = text
    .split(';')
    .map((item) => item.trim())
    .filter(Boolean)
    .map((item) => (item.startsWith('/') ? treePath(item.slice(1)) : treePath(directory, item)));
  const isEdited = (files: readonly string[]): boolean => tree.fingerprint(files) !== otherTree.fingerprint(files);
  const watched = paths.flatMap((path) => [...tree.filesUnder(path), ...otherTree.filesUnder(path)]);
  if (watched.length === 0 || isEdited(watched) || !isEdited(inputs)) return undefined;
  const message =
    'the change touches none of its manifest-generate-paths, so Argo CD keeps its cached manifests until they expire or a hard refresh';
  return { code: 'cached-manifests', facts: {}, message, isPause: true };
}
