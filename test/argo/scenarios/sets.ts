import { configMap } from '../../support/manifests.ts';
import type { Files } from '../../support/repository.ts';
import { clusterSecret, echoChart, IN_CLUSTER, under } from '../applications.ts';
import type { Scenario, Scenarios, World } from './scenario.ts';

const go = { goTemplate: true, goTemplateOptions: ['missingkey=error'] };
const list = (...elements: object[]) => ({ list: { elements } });
const named = (...names: string[]) => list(...names.map((name) => ({ name })));

/** A set whose Applications pass `values` to a chart that shows them. */
function echoing(
  { id, spec, applicationSet }: World,
  generators: object[],
  name: string,
  values: object,
  fields?: object,
): Files {
  const template = {
    metadata: { name: `${id}-${name}` },
    spec: spec({ path: 'chart', helm: { valuesObject: values } }),
  };
  return {
    'apps/set.yaml': applicationSet(`${id}-set`, generators, template, fields),
    ...under('chart', echoChart({})),
  };
}

function shrinking(world: World, syncPolicy: object): Scenario {
  const set = (colour: string, ...names: string[]) =>
    echoing(world, [named(...names)], '{{name}}', { colour }, { syncPolicy });
  return { base: set('red', 'one', 'two'), change: set('blue', 'one', 'three') };
}

function neverDeleting(world: World, applicationsSync: string): Scenario {
  const { id, argo } = world;
  return {
    ...shrinking(world, { applicationsSync }),
    alsoPlans: [`orphan Application ${argo}/${id}-two`, `orphan ConfigMap ${id}/${id}-two-echo`],
  };
}

export const setScenarios: Scenarios = {
  'list-elements': (world) => {
    const values = { colour: '{{ values.colour }}', '{{name}}': '{{unknown}}' };
    const set = (...elements: object[]) => echoing(world, [list(...elements)], '{{name}}', values);
    const element = (name: string, colour: string) => ({ name, values: { colour } });
    return {
      base: set(element('same', 'red'), element('edited', 'red'), element('dropped', 'red')),
      change: set(element('same', 'red'), element('edited', 'blue'), element('added', 'red')),
    };
  },

  'git-directories': ({ id, repoURL, spec, applicationSet }) => {
    const directories = [{ path: 'teams/*/*' }, { path: 'teams/*/draft*', exclude: true }];
    const metadata = { name: `${id}-{{path[1]}}-{{path.basenameNormalized}}`, labels: { team: '{{values.team}}' } };
    const generator = { git: { repoURL, revision: 'HEAD', directories, values: { team: 'team-{{path[1]}}' } } };
    return {
      base: {
        'apps/set.yaml': applicationSet(`${id}-set`, [generator], { metadata, spec: spec({ path: '{{path}}' }) }),
        'teams/a/stays/a.yaml': configMap('stays'),
        'teams/a/goes/a.yaml': configMap('goes'),
      },
      change: {
        'teams/a/goes': null,
        'teams/b/New_One/a.yaml': configMap('new'),
        'teams/b/.hidden/notes.txt': 'No Application comes of this.',
        'teams/b/draft-2/notes.txt': 'Nor of this.',
        'teams/a/stays/a.yaml': configMap('stays', { key: 'edited' }),
      },
    };
  },

  'git-files': (world) => {
    const files = [{ path: 'envs/*.yaml' }, { path: 'envs/*off*', exclude: true }];
    const values = {
      size: '{{app.size}}',
      first: '{{app.zones.0}}',
      on: '{{app.enabled}}',
      at: '{{path}} {{path.filename}}',
    };
    const env = (name: string, size: number) => ({ name, app: { size, zones: ['a', 'b'], enabled: true } });
    return {
      base: {
        ...echoing(world, [{ git: { repoURL: world.repoURL, revision: 'main', files } }], '{{name}}', values),
        'envs/one.yaml': env('one', 1),
      },
      change: {
        'envs/one.yaml': env('one', 1000000),
        'envs/deep/several.yaml': JSON.stringify([env('two', 0.5), env('three', 123456789012)]),
        'envs/off.yaml': env('off', 1),
      },
    };
  },

  'go-functions': (world) => {
    const generator = {
      git: { repoURL: world.repoURL, revision: 'HEAD', pathParamPrefix: 'file', files: [{ path: 'envs/*/env.json' }] },
    };
    const values = {
      slugs: '{{ slugify .title }} {{ .title | slugify 12 }} {{ slugify 12 false .title }} {{ slugify 3 .title }}',
      normal: '{{ normalize .title | printf "normalize(%s)" }}',
      zones: '{{ range $i, $zone := .zones }}{{ $i }}={{ upper $zone }};{{ end }}',
      nested: '{{ toYaml .limits }}',
      rest: '{{ dig "limits" "absent" "fallback" . }} {{ .limits.memory }} {{ index .file.path.segments 1 }} {{ .absent }}',
    };
    const env = (title: string) => JSON.stringify({ title, zones: ['a', 'b'], limits: { memory: 2000000, cpu: '1' } });
    return {
      base: {
        ...echoing(world, [generator], '{{ .file.path.basename }}', values, { goTemplate: true }),
        'envs/one/env.json': env('Plain'),
      },
      change: { 'envs/one/env.json': env('_Feature/ABC-123  fix.the Ünïcode thing!') },
    };
  },

  'template-patch': (world) => {
    const templatePatch = `metadata:
  labels: {patched: '{{ .name }}'}
spec:
  project: ignored
  source:
    helm:
      valuesObject:
        dropped: null
        zones: {{ toJson .zones }}
{{- if not .prune }}
  syncPolicy: {automated: {prune: false}}
{{- end }}`;
    const generators = [list({ name: 'one', zones: [1, 2], prune: true }, { name: 'two', zones: [], prune: false })];
    const set = (fields: object) =>
      echoing(world, generators, '{{ .name }}', { dropped: 'x', kept: '' }, { ...go, ...fields });
    return { base: set({}), change: set({ templatePatch }) };
  },

  'matrix-of-files': (world) => {
    const files = {
      git: {
        repoURL: world.repoURL,
        revision: 'HEAD',
        files: [{ path: 'envs/{{ .env }}/*.yaml' }],
        values: { outer: '{{ upper .env }}', own: '{{ upper .app }}' },
      },
    };
    const matrix = {
      matrix: { generators: [list({ env: 'dev', size: { cpu: 'list' } }, { env: 'prod', size: {} }), files] },
    };
    const file = (app: string) => ({ app, size: { cpu: 'file', memory: 'file' } });
    return {
      base: {
        ...echoing(
          world,
          [matrix],
          '{{ .env }}-{{ .app }}',
          { size: '{{ toJson .size }}', tag: '{{ .values.outer }}-{{ .values.own }}' },
          go,
        ),
        'envs/dev/web.yaml': file('web'),
      },
      change: { 'envs/dev/api.yaml': file('api'), 'envs/prod/web.yaml': file('web') },
    };
  },

  'elements-yaml': (world) => {
    const file = { git: { repoURL: world.repoURL, revision: 'HEAD', files: [{ path: 'catalogue.yaml' }] } };
    const matrix = { matrix: { generators: [file, { list: { elements: [], elementsYaml: '{{ .apps | toJson }}' } }] } };
    return {
      base: {
        ...echoing(world, [matrix], '{{ .name }}', { port: '{{ .port }}' }, go),
        'catalogue.yaml': { apps: [{ name: 'one', port: 80 }] },
      },
      change: {
        'catalogue.yaml': {
          apps: [
            { name: 'one', port: 81 },
            { name: 'two', port: 82 },
          ],
        },
      },
    };
  },

  'merged-lists': (world) => {
    const matrix = { matrix: { generators: [named('a', 'b'), list({ size: 'small', colour: 'red' })] } };
    const set = (...overrides: object[]) =>
      echoing(world, [{ merge: { mergeKeys: ['name'], generators: [matrix, list(...overrides)] } }], '{{name}}', {
        is: '{{size}} {{colour}}',
      });
    return {
      base: set({ name: 'a', size: 'large' }),
      change: set({ name: 'b', colour: 'blue' }, { name: 'unmatched', size: 'huge' }),
    };
  },

  selectors: (world) => {
    const elements = list({ name: 'a', env: { tier: 'dev' } }, { name: 'b', env: { tier: 'prod' } }, { name: 'c' });
    const set = (selector: object) => echoing(world, [{ ...elements, selector }], '{{ .name }}', { a: 'b' }, go);
    return {
      base: set({ matchLabels: { 'env.tier': 'dev' } }),
      change: set({ matchExpressions: [{ key: 'env.tier', operator: 'NotIn', values: ['dev'] }] }),
    };
  },

  'generator-template': (world) => {
    const template = {
      metadata: { labels: { special: 'yes' } },
      spec: { project: '', destination: {}, source: { repoURL: '', helm: { releaseName: 'own-{{name}}' } } },
    };
    const set = (second: object) => echoing(world, [named('one'), second], '{{name}}', { a: 'b' });
    return { base: set(named('two')), change: set({ list: { ...named('two').list, template } }) };
  },

  'cluster-labels': ({ id, argo, spec, applicationSet }) => {
    const generator = {
      clusters: { selector: { matchLabels: { [id]: 'on' } }, values: { region: 'in-{{metadata.labels.region}}' } },
    };
    const source = { path: 'chart', helm: { values: 'at: {{name}} {{values.region}}' } };
    const template = {
      metadata: { name: `${id}-app` },
      spec: spec(source, { destination: { server: '{{server}}', namespace: id } }),
    };
    const local = (region: string) => clusterSecret('in-cluster', IN_CLUSTER, { [id]: 'on', region }, argo);
    return {
      base: {
        'apps/set.yaml': applicationSet(`${id}-set`, [generator], template),
        'apps/cluster.yaml': local('north'),
        ...under('chart', echoChart({})),
      },
      change: { 'apps/cluster.yaml': local('south') },
    };
  },

  'every-cluster': (world) => {
    const matrix = (...names: string[]) => ({
      matrix: { generators: [{ clusters: {} }, list(...names.map((app) => ({ app })))] },
    });
    const set = (...names: string[]) =>
      echoing(world, [matrix(...names)], '{{ .app }}-{{ .nameNormalized }}', { server: '{{ .server }}' }, go);
    return { base: set('one'), change: set('one', 'two') };
  },

  'preserved-resources': (world) => ({
    ...shrinking(world, { preserveResourcesOnDeletion: true }),
    alsoPlans: [`orphan ConfigMap ${world.id}/${world.id}-two-echo`],
  }),

  'create-only': (world) => neverDeleting(world, 'create-only'),

  'create-update': (world) => neverDeleting(world, 'create-update'),

  'deleted-set': (world) => ({
    base: { ...echoing(world, [named('one', 'two')], '{{name}}', { a: 'b' }), 'apps/keep.yaml': configMap('keep') },
    change: { 'apps/set.yaml': null },
  }),

  'ignored-by-set': (world) => {
    const fields = {
      ignoreApplicationDifferences: [{ jsonPointers: ['/spec/source/helm/valuesObject/tag'] }],
      preservedFields: { labels: ['owner'] },
    };
    const set = (version: string) =>
      echoing(world, [named('one')], '{{name}}', { tag: version, other: version }, fields);
    const edit = {
      metadata: { labels: { owner: 'me' } },
      spec: { source: { helm: { valuesObject: { tag: 'by-hand' } } } },
    };
    return {
      base: set('first'),
      drift: [
        [
          'patch',
          `application/${world.id}-one`,
          `--namespace=${world.argo}`,
          '--type=merge',
          `--patch=${JSON.stringify(edit)}`,
        ],
      ],
      change: set('second'),
    };
  },

  'repeated-name': (world) => {
    const set = (colour: string, ...names: string[]) => echoing(world, [named(...names)], '{{name}}', { colour });
    return { base: set('red', 'one', 'two'), change: set('blue', 'one', 'two', 'two') };
  },
};
