import { posix } from 'node:path';
import { pathMatcher } from '../../../config/globs.ts';
import { isWithin, parentOf, treePath, type Tree } from '../../../git/tree.ts';
import { getAt, mapAt, stringAt, type JsonMap } from '../../../manifest/json.ts';
import { groupOf, withNamespace, type KubeObject } from '../../../manifest/object.ts';
import { splitDocuments } from '../../../manifest/parse.ts';
import type { Side } from '../../types.ts';
import {
  FLUX_SYSTEM,
  KUSTOMIZE,
  OPERATOR,
  SOURCE,
  isFluxInstance,
  isHelmRelease,
  isKustomization,
  isSet,
  namespaceOf,
} from '../api.ts';
import { patchObjects, patchesOf } from '../kustomize/patches.ts';
import { pathOf, survey } from '../kustomize/recipe.ts';
import { artifactPath } from '../source/resolve.ts';

/** The Kustomization at the top of one cluster. */
export interface Root {
  kustomization: KubeObject;
  /** Its source, and Flux's own Deployments or FluxInstance, as far as the repository has them. */
  bootstrap: KubeObject[];
  /** The repository does not define it, so its spec is the cluster's or else a guess. */
  isAssumed: boolean;
  /** Its own directory holds its definition. */
  declaresItself?: boolean;
  /** The file that shows it to be a root. */
  evidence: string;
}

/** One root for each cluster directory. A file that cannot be read makes none: the unit that reads it will say why. */
export async function findRoots(side: Side): Promise<Root[]> {
  const found = (await Promise.all([bootstrapped(side), operated(side), conventional(side)])).flat();
  found.push(...(await selfApplied(side, new Set(found.map((root) => pathOf(root.kustomization))))));
  const declared = found.filter((root) => !root.isAssumed).map((root) => pathOf(root.kustomization));
  const distinct = new Map<string, Root>();
  for (const root of found) {
    const path = pathOf(root.kustomization);
    if (!distinct.has(path) && !(root.isAssumed && declared.some((other) => isWithin(other, path))))
      distinct.set(path, root);
  }
  if (distinct.size < 2) return [...distinct.values()];

  // A directory that clusters share as a base is no cluster.
  const surveyed = await Promise.all(
    [...distinct.values()].map(async (root) => {
      const { inputs } = await survey(root.kustomization, side.tree, side.renderer);
      return { root, files: new Set(inputs.files) };
    }),
  );
  return surveyed
    .filter(
      ({ root, files }) =>
        !surveyed.some(
          (other) => other.files.has(root.evidence) && !files.has(other.root.evidence) && files.has(root.evidence),
        ),
    )
    .map(({ root }) => root);
}

/**
 * A cluster goes on syncing its directory when the change breaks or removes the file that showed it to be a root. The
 * exception is a root that drops its own `flux-system` overlay: it prunes itself, and everything else with it.
 */
export function rootsAfterChange(before: readonly Root[], after: readonly Root[], tree: Tree): Root[] {
  const roots = new Map(after.map((root) => [pathOf(root.kustomization), root]));
  for (const root of before) {
    const path = pathOf(root.kustomization);
    const prunesItself =
      root.declaresItself && isSet(root.kustomization, 'spec', 'prune') && !tree.files.has(root.evidence);
    if (prunesItself && roots.get(path)?.isAssumed) roots.delete(path);
    else if (!prunesItself && !roots.has(path) && tree.isDirectory(path)) roots.set(path, root);
  }
  return [...roots.values()];
}

/** `flux bootstrap` leaves `gotk-sync.yaml` in an overlay inside the cluster's directory. */
async function bootstrapped(side: Side): Promise<Root[]> {
  const isExcluded = pathMatcher(side.config.exclude);
  const files = [...side.tree.files.keys()].filter(
    (file) => /(^|\/)(gotk-sync|flux-system\/kustomization)\.ya?ml$/.test(file) && !isExcluded(file),
  );
  const roots = [...new Map(files.map((file) => [parentOf(file), file]))].map(
    async ([overlay, evidence]): Promise<Root[]> => {
      const bootstrap = await bootstrapObjects(side, overlay);
      if (!bootstrap) return [];
      const syncs = bootstrap.filter(isKustomization);
      const kustomization = syncs.find((sync) => isWithin(overlay, pathOf(sync)));
      if (kustomization) return [{ kustomization, bootstrap, isAssumed: false, declaresItself: true, evidence }];
      return syncs.length > 0 ? [] : [assumedRoot(parentOf(overlay), evidence, bootstrap)];
    },
  );
  return (await Promise.all(roots)).flat();
}

/** The overlay's objects with its patches applied. Its CRDs are left out: they are most of the work of building it. */
async function bootstrapObjects(side: Side, directory: string): Promise<KubeObject[] | undefined> {
  const { tree, renderer } = side;
  const own = await renderer.readKustomization(tree, directory).catch(() => undefined);
  const read = own ? (await renderer.kustomizeInputs({ tree, directory })).files : [];
  const files = [...new Set([...read, ...tree.filesUnder(directory)])].filter((file) => tree.files.has(file));
  const gotk = files.filter((file) => /^gotk-(sync|components)\.ya?ml$/.test(posix.basename(file)));
  if (!gotk.some((file) => file.includes('gotk-sync'))) return undefined;
  const raw = (await Promise.all(gotk.map((file) => declarationsIn(side, file, /kind/)))).flat();
  const isPlain = !own || Object.keys(own.content).every((field) => /^(apiVersion|kind|resources)$/.test(field));
  if (isPlain && gotk.every((file) => parentOf(file) === directory)) return raw;
  const withoutCrds = gotk.map(async (file) => {
    const documents = splitDocuments(await tree.text(file)).map(({ text }) => text);
    return [file, documents.filter((text) => !/^kind: CustomResourceDefinition/m.test(text)).join('')] as const;
  });
  const replacedFiles = new Map(await Promise.all(withoutCrds));
  return renderer.kustomize({ tree, directory, replacedFiles, unrestricted: true }).then(
    ({ objects }) => objects.filter(isOfFlux),
    () => raw,
  );
}

/** flux-operator makes the root from a FluxInstance, which may itself be the values of its chart. */
async function operated(side: Side): Promise<Root[]> {
  const roots = (await side.filesMentioning('kind: FluxInstance', 'flux-instance')).map(async (evidence) => {
    const instances = (await declarationsIn(side, evidence, /\bsync:/)).flatMap((object) => {
      const spec = getAt(object, ['spec', 'values', 'instance']);
      if (isHelmRelease(object) && spec) return { ...object, apiVersion: `${OPERATOR}/v1`, kind: 'FluxInstance', spec };
      return isFluxInstance(object) ? object : [];
    });
    return (await Promise.all(instances.map((instance) => operatedRoot(instance, evidence, side)))).flat();
  });
  return (await Promise.all(roots)).flat();
}

async function operatedRoot(instance: KubeObject, evidence: string, side: Side): Promise<Root[]> {
  const sync = mapAt(instance, 'spec', 'sync');
  const { kind = 'GitRepository', url, ref, path } = sync;
  const directory = artifactPath(stringAt(sync, 'path'));
  const isOurs = side.isThisRepository(String(url)) || !side.hasRemote || isWithin(evidence, directory);
  if (kind !== 'GitRepository' || !url || !isOurs || !side.tree.isDirectory(directory)) return [];
  const namespace = namespaceOf(instance);
  const metadata = { name: stringAt(sync, 'name') || namespace, namespace };
  const made: KubeObject[] = [
    { apiVersion: `${SOURCE}/v1`, kind, metadata, spec: { url, ref: { name: ref } } },
    syncOf(metadata, { path }),
  ];
  const patches = patchesOf(getAt(instance, ['spec', 'kustomize'])).filter((patch) =>
    /Kustomization|GitRepository/.test(stringAt(patch, 'target', 'kind') ?? ''),
  );
  const objects = patches.length > 0 ? await patchObjects(made, { patches }, side.renderer).catch(() => made) : made;
  return objects
    .filter(isKustomization)
    .map((kustomization) => ({ kustomization, bootstrap: [...objects, instance], isAssumed: false, evidence }));
}

/** `clusters/<name>/` with Kustomizations of the `flux-system` source, where nothing in git says what applies them. */
async function conventional(side: Side): Promise<Root[]> {
  const files = (await side.filesMentioning(KUSTOMIZE)).filter((file) => !file.endsWith('gotk-components.yaml'));
  const isInCluster = (file: string): boolean => /(^|\/)clusters\/[^/]+\/[^/]+\.ya?ml$/.test(file);
  if (!files.some(isInCluster)) return [];
  const declared = await Promise.all(
    files.map(async (file) => {
      // Only one that points at a cluster directory can rule it out.
      const objects = await declarationsIn(side, file, isInCluster(file) ? /Kustomization/ : /path:.*clusters\//);
      return objects
        .filter(isKustomization)
        .map((object) => ({ file, object: withNamespace(object, namespaceOf(object)) }));
    }),
  );
  const all = declared.flat();
  const targets = new Map(all.map((entry) => [pathOf(entry.object), entry]));
  return all.flatMap(({ file, object }): Root[] => {
    const directory = parentOf(file);
    if (!isInCluster(file) || stringAt(object, 'spec', 'sourceRef', 'name') !== FLUX_SYSTEM) return [];
    const applier = targets.get(directory);
    if (!applier) return [assumedRoot(directory, file, [])];
    return applier.file === file
      ? [{ kustomization: applier.object, bootstrap: [], isAssumed: false, declaresItself: true, evidence: file }]
      : [];
  });
}

/** An overlay that holds the `flux-system` Kustomization of its own path, often as a patch that all clusters vary. */
async function selfApplied(side: Side, known: ReadonlySet<string>): Promise<Root[]> {
  const { tree, renderer } = side;
  const isSync = (object: KubeObject): boolean => isKustomization(object) && object.metadata.name === FLUX_SYSTEM;
  const files = (await side.filesMentioning(KUSTOMIZE)).filter((file) => !file.endsWith('gotk-components.yaml'));
  const roots = files.map(async (evidence): Promise<Root[]> => {
    const sync = (await declarationsIn(side, evidence, /^ {1,4}name: flux-system\b/m)).find(isSync);
    const directory = sync && pathOf(sync);
    if (!directory || known.has(directory) || !tree.isDirectory(directory)) return [];
    try {
      if (!(await renderer.kustomizeInputs({ tree, directory })).files.includes(evidence)) return [];
      const { objects } = await renderer.kustomize({ tree, directory, unrestricted: true });
      const kustomization = objects.find((object) => isSync(object) && pathOf(object) === directory);
      return kustomization ? [{ kustomization, bootstrap: objects.filter(isOfFlux), isAssumed: false, evidence }] : [];
    } catch {
      // The root must be there on both sides for its build to say what is wrong.
      return [assumedRoot(directory, evidence, [])];
    }
  });
  return (await Promise.all(roots)).flat();
}

function isOfFlux({ apiVersion, kind }: KubeObject): boolean {
  return kind === 'Deployment' || /fluxcd\.io$/.test(groupOf(apiVersion));
}

function assumedRoot(directory: string, evidence: string, bootstrap: KubeObject[]): Root {
  const spec = { path: `./${treePath(directory)}`, decryption: { provider: 'sops' } };
  return {
    kustomization: syncOf({ name: FLUX_SYSTEM, namespace: FLUX_SYSTEM }, spec),
    bootstrap,
    isAssumed: true,
    evidence,
  };
}

function syncOf(metadata: KubeObject['metadata'], spec: JsonMap): KubeObject {
  const sourceRef = { kind: 'GitRepository', name: metadata.name };
  return { apiVersion: `${KUSTOMIZE}/v1`, kind: 'Kustomization', metadata, spec: { ...spec, prune: true, sourceRef } };
}

/** The objects of those documents in a file that match a pattern and can be read. */
async function declarationsIn({ tree, parser }: Side, file: string, pattern: RegExp): Promise<KubeObject[]> {
  const text = /\.ya?ml$/.test(file) ? await tree.text(file).catch(() => '') : '';
  return splitDocuments(text).flatMap((document) => {
    try {
      return pattern.test(document.text) && !/^kind: CustomResourceDefinition/m.test(document.text)
        ? parser.parse(document.text, file)
        : [];
    } catch {
      return [];
    }
  });
}
