import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { exec } from '../support/programs.ts';
import { startRun, treeOf } from '../support/rendering.ts';
import { createRepository, Link, yamlStream, type Files } from '../support/repository.ts';
import { useTools } from '../support/toolchain.ts';

useTools();

const object = (name: string, more = {}) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, ...more });
const builtin = (kind: string, name: string, more: object) => ({
  apiVersion: 'builtin',
  kind,
  metadata: { name },
  ...more,
});
const merge = (id: string, key: string) => object(id, { data: { [key]: 'x' } });
const operations = (key: string) => [{ op: 'add', path: `/data/${key}`, value: 'x' }];
const target = (name: string) => ({ version: 'v1', kind: 'ConfigMap', name });
const replacement = (id: string, key: string) => ({
  source: target(id),
  targets: [{ select: target(id), fieldPaths: [`data.${key}`], options: { create: true } }],
});

// Each way to name a file: the kustomization's field, its entry, and the files. `id` names the layer's own object.
const features: ((id: string) => [string, unknown, Files])[] = [
  (id) => ['resources', 'link.yaml', { 'link.yaml': new Link('real/r.yaml'), 'real/r.yaml': object(`${id}-linked`) }],
  (id) => [
    'bases',
    'inner',
    { 'inner/kustomization.yml': { resources: ['i.yaml'] }, 'inner/i.yaml': object(`${id}-inner`) },
  ],
  (id) => [
    'components',
    'part',
    { 'part/Kustomization': { kind: 'Component', patches: [{ path: 'p.yaml' }] }, 'part/p.yaml': merge(id, 'a') },
  ],
  () => ['crds', 'crd.json', { 'crd.json': '{}' }],
  () => ['configurations', 'conf.yaml', { 'conf.yaml': { namePrefix: [{ path: 'data/x' }] } }],
  (id) => ['patches', { path: 'p1.yaml' }, { 'p1.yaml': merge(id, 'b') }],
  (id) => ['patchesStrategicMerge', 'p2.yaml', { 'p2.yaml': merge(id, 'c') }],
  (id) => ['patchesStrategicMerge', yamlStream(merge(id, 'd')), {}],
  (id) => ['patchesJson6902', { path: 'p3.json', target: target(id) }, { 'p3.json': JSON.stringify(operations('e')) }],
  (id) => ['replacements', { path: 'r.yaml' }, { 'r.yaml': replacement(id, 'f') }],
  (id) => [
    'configMapGenerator',
    { name: `${id}-g`, files: ['f.txt', 'key=sub/g.txt'], envs: ['a.env'] },
    { 'f.txt': 'f', 'sub/g.txt': 'g', 'a.env': 'A=1' },
  ],
  (id) => ['secretGenerator', { name: `${id}-s`, env: 'b.env' }, { 'b.env': 'B=1' }],
  (id) => [
    'generators',
    'sub/gen.yaml',
    { 'sub/gen.yaml': builtin('ConfigMapGenerator', `${id}-h`, { files: ['h.txt'] }), 'h.txt': 'h' },
  ],
  (id) => [
    'transformers',
    yamlStream(builtin('PatchTransformer', 't1', { path: 'p4.yaml' })),
    { 'p4.yaml': merge(id, 'g') },
  ],
  (id) => [
    'transformers',
    't2.yaml',
    {
      't2.yaml': builtin('ReplacementTransformer', 't2', { replacements: [{ path: 'r2.yaml' }] }),
      'r2.yaml': replacement(id, 'h'),
    },
  ],
  (id) => [
    'transformers',
    'ts',
    {
      'ts/kustomization.yaml': { resources: ['t.yaml'] },
      'ts/t.yaml': builtin('PatchStrategicMergeTransformer', 't3', { paths: ['p5.yaml'] }),
      'p5.yaml': merge(id, 'i'),
    },
  ],
  () => [
    'validators',
    'v.yaml',
    {
      'v.yaml': builtin('PatchTransformer', 'v', { path: 'p6.yaml', target: target('none') }),
      'p6.yaml': JSON.stringify(operations('j')),
    },
  ],
  (id) => [
    'helmCharts',
    { name: 'c', releaseName: id, valuesFile: 'v1.yaml', additionalValuesFiles: ['v2.yaml'] },
    {
      'v1.yaml': { a: 1 },
      'v2.yaml': { b: 2 },
      'charts/c/Chart.yaml': { apiVersion: 'v2', name: 'c', version: '1.0.0' },
      'charts/c/templates/a.yaml': object(`${id}-{{ .Values.a }}{{ .Values.b }}`),
    },
  ],
];

/** A chain of layers, each a base of the next. */
function layers(chosen: (typeof features)[]) {
  const files: Files = {};
  for (const [index, used] of chosen.entries()) {
    const id = `layer${index}`;
    const kustomization: Record<string, unknown[]> = {
      resources: ['own.yaml', ...(index ? [`../layer${index - 1}`] : [])],
    };
    files[`${id}/own.yaml`] = merge(id, 'own');
    for (const [field, entry, own] of used.map((feature) => feature(id))) {
      (kustomization[field] ??= []).push(entry);
      for (const [path, content] of Object.entries(own)) files[`${id}/${path}`] = content;
    }
    files[`${id}/kustomization.yaml`] = kustomization;
  }
  return files;
}

test('the inputs are exactly the files that a build needs, and give what a whole checkout gives', async () => {
  const { renderer } = startRun();
  const property = fc.asyncProperty(fc.array(fc.subarray(features), { minLength: 1, maxLength: 3 }), async (chosen) => {
    const needed = layers(chosen);
    const files = { ...needed, 'layer0/unused.yaml': object('unused'), 'other/kustomization.yaml': {} };
    const request = { tree: treeOf(files), directory: `layer${chosen.length - 1}`, enableHelm: true };
    assert.deepEqual((await renderer.kustomizeInputs(request)).files.sort(), Object.keys(needed).sort());
    const real = await exec('kustomize', ['build', '--enable-helm', request.directory], {
      cwd: createRepository(files).directory,
    });
    assert.equal((await renderer.kustomize(request)).text, real);
  });
  await fc.assert(property, { seed: 7, numRuns: 20, examples: [[[features]]], endOnFailure: true });
});

test('a broken kustomization still lists what it names, missing files and remotes included', async () => {
  const tree = treeOf({
    'app/kustomization.yaml': {
      resources: ['gone.yaml', '/outside', '../bad', 'github.com/acme/app//base?ref=v1'],
      openapi: { path: 'schema.json' },
      helmGlobals: { chartHome: '../charts' },
      helmCharts: [{ name: 'c', repo: 'https://charts.example.test' }],
    },
    'bad/kustomization.yaml': 'a: [',
  });
  const { files, bases, remotes } = await startRun().renderer.kustomizeInputs({ tree, directory: 'app' });
  assert.deepEqual(files.sort(), [
    'app/gone.yaml',
    'app/kustomization.yaml',
    'app/schema.json',
    'bad/kustomization.yaml',
    'charts/c/Chart.yaml',
  ]);
  assert.deepEqual(bases, ['bad']);
  assert.deepEqual(remotes, ['github.com/acme/app//base?ref=v1', 'https://charts.example.test']);
});
