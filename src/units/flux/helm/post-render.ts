import { Tree, memoryFile } from '../../../git/tree.ts';
import { getAt, listAt, stringAt } from '../../../manifest/json.ts';
import { describeRef, objectKey, refOf, withMarks, type KubeObject } from '../../../manifest/object.ts';
import { splitDocuments } from '../../../manifest/parse.ts';
import { isCrd } from '../../../manifest/scope.ts';
import { parseYamlDocuments, toYaml } from '../../../manifest/yaml.ts';
import type { HelmOutput } from '../../../render/types.ts';
import { KubeplanError } from '../../../runtime/errors.ts';
import { groupBy } from '../../../runtime/memo.ts';
import { HELM, commonMetadataOf, ownerLabels } from '../api.ts';
import { patchesOf, unsorted } from '../kustomize/kustomization-file.ts';
import type { Reconciliation } from '../unit.ts';
import { helmMarks } from './deployer.ts';
import { releaseTargetOf } from './target.ts';

/** Everything that happens to a chart's output on its way to the cluster. */
export async function postRender(
  output: Pick<HelmOutput, 'objects' | 'crds'>,
  release: KubeObject,
  { lookup, trace }: Reconciliation,
): Promise<KubeObject[]> {
  const { renderer, place } = lookup.context;
  let objects = output.objects;
  refuseRepeats(objects);
  for (const entry of objects.length > 0 ? listAt(release, 'spec', 'postRenderers') : []) {
    const kustomize = getAt(entry, ['kustomize']);
    const tree = new Tree(new Map([['helm-output.yaml', memoryFile(objects.map(toYaml).join('---\n'))]]), '');
    const kustomization = {
      ...unsorted,
      resources: [...tree.files.keys()],
      patches: patchesOf(kustomize),
      images: listAt(kustomize, 'images'),
    };
    ({ objects } = await renderer.kustomize({ tree, directory: '', kustomization, holdsSecrets: trace.holdsSecrets }));
  }
  const { name, namespace } = releaseTargetOf(release);
  const origin = { labels: ownerLabels(HELM, release) };
  const marks = [commonMetadataOf(release), origin, helmMarks(name, namespace)];
  const crds = new Map(output.crds.filter(isCrd).map((crd) => [objectKey(crd), withMarks(crd, origin)]));
  const marked = [...crds.values(), ...objects.map((object) => marks.reduce(withMarks, object))];
  const placed = await place(marked, namespace);
  placed.forEach((object, index) => {
    if (object.metadata.namespace && !marked[index]?.metadata.namespace) lookup.memory.placedByRelease.add(object);
  });
  return placed;
}

/** Helm alone would let the second of two keys or objects win, but Flux passes every release through kustomize. */
export function refuseRepeatedKeys(manifests: string): void {
  for (const { text } of splitDocuments(manifests)) {
    if (/^kind: CustomResourceDefinition/m.test(text)) continue;
    parseYamlDocuments(text, `${/^# Source: (.*)/m.exec(text)?.[1] ?? 'the chart'} as rendered`);
  }
}

function refuseRepeats(objects: readonly KubeObject[]): void {
  const named = objects.filter((object) => object.metadata.name !== '' && !isHook(object));
  const [repeated] =
    [...groupBy(named, (object) => object.apiVersion + objectKey(object)).values()].find((same) => same.length > 1) ??
    [];
  if (repeated) throw new KubeplanError(`the chart renders ${describeRef(refOf(repeated))} twice, which Flux refuses`);
}

export function hookPhasesOf(object: KubeObject): string[] {
  return stringAt(object, 'metadata', 'annotations', 'helm.sh/hook')?.split(/\s*,\s*/) ?? [];
}

export function isHook(object: KubeObject): boolean {
  return hookPhasesOf(object).length > 0 && object.metadata.annotations?.['meta.helm.sh/release-name'] !== undefined;
}
