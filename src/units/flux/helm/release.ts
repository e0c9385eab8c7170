import { Tree, memoryFile, treePath } from '../../../git/tree.ts';
import { getAt, listAt, stringAt } from '../../../manifest/json.ts';
import { describeRef, objectKey, refOf, withMarks, type KubeObject } from '../../../manifest/object.ts';
import { isCrd } from '../../../manifest/scope.ts';
import { toYaml } from '../../../manifest/yaml.ts';
import type { ChartCapabilities, HelmOutput } from '../../../render/types.ts';
import { KubeplanError } from '../../../runtime/errors.ts';
import { sha256 } from '../../../runtime/hash.ts';
import { groupBy, once, remember } from '../../../runtime/memo.ts';
import type { Rendering } from '../../types.ts';
import { HELM, commonMetadataOf, isSet, namespaceOf, ownerLabels } from '../api.ts';
import { patchesOf, unsorted } from '../kustomize/kustomization-file.ts';
import type { DataReference } from '../referenced-data.ts';
import { renderTraced } from '../tracing.ts';
import type { Reconciliation } from '../unit.ts';
import type { Variant } from '../variants.ts';
import type { ChartFiles } from './chart.ts';
import { helmMarks, releaseDeployer, type ReleaseAction } from './deployer.ts';
import { composeValues, readLayers } from './values.ts';

const maxNameLength = 53;

/** Which Helm release a HelmRelease stands for. If any of this changes, the old one is uninstalled. */
export function releaseTargetOf(release: KubeObject): { name: string; namespace: string; storageNamespace: string } {
  const [releaseName, target, storage] = ['releaseName', 'targetNamespace', 'storageNamespace'].map((field) =>
    stringAt(release, 'spec', field),
  );
  const name = releaseName || [target, release.metadata.name].filter(Boolean).join('-');
  return {
    name: name.length > maxNameLength ? `${name.slice(0, 40)}-${sha256(name).slice(0, 12)}` : name,
    namespace: target || namespaceOf(release),
    storageNamespace: storage || namespaceOf(release),
  };
}

export interface ReleaseInput {
  chart: ChartFiles;
  version: string;
  references: readonly DataReference[];
  action(): Promise<ReleaseAction>;
  capabilities: ChartCapabilities;
}

export async function renderRelease(unit: Reconciliation, input: ReleaseInput): Promise<Rendering> {
  const { declaration, lookup, trace } = unit;
  const { renderer } = lookup.context;
  const { chart, capabilities } = input;
  const release = declaration.actual;
  const [{ step, reinstalls }, layers, replacedFiles] = await Promise.all([
    input.action(),
    readLayers(input.references, trace),
    replacedFilesOf(input),
  ]);
  const outputs = new Map<Variant, Promise<HelmOutput>>();
  const template = (variant: Variant): Promise<HelmOutput> =>
    remember(outputs, variant, async () => {
      const { name, namespace } = releaseTargetOf(declaration[variant]);
      const { values, integers } = composeValues(declaration[variant], layers, variant, lookup.learn);
      return renderer.helm({
        tree: chart.tree,
        directory: chart.directory,
        isPackaged: chart.isPackaged,
        releaseName: name,
        namespace,
        values: [toYaml(values)],
        set: integers,
        replacedFiles,
        capabilities,
        isUpgrade: step === 'upgrade',
        // A schema may well refuse a stand-in or an altered value.
        skipSchemaValidation:
          variant !== 'actual' ||
          trace.standIns.size > 0 ||
          !!trace.gitOnly ||
          isSet(release, 'spec', step, 'disableSchemaValidation'),
        skipTests: true,
        holdsSecrets: trace.holdsSecrets,
      });
    });
  const build = async (variant: Variant): Promise<KubeObject[]> =>
    finish(await template(variant), declaration[variant], unit);

  // Hooks are traced along with the rest, so that a secret in one is found too.
  const rendering = await renderTraced(build, trace, await releaseDeployer(unit, input.action), lookup.memory);
  const output = await template('actual');
  if (reinstalls)
    trace.note('info', 'The old release is uninstalled before this one is installed, which deletes its objects first.');
  if (output.usesLookup)
    trace.note('info', 'The chart calls lookup, which finds nothing here but sees the cluster in Flux.');
  if (step === 'upgrade' && isSet(release, 'spec', 'upgrade', 'preserveValues')) {
    trace.note('warn', 'upgrade.preserveValues keeps the values of earlier releases, which are not known here.');
  }
  const hooks = isSet(release, 'spec', step, 'disableHooks') ? [] : rendering.objects.filter(isHook);
  const { again } = output;
  const { perturbed } = rendering;
  return {
    ...rendering,
    objects: rendering.objects.filter((object) => !isHook(object)),
    perturbed: perturbed && once(async () => (await perturbed()).filter((object) => !isHook(object))),
    hooks: hooks.map((object) => ({ object, phases: hookPhasesOf(object) })),
    prerequisites: step === 'install' ? namespaceToCreate(release) : [],
    notes: trace.notes,
    charts: [{ name: chart.name, version: chart.version }],
    usesCapabilities: output.usesCapabilities,
    again: again && (async () => finish({ crds: output.crds, objects: (await again()).objects }, release, unit)),
  };
}

async function replacedFilesOf({ chart, version }: ReleaseInput): Promise<Map<string, string>> {
  const files = new Map(chart.values === undefined ? [] : [['values.yaml', chart.values]]);
  if (version === chart.version) return files;
  const metadata = await chart.tree.text(treePath(chart.directory, 'Chart.yaml'));
  return files.set(
    'Chart.yaml',
    metadata.replace(/^version:.*$/m, () => `version: ${JSON.stringify(version)}`),
  );
}

/** Everything that happens to a chart's output on its way to the cluster. */
async function finish(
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
  return place([...crds.values(), ...objects.map((object) => marks.reduce(withMarks, object))], namespace);
}

/** Helm alone would let the second win, but Flux passes every release through kustomize. */
function refuseRepeats(objects: readonly KubeObject[]): void {
  const named = objects.filter((object) => object.metadata.name !== '' && !isHook(object));
  const [repeated] =
    [...groupBy(named, (object) => object.apiVersion + objectKey(object)).values()].find((same) => same.length > 1) ??
    [];
  if (repeated) throw new KubeplanError(`the chart renders ${describeRef(refOf(repeated))} twice, which Flux refuses`);
}

function hookPhasesOf(object: KubeObject): string[] {
  return stringAt(object, 'metadata', 'annotations', 'helm.sh/hook')?.split(/\s*,\s*/) ?? [];
}

function isHook(object: KubeObject): boolean {
  return hookPhasesOf(object).length > 0 && object.metadata.annotations?.['meta.helm.sh/release-name'] !== undefined;
}

function namespaceToCreate(release: KubeObject): KubeObject[] {
  const name = stringAt(release, 'spec', 'targetNamespace');
  if (!name || !isSet(release, 'spec', 'install', 'createNamespace')) return [];
  return [{ apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels: { name } } }];
}
