// Seeded Flux repositories in which units refer to each other in many ways, each with edits to plan.
import fc from 'fast-check';
import { argoApplication, fluxBootstrap, fluxKustomization } from '../support/gitops.ts';
import { configMap, kustomization } from '../support/manifests.ts';
import { Link, repositoryUrl, yamlStream, type Files } from '../support/repository.ts';

const home = 'flux-system';

export const chart = (name: string, version = '1.0.0', label = 'one'): Files => ({
  [`charts/${name}/Chart.yaml`]: { apiVersion: 'v2', name, version },
  [`charts/${name}/templates/map.yaml`]: `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Release.Name }}-out\ndata:\n  size: "{{ .Values.size }}"\n  label: ${label}\n`,
});

export const release = (name: string, chartName: string, spec: object = {}, chartSpec: object = {}): any => ({
  apiVersion: 'helm.toolkit.fluxcd.io/v2',
  kind: 'HelmRelease',
  metadata: { name, namespace: home },
  spec: {
    chart: { spec: { chart: `./charts/${chartName}`, sourceRef: { kind: 'GitRepository', name: home }, ...chartSpec } },
    ...spec,
  },
});

/** The ways in which a unit comes to render the ConfigMap `NAME-shared`. */
const providers: Record<string, (name: string, data: Record<string, string>) => { files: Files; spec?: object }> = {
  written: (name, data) => ({ files: { [`${name}/map.yaml`]: configMap(`${name}-shared`, data, home) } }),
  prefixed: (name, data) => ({
    files: {
      [`${name}/map.yaml`]: configMap('shared', data, home),
      [`${name}/kustomization.yaml`]: kustomization({ namePrefix: `${name}-`, resources: ['map.yaml'] }),
    },
  }),
  suffixedByFlux: (name, data) => ({
    files: { [`${name}/map.yaml`]: configMap(name, data, home) },
    spec: { nameSuffix: '-shared' },
  }),
  substituted: (name, data) => ({
    files: { [`${name}/map.yaml`]: configMap('${WHO}-shared', data, home) },
    spec: { postBuild: { substitute: { WHO: name } } },
  }),
  generated: (name, data) => ({
    files: {
      [`${name}/kustomization.yaml`]: kustomization({
        namespace: home,
        generatorOptions: { disableNameSuffixHash: true },
        configMapGenerator: [{ name: `${name}-shared`, literals: Object.entries(data).map((pair) => pair.join('=')) }],
      }),
    },
  }),
};

const variablesFrom = (name: string, optional = false) => ({
  postBuild: { substituteFrom: [{ kind: 'ConfigMap', name, optional }] },
});

/** A root that no bootstrap declares: it deploys the directory that holds it. */
function selfManaged(spec: object): Files {
  const [repository] = fluxBootstrap('cluster')['cluster/flux-system/gotk-sync.yaml'];
  return {
    'cluster/config/kustomization.yaml': kustomization({ resources: ['sync.yaml'] }),
    'cluster/config/sync.yaml': [repository, fluxKustomization('cluster', 'cluster', spec)],
  };
}

const settings = {
  'cluster/vars/kustomization.yaml': kustomization({ resources: ['settings.yaml'] }),
  'cluster/vars/settings.yaml': configMap('settings', { ZONE: 'north' }, home),
};

/** The top of the tree, with what `group` takes its variables from. Such units are prepared again, one side at a time. */
const roots: Record<string, { files: Files; group?: object }> = {
  bootstrapped: { files: fluxBootstrap('cluster') },
  ownVariables: {
    files: { ...selfManaged(variablesFrom('settings')), ...settings },
    group: variablesFrom('settings'),
  },
  descendantsVariables: { files: selfManaged(variablesFrom('give0-shared', true)) },
};

const valuesFrom = (name: string) => [{ kind: 'ConfigMap', name, valuesKey: 'SIZE', targetPath: 'size' }];

type Edit = 'value' | 'chartVersion' | 'chartFile' | 'valuesFile' | 'manifest' | 'leaf' | 'competing';
const source = (kind: string, name: string, spec: object) => ({
  apiVersion: 'source.toolkit.fluxcd.io/v1',
  kind,
  metadata: { name, namespace: home },
  spec,
});
const git = (name: string) => ({ sourceRef: { kind: 'GitRepository', name } });

/** What a unit reads, and the edits that therefore reach it. `beside` goes into the cluster's own directory. */
const readers: Record<string, (name: string) => { unit: any; reachedBy: Edit[]; beside?: object }> = {
  chart: (name) => ({ unit: release(name, 'a'), reachedBy: ['chartVersion'] }),
  revision: (name) => ({ unit: release(name, 'b', {}, { reconcileStrategy: 'Revision' }), reachedBy: ['chartFile'] }),
  valuesFrom: (name) => ({
    unit: release(name, 'c', { valuesFrom: valuesFrom('give0-shared') }),
    reachedBy: ['value', 'competing'],
  }),
  valuesFiles: (name) => ({
    unit: release(name, 'c', {}, { reconcileStrategy: 'Revision', valuesFiles: ['values/shared.yaml'] }),
    reachedBy: ['valuesFile'],
  }),
  chartRef: (name) => ({
    unit: { ...release(name, 'a'), spec: { chartRef: { kind: 'HelmChart', name } } },
    beside: source('HelmChart', name, { chart: './charts/a', ...git(home) }),
    reachedBy: ['chartVersion'],
  }),
  include: (name) => ({
    unit: release(name, 'mounted', {}, git(name)),
    beside: source('GitRepository', name, {
      url: repositoryUrl,
      ref: { branch: 'main' },
      include: [{ repository: { name: home }, fromPath: 'charts/a', toPath: 'charts/mounted' }],
    }),
    reachedBy: ['chartVersion'],
  }),
  path: (name) => ({ unit: fluxKustomization(name, 'work', { nameSuffix: `-${name}` }), reachedBy: ['manifest'] }),
  substituteFrom: (name) => ({
    unit: fluxKustomization(name, 'sized', {
      nameSuffix: `-${name}`,
      postBuild: { substituteFrom: [{ kind: 'ConfigMap', name: 'give0-shared' }] },
    }),
    reachedBy: ['value', 'competing'],
  }),
};

/** A declaration of the same kind that reads nothing here, until its holder gives it the true spec. */
const decoy = (unit: any) => ({
  ...unit,
  spec: unit.spec.path
    ? { path: './idle' }
    : { chart: { spec: { chart: 'idle', sourceRef: { kind: 'HelmRepository', name: 'idle' } } } },
});
const specPatch = ({ kind, spec }: any) => ({
  target: { kind },
  patch: JSON.stringify([{ op: 'replace', path: '/spec', value: spec }]),
});

/** How the holder comes to render the declaration. `written` is in its list of resources. */
const deliveries: Record<string, (unit: any) => { written: any; files?: Files; fields?: object; spec?: object }> = {
  written: (unit) => ({ written: unit }),
  fluxPatch: (unit) => ({ written: decoy(unit), spec: { patches: [specPatch(unit)] } }),
  patchFile: (unit) => ({
    written: decoy(unit),
    files: { 'patch.yml': { ...unit, kind: 'Any', spec: { chart: null, ...unit.spec } } },
    fields: { patches: [{ path: 'patch.yml', target: { kind: unit.kind } }] },
  }),
  component: (unit) => ({
    written: decoy(unit),
    files: {
      'part/kustomization.yaml': {
        apiVersion: 'kustomize.config.k8s.io/v1alpha1',
        kind: 'Component',
        patches: [specPatch(unit)],
      },
    },
    spec: { components: ['part'] },
  }),
  replacement: (unit) => ({
    written: decoy(unit),
    files: {
      'from.yaml': {
        apiVersion: 'example.org/v1',
        kind: 'Settings',
        metadata: { name: 'from', annotations: { 'config.kubernetes.io/local-config': 'true' } },
        wanted: unit.spec,
      },
    },
    fields: {
      resources: ['unit.yaml', 'from.yaml'],
      replacements: [
        {
          source: { kind: 'Settings', fieldPath: 'wanted' },
          targets: [{ select: { kind: unit.kind }, fieldPaths: ['spec'] }],
        },
      ],
    },
  }),
  substitutedSpec: (unit) => ({
    written: { ...unit, spec: '${SPEC}' },
    spec: { postBuild: { substitute: { SPEC: JSON.stringify(unit.spec) } } },
  }),
  substitutedApi: (unit) => ({
    written: { ...unit, apiVersion: '${API}' },
    spec: { postBuild: { substitute: { API: unit.apiVersion } } },
  }),
};

/** How `unit.yaml` is saved. */
const spellings: Record<string, (object: any) => Files> = {
  yaml: (object) => ({ 'unit.yaml': object }),
  crlf: (object) => ({ 'unit.yaml': `---\n# Empty\n---\n${yamlStream(object)}`.replaceAll('\n', '\r\n') }),
  json: (object) => ({ 'unit.yaml': JSON.stringify(object, null, 2) }),
  list: (object) => ({ 'unit.yaml': { apiVersion: 'v1', kind: 'List', items: [object] } }),
  anchors: ({ spec, metadata, ...rest }) => ({
    'unit.yaml': `${yamlStream(rest)}status: {shared: &spec ${JSON.stringify(spec)}}\nmetadata: {<<: ${JSON.stringify(metadata)}}\nspec: *spec\n`,
  }),
};

const edits: Record<Edit, (provide: (size: string) => Files) => Files> = {
  value: (provide) => provide('edited'),
  chartVersion: () => chart('a', '1.1.0', 'two'),
  chartFile: () => chart('b', '1.0.0', 'two'),
  valuesFile: () => ({ 'values/shared.yaml': { size: 'edited' } }),
  manifest: () => ({ 'work/map.yaml': configMap('work', { size: 'edited' }, home) }),
  leaf: () => ({ 'group/extra.yaml': configMap('extra', {}, home) }),
  competing: () => ({ 'group/competing.yaml': configMap('give0-shared', { SIZE: 'competing' }, home) }),
};

const anyOf = (ways: object) => fc.constantFrom(...Object.keys(ways));
const holderShape = (reads: object) =>
  fc.record({ reads: anyOf(reads), delivery: anyOf(deliveries), spelling: anyOf(spellings), nested: fc.boolean() });

/** Keeps a parent's variables out of a declaration. */
const unsubstituted = (unit: any) => ({
  ...unit,
  metadata: { ...unit.metadata, annotations: { 'kustomize.toolkit.fluxcd.io/substitute': 'disabled' } },
});

function holderOf(name: string, shape: { reads: string; delivery: string; spelling: string; nested: boolean }) {
  const { unit, reachedBy, beside } = readers[shape.reads](`${name}-child`);
  const { written, files, fields, spec } = deliveries[shape.delivery](unit);
  const own = {
    ...spellings[shape.spelling](written),
    ...files,
    'kustomization.yaml': kustomization({ resources: ['unit.yaml'], ...fields }),
  };
  const declaration = `${shape.nested ? 'group' : 'cluster'}/${name}.yaml`;
  const all: Files = {
    ...Object.fromEntries(Object.entries(own).map(([path, content]) => [`${name}/${path}`, content])),
    ...(beside && { [`cluster/${name}-source.yaml`]: beside }),
    [declaration]: unsubstituted(fluxKustomization(name, name, spec)),
  };
  return {
    name,
    title: `${shape.reads}/${shape.delivery}/${shape.spelling}`,
    declaration,
    unit,
    reachedBy,
    files: all,
  };
}

const served = { chart: 'still', version: '1.0.0', sourceRef: { kind: 'HelmRepository', name: 'served' } };

/** Flux drops links from its sources, so this holder is an Application. */
const linkedHolder = (unit: object): Files => ({
  'argocd/linked.yaml': argoApplication('linked', { path: 'linked' }, home),
  'linked/unit.yaml': new Link('../elsewhere/unit.txt'),
  'elsewhere/unit.txt': yamlStream(unit),
});

/** The edits and roots go round, so that a few repositories already try each. Most of the holders have a child that it reaches. */
export function generatedRepositories(seed: number, count: number, chartsUrl: string) {
  return Array.from({ length: count }, (_item, position) => {
    const kind = Object.keys(edits)[position % Object.keys(edits).length] as Edit;
    const reached = Object.entries(readers).filter(([, reader]) => reader('any').reachedBy.includes(kind));
    const aimed = holderShape(reached.length > 0 ? Object.fromEntries(reached) : readers);
    const shape = fc.tuple(anyOf(providers), holderShape(readers), aimed, aimed, aimed, aimed, aimed);
    const [[provider, ...shapes]] = fc.sample(shape, { seed: seed * 1000 + position, numRuns: 1, unbiased: true });
    const root = Object.keys(roots)[(position + 1) % Object.keys(roots).length];
    const provided = (size: string) => providers[provider]('give0', { SIZE: size });
    const holders = shapes.map((one, index) => holderOf(`use${index}`, one));
    const linked = readers[kind === 'manifest' ? 'path' : 'revision']('linked-child');
    const files: Files = Object.assign(
      { ...roots[root].files, ...chart('a'), ...chart('b'), ...chart('c'), ...provided('small').files },
      {
        // Known units read whatever is edited, so that no file is left over to give the others away.
        'cluster/known.yaml': [
          fluxKustomization('group', 'group', roots[root].group),
          fluxKustomization('work', 'work'),
          ...['chart', 'revision', 'valuesFiles'].map((reads) => readers[reads](reads.toLowerCase()).unit),
        ],
        'group/give0.yaml': fluxKustomization('give0', 'give0', provided('small').spec),
        'group/map.yaml': configMap('group', {}, home),
        'work/map.yaml': configMap('work', { size: 'small' }, home),
        'sized/map.yaml': configMap('sized', { size: '${SIZE}' }, home),
        'values/shared.yaml': { size: 'small' },
        // No edit reaches this release, so it must never seem to be added or removed.
        'cluster/quiet.yaml': fluxKustomization('quiet', 'quiet'),
        'quiet/kustomization.yaml': kustomization({ resources: ['still.yaml'] }),
        'quiet/still.yaml': fluxKustomization('still', 'still'),
        'still/kustomization.yaml': kustomization({ resources: ['release.yaml'] }),
        'still/release.yaml': release('still', 'still', {}, served),
        'cluster/charts.yaml': source('HelmRepository', 'served', { url: chartsUrl }),
      },
      linkedHolder(linked.unit),
      ...holders.map((holder) => holder.files),
    );
    return {
      title: `${kind} edit, ${root} root, ${provider} ${holders.map(({ title }) => title).join(' ')}`,
      files,
      edit: edits[kind]((size) => provided(size).files),
      holders,
      reached: [...holders, linked]
        .filter(({ reachedBy }) => reachedBy.includes(kind))
        .map(({ unit }) => unit.metadata.name),
    };
  });
}
