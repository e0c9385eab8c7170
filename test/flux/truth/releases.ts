import { toYaml } from '../../../src/manifest/yaml.ts';
import { configMap, deployment, kustomization as overlay, namespace, secret } from '../../support/manifests.ts';
import type { Files } from '../../support/repository.ts';
import { annotated, chartAt, configMapTemplate, ownSource } from '../fixtures.ts';
import type { Script, Stage } from './scenario.ts';

const printsValues = configMapTemplate('values: {{ toJson .Values | quote }}');
const printsVersion = configMapTemplate('version: "{{ .Chart.Version }}"\n  values: {{ toJson .Values | quote }}');
const chart = (templates: Record<string, string> = {}, fields?: object) =>
  chartAt('chart', { 'settings.yaml': printsValues, ...templates }, fields);
const bumped = (templates?: Record<string, string>) => chart(templates, { version: '1.1.0' });
const web = (stage: Stage, spec?: object): Files => ({ 'cluster/web.yaml': stage.release('web', spec) });
const inGit = (spec: object) => ({ chart: { spec: { chart: './chart', sourceRef: ownSource, ...spec } } });
const [blue, green] = [{ values: { colour: 'blue' } }, { values: { colour: 'green' } }];
const clientSide = { install: { serverSideApply: false } };
const optional = `{{ if eq .Values.colour "blue" }}\n${configMapTemplate('key: value', '-extra')}{{ end }}`;
const kept = optional.replace('data:\n  key', '  annotations: {helm.sh/resource-policy: keep}\ndata:\n  key');
const withEnv = toYaml(deployment('web', { env: 'ENV' })).replace('ENV', '{{ toJson .Values.env }}');
const env = (...names: string[]) => ({ values: { env: names.map((name) => ({ name, value: 'set' })) } });

/** Only the HelmRelease's spec changes. `common` is in both. */
const respec =
  (before: object, after: object, files: Files = chart(), common: object = {}): Script =>
  (stage) => ({
    base: { ...files, ...web(stage, { ...common, ...before }) },
    change: web(stage, { ...common, ...after }),
  });

/** Only other files change. */
const edit =
  (base: Files, change: Files, spec: object = blue): Script =>
  (stage) => ({ base: { ...base, ...web(stage, spec) }, change });

/** The values come from the ConfigMap `values`, whose data changes. */
const fromValues =
  (
    before: Record<string, string>,
    after: Record<string, string>,
    references: object[],
    values: object = {},
    files = chart(),
  ): Script =>
  (stage) => ({
    base: {
      ...files,
      ...web(stage, {
        values,
        valuesFrom: references.map((reference) => ({ kind: 'ConfigMap', name: 'values', ...reference })),
      }),
      'cluster/values.yaml': configMap('values', before, stage.ns),
    },
    change: { 'cluster/values.yaml': configMap('values', after, stage.ns) },
  });

const crdChange =
  (spec: object): Script =>
  (stage) => {
    const crd = (kind: string, description: string) => {
      const [group, plural] = [`${stage.ns}--x.example.test`, `${kind.toLowerCase()}s`];
      const versions = [
        { name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object', description } } },
      ];
      return {
        [`chart/crds/${plural}.yaml`]: {
          apiVersion: 'apiextensions.k8s.io/v1',
          kind: 'CustomResourceDefinition',
          metadata: { name: `${plural}.${group}` },
          spec: { group, scope: 'Namespaced', names: { kind, plural }, versions },
        },
      };
    };
    const base = { ...chart(), ...crd('Widget', 'old'), ...crd('Relic', 'old') };
    return edit(
      base,
      { ...bumped(), ...crd('Widget', 'new'), ...crd('Gadget', 'new'), 'chart/crds/relics.yaml': null },
      spec,
    )(stage);
  };

const fromRepository =
  (before: object, after: object, oci = false): Script =>
  (stage) => {
    const address = oci
      ? { type: 'oci', insecure: true, url: `${stage.origin.replace('http', 'oci')}/charts` }
      : { url: stage.origin };
    const spec = (fields: object) => ({
      chart: { spec: { chart: 'web', sourceRef: { kind: 'HelmRepository', name: 'charts' }, ...fields } },
    });
    return respec(spec(before), spec(after), {
      'cluster/charts.yaml': stage.source('HelmRepository', 'charts', address),
    })(stage);
  };

export const releaseScenarios: Record<string, Script> = {
  'helm-value': respec(blue, green),
  'helm-new': (stage) => ({ base: chart({ 'web.yaml': withEnv }), change: web(stage, env('A')) }),
  'helm-removed': edit(chart({ 'extra.yaml': kept }), { 'cluster/web.yaml': null }),
  'helm-object-leaves': respec(blue, green, chart({ 'extra.yaml': optional })),
  'helm-object-kept': respec(blue, green, chart({ 'extra.yaml': kept })),
  'helm-env-server-side': respec(env('A', 'B'), env('B'), chart({ 'web.yaml': withEnv })),
  'helm-env-client-side': respec(env('A', 'B'), env('B'), chart({ 'web.yaml': withEnv }), clientSide),
  'helm-to-server-side': respec(
    env('A', 'B'),
    { ...env('B'), upgrade: { serverSideApply: 'enabled' } },
    chart({ 'web.yaml': withEnv }),
    clientSide,
  ),
  'helm-kubectl-field-stays': (stage) => ({
    ...respec(blue, green)(stage),
    byHand: [['patch', 'configmap', 'web', '--patch={"data":{"debug":"true"}}']],
  }),
  'helm-force-replaces': (stage) => ({
    ...respec(blue, green, chart(), { ...clientSide, upgrade: { force: true } })(stage),
    byHand: [['patch', 'configmap', 'web', '--patch={"data":{"debug":"true"}}']],
  }),
  'helm-immutable': respec(blue, green, chart({ 'settings.yaml': `${printsValues}immutable: true\n` })),
  'helm-unknown-field': edit(chart(), bumped({ 'settings.yaml': `${printsValues}colour: red\n` })),
  'helm-repeated-key': edit(chart(), bumped({ 'settings.yaml': configMapTemplate('a: one\n  a: two') })),
  'helm-repeated-object': edit(chart(), bumped({ 'again.yaml': printsValues })),
  'helm-suspended': respec(blue, { ...green, suspend: true }),
  'helm-no-bump': edit(chart(), chart({ 'extra.yaml': optional })),
  'helm-no-bump-new-value': (stage) => ({
    base: { ...chart(), ...web(stage, green) },
    change: { ...chart({ 'extra.yaml': optional }), ...web(stage, blue) },
  }),
  'helm-bump': edit(chart(), bumped({ 'extra.yaml': optional })),
  'helm-by-revision': edit(
    chart({ 'settings.yaml': printsVersion }),
    { 'chart/templates/extra.yaml': optional },
    { ...blue, ...inGit({ reconcileStrategy: 'Revision' }) },
  ),
  'helm-values-files': respec(
    inGit({ valuesFiles: ['chart/values.yaml'] }),
    inGit({ valuesFiles: ['./env/prod.yaml', 'env/absent.yaml'], ignoreMissingValuesFiles: true }),
    {
      ...chart({ 'settings.yaml': printsVersion }),
      'chart/values.yaml': { size: 's' },
      'env/prod.yaml': { colour: 'red' },
    },
  ),
  'helm-values-from': fromValues(
    { 'values.yaml': 'a: {b: 1, c: 2}', more: 'a: {c: 3}' },
    { 'values.yaml': 'a: {b: 5, d: [1]}\ncolour: red', more: 'a: {c: yes}' },
    [{}, { valuesKey: 'more' }, { valuesKey: 'absent', optional: true }],
    blue.values,
  ),
  'helm-target-path': fromValues(
    { a: 'x', b: 'x', c: 'x', d: 'x', e: 'x' },
    { a: '12345678', b: '"true"', c: '{p,q}', d: 'one,other=two', e: 'a,b\\c{d}' },
    [
      { valuesKey: 'a', targetPath: 'nested.number' },
      { valuesKey: 'b', targetPath: 'colour' },
      { valuesKey: 'b', targetPath: 'nested.second' },
      { valuesKey: 'b', targetPath: 'list[1].dotted\\.key' },
      { valuesKey: 'c', targetPath: 'letters' },
      { valuesKey: 'd', targetPath: 'first' },
      { valuesKey: 'e', targetPath: 'verbatim', literal: true },
    ],
    { colour: 'inline', nested: { number: 1, second: 'inline' } },
    chart({ 'number.yaml': configMapTemplate('number: "{{ .Values.nested.number }}"', '-number') }),
  ),
  'helm-generated-values': ({ kustomization, release, ns }) => ({
    base: {
      ...chart(),
      'cluster/app.yaml': kustomization('app'),
      'app/web.yaml': release('web', { valuesFrom: [{ kind: 'ConfigMap', name: 'values' }] }),
      'app/values.yaml': blue.values,
      'app/references.yaml': {
        nameReference: [
          { kind: 'ConfigMap', version: 'v1', fieldSpecs: [{ kind: 'HelmRelease', path: 'spec/valuesFrom/name' }] },
        ],
      },
      'app/kustomization.yaml': overlay({
        namespace: ns,
        resources: ['web.yaml'],
        configurations: ['references.yaml'],
        configMapGenerator: [{ name: 'values', files: ['values.yaml'] }],
      }),
    },
    change: { 'app/values.yaml': green.values },
  }),
  'helm-values-secret': (stage) => ({
    ...respec(
      blue,
      green,
      chart({
        'settings.yaml': configMapTemplate('colour: {{ .Values.colour }}\n  token: {{ b64enc .Values.token }}'),
      }),
      { valuesFrom: [{ kind: 'Secret', name: 'values' }] },
    )(stage),
    given: [secret('values', { 'values.yaml': 'token: first-value' }, stage.ns)],
  }),
  'helm-null-value': respec(
    {},
    { values: { size: null, colour: 'red' } },
    { ...chart(), 'chart/values.yaml': { size: 's', colour: 'blue' } },
  ),
  'helm-post-renderers': respec(
    {},
    {
      commonMetadata: { labels: { team: 'a' }, annotations: { note: 'b' } },
      postRenderers: [
        { kustomize: { images: [{ name: 'web', newName: 'mirror/web' }] } },
        {
          kustomize: {
            images: [{ name: 'mirror/web', newTag: '9' }],
            patches: [{ target: { kind: 'Deployment' }, patch: '- {op: add, path: /spec/replicas, value: 3}' }],
          },
        },
      ],
    },
    chart({ 'web.yaml': toYaml(deployment('web')) }),
  ),
  'helm-target-namespace': (stage) => ({
    base: chart(),
    change: web(stage, {
      targetNamespace: `${stage.ns}--a-name-that-is-long-enough-to-be-cut`,
      install: { createNamespace: true },
    }),
  }),
  'helm-target-moves': (stage) =>
    respec(
      {},
      { targetNamespace: `${stage.ns}--b` },
      { ...chart(), 'cluster/namespace.yaml': namespace(`${stage.ns}--b`) },
    )(stage),
  'helm-release-renamed': respec({}, { releaseName: 'site' }, chart({ 'fixed.yaml': toYaml(configMap('fixed')) })),
  'helm-storage-moves': (stage) =>
    respec(
      {},
      { storageNamespace: `${stage.ns}--b` },
      { ...chart(), 'cluster/namespace.yaml': namespace(`${stage.ns}--b`) },
    )(stage),
  'helm-adopts': (stage) => ({
    base: chart(),
    change: web(stage, blue),
    given: [configMap('web', { stale: 'true' }, stage.ns)],
  }),
  'helm-test-hook': edit(
    chart(),
    bumped({ 'test.yaml': toYaml(annotated(configMap('probe'), { 'helm.sh/hook': 'test' })), 'extra.yaml': optional }),
  ),
  'helm-is-upgrade': respec(
    blue,
    green,
    chart({ 'settings.yaml': configMapTemplate('state: "{{ .Values.colour }} {{ .Release.IsUpgrade }}"') }),
  ),
  'helm-crds-default': crdChange({}),
  'helm-crds-client-side': crdChange(clientSide),
  'helm-crds-skip': crdChange({ upgrade: { crds: 'Skip' } }),
  'helm-crds-replace': crdChange({ ...clientSide, upgrade: { crds: 'CreateReplace' } }),
  'helm-repository-range': fromRepository({ version: '1.0.0' }, { version: '1.x' }),
  'helm-repository-values-files': fromRepository(
    { version: '1.0.0' },
    { version: '1.0.0', valuesFiles: ['values.yaml', 'values-large.yaml'] },
  ),
  'helm-repository-oci': fromRepository({ version: '1.0.0' }, {}, true),
  'helm-chart-ref-oci': (stage) => {
    const repository = (tag: string) => ({
      'cluster/chart.yaml': stage.source('OCIRepository', 'web', {
        url: `${stage.origin.replace('http', 'oci')}/charts/web`,
        insecure: true,
        ref: { tag },
        layerSelector: { mediaType: 'application/vnd.cncf.helm.chart.content.v1.tar+gzip', operation: 'copy' },
      }),
    });
    return edit(repository('1.0.0'), repository('2.0.0'), { chartRef: { kind: 'OCIRepository', name: 'web' } })(stage);
  },
  'helm-chart-ref': (stage) => {
    const template = { 'cluster/chart.yaml': stage.source('HelmChart', 'web', inGit({}).chart.spec) };
    return edit({ ...chart(), ...template }, bumped({ 'extra.yaml': optional }), {
      ...blue,
      chartRef: { kind: 'HelmChart', name: 'web' },
    })(stage);
  },
  'helm-chart-ref-artifact': (stage) =>
    respec(
      blue,
      green,
      {
        ...chart({ 'settings.yaml': printsVersion }),
        'cluster/artifacts.yaml': stage.object('source.extensions.fluxcd.io/v1beta1', 'ArtifactGenerator', 'charts', {
          sources: [{ alias: 'repo', kind: 'GitRepository', name: 'flux-system' }],
          artifacts: [{ name: 'web', copy: [{ from: '@repo/chart/**', to: '@artifact/web/' }] }],
        }),
      },
      { chartRef: { kind: 'ExternalArtifact', name: 'web' } },
    )(stage),
  'helm-substituted': ({ kustomization, release }) => {
    const app = (COLOUR: string) => ({
      'cluster/app.yaml': kustomization('app', { postBuild: { substitute: { COLOUR } } }),
    });
    return {
      base: { ...chart(), ...app('blue'), 'app/web.yaml': release('web', { values: { colour: '${COLOUR}' } }) },
      change: app('green'),
    };
  },
};
