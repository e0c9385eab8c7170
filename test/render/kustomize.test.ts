import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { parseRemoteBase } from '../../src/render/kustomize/remote.ts';
import { Unsupported } from '../../src/runtime/errors.ts';
import { serve, serveCharts } from '../support/chart-server.ts';
import { exec, scratchDirectory } from '../support/programs.ts';
import { failureOf, startRun, treeOf, withEnvironment } from '../support/rendering.ts';
import { createRepository, Link, yamlStream, type Files } from '../support/repository.ts';
import { toolDirectory, useTools } from '../support/toolchain.ts';

useTools();

const configMap = (name: string, data = {}) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data });
const secret = {
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: 's' },
  stringData: { long: 'canary-1', pin: 'pin1' },
};
const simple = { 'app/kustomization.yaml': { resources: ['a.yaml'] }, 'app/a.yaml': configMap('a') };
const { renderer } = startRun();
const build = (files: Files, options = {}) => renderer.kustomize({ tree: treeOf(files), directory: 'app', ...options });
const names = (output: { objects: any[] }) => output.objects.map((object) => object.metadata.name);

test('gives what kustomize gives in a checkout, for files as people save them', async () => {
  const files = {
    'base/kustomization.yml':
      '\ufeffresources:\r\n- a.yaml\r\n- linked.yaml\r\ncommonAnnotations: {a: "yes", b: "010", c: "~"}\r\n',
    'base/a.yaml': `---\n---\n${yamlStream(configMap('a'))}`,
    'base/real/b.yaml': configMap('b'),
    'base/linked.yaml': new Link('real/b.yaml'),
    shortcut: new Link('base'),
    'app/Kustomization': new Link('real.yaml'),
    'app/real.yaml': `namePrefix: x-\nnamePrefix: &p y-\nnameSuffix: *p\nResources: [../shortcut]\nconfigMapGenerator:\n- name: g\n  files: [k=ü.txt]\n  literals:\n  - |\n    text=one \n      two\n`,
    'app/ü.txt': 'é\n',
  };
  const real = await exec('kustomize', ['build', 'app'], { cwd: createRepository(files).directory });
  assert.equal((await build(files)).text, real);
});

test('takes a given kustomization and replaced files, and leaves nothing of them to the next build', async () => {
  const kustomization = { resources: ['a.yaml', 'new.yaml'], namePrefix: 'p-' };
  const replacedFiles = new Map([['app/new.yaml', yamlStream(configMap('new'))]]);
  assert.deepEqual(names(await build(simple, { kustomization, replacedFiles })), ['p-a', 'p-new']);
  assert.deepEqual(names(await build(simple)), ['a']);
});

test('runs equal builds once, and many different ones at once', async () => {
  const run = startRun();
  const overlays = Array.from({ length: 12 }, (_, index) => `o${index}`);
  const side = (value: string) => ({
    ...simple,
    'app/a.yaml': configMap('a', { value }),
    ...Object.fromEntries(
      overlays.map((name) => [`${name}/kustomization.yaml`, { resources: ['../app'], namespace: name }]),
    ),
  });
  const builds = overlays.flatMap((directory) => ['old', 'new', 'new'].map((value) => ({ directory, value })));
  await Promise.all(
    builds.map(async ({ directory, value }) => {
      const { objects } = await run.renderer.kustomize({ tree: treeOf(side(value)), directory });
      assert.deepEqual([objects[0].metadata.namespace, objects[0].data], [directory, { value }]);
    }),
  );
  assert.equal(run.renders(), 24);
});

test('falls back on kubectl, then on an installed copy, then says what to install', async () => {
  const request = { tree: treeOf(simple), directory: 'app' };
  const kustomize = join(toolDirectory('core'), 'kustomize');
  const PATH = scratchDirectory();
  await withEnvironment({ PATH }, async () => {
    assert.match(await failureOf(startRun().renderer.kustomize(request)), /kustomize was not found\. Install/);
    assert.deepEqual(names(await startRun({ installProgram: async () => kustomize }).renderer.kustomize(request)), [
      'a',
    ]);
    symlinkSync(join(toolDirectory('core'), 'kubectl'), join(PATH, 'kubectl'));
    const { renderer } = startRun();
    assert.deepEqual(names(await renderer.kustomize(request)), ['a']);
    assert.deepEqual(await renderer.versions(), { kustomize: '5.7.1' });
  });
});

test("runs the program behind a version manager's shim", async () => {
  const PATH = join(scratchDirectory(), 'mise', 'shims');
  mkdirSync(PATH, { recursive: true });
  writeFileSync(join(PATH, 'kustomize'), '#!/bin/sh\necho no version is set >&2; exit 1', { mode: 0o755 });
  const kustomize = join(toolDirectory('core'), 'kustomize');
  const attempt = () => startRun().renderer.kustomize({ tree: treeOf(simple), directory: 'app' });
  await withEnvironment({ PATH }, async () => {
    assert.match(await failureOf(attempt()), /no version is set\. Put the program itself on PATH/);
    writeFileSync(join(PATH, 'mise'), `#!/bin/sh\n[ "$*" = "which kustomize" ] && echo ${kustomize}`, { mode: 0o755 });
    assert.deepEqual(names(await attempt()), ['a']);
  });
});

describe('a failure names the file and the cause', () => {
  const patch = (patch: string) => ({ resources: ['s.yaml'], patches: [{ target: { kind: 'Secret' }, patch }] });
  const source = (more: object) => ({
    resources: ['s.yaml'],
    replacements: [
      { source: { kind: 'Secret', ...more }, targets: [{ select: { kind: 'Secret' }, fieldPaths: ['type'] }] },
    ],
  });
  const cases: [string, object | string, Files, RegExp][] = [
    [
      'missing file',
      'resources:\n- s.yaml\n- x.yaml\n',
      {},
      /^base\/kustomization.yaml:3: resources names x.yaml, which does not exist/,
    ],
    [
      'bad YAML',
      { resources: ['x.yaml'] },
      { 'base/x.yaml': `${yamlStream(secret)}---\na: b\n c: [` },
      /^base\/x.yaml:10: invalid YAML/,
    ],
    [
      'no name',
      { resources: ['x.yaml'] },
      { 'base/x.yaml': { ...secret, metadata: {} } },
      /^base\/x.yaml:1: .*metadata.name/,
    ],
    ['no object', { resources: ['x.yaml'] }, { 'base/x.yaml': 'pin1' }, /^base\/x.yaml:1: not a Kubernetes object/],
    [
      'twice',
      { resources: ['s.yaml', 'x.yaml'] },
      { 'base/x.yaml': secret },
      /^base\/kustomization.yaml: .*x.yaml: .*already registered id: Secret s\./,
    ],
    ['unknown field', { resourcez: [] }, {}, /^base\/kustomization.yaml: .*unknown field "resourcez"/],
    ['two kustomizations', {}, { 'base/kustomization.yml': {} }, /a second kustomization file/],
    [
      'no kustomization',
      { resources: ['d'] },
      { 'base/d/x.yaml': secret },
      /^base\/d: the directory has no kustomization/,
    ],
    ['cycle', { resources: ['../app'] }, {}, /cycle detected/],
    [
      'unmatched patch',
      { components: ['c'] },
      { 'base/c/kustomization.yaml': { kind: 'Component', patches: [{ patch: yamlStream(secret) }] } },
      /^base\/c\/kustomization.yaml: .*no matches for Id Secret s\. Correct/,
    ],
    ['bad patch', patch('stringData: {pin: pin1}'), {}, /unable to parse/],
    ['bad literal', { secretGenerator: [{ name: 'a', literals: ['a=pin1', 'canary-1'] }] }, {}, /key=value/],
    [
      'nothing to merge',
      { secretGenerator: [{ name: 'a', behavior: 'merge' }] },
      {},
      /the generated Secret a does not exist/,
    ],
    ['bad index', source({ fieldPath: 'stringData.pin', options: { delimiter: ':', index: 4 } }), {}, /out of bounds/],
    ['bad path', source({ fieldPath: 'stringData.pin.x' }), {}, /wrong node kind/],
  ];
  for (const [name, kustomization, files, expected] of cases) {
    test(name, async () => {
      const base = { 'base/kustomization.yaml': kustomization, 'base/s.yaml': secret, ...files };
      const message = await failureOf(build({ 'app/kustomization.yaml': { resources: ['../base'] }, ...base }));
      assert.match(message, expected);
      assert.doesNotMatch(message, /pin1|canary|kubeplan-|tree\/|accumul|\n/);
    });
  }
});

describe('a build stays inside its tree', () => {
  const outside = createRepository({
    'kustomization.yaml': { resources: ['a.yaml'] },
    'a.yaml': configMap('outside'),
  }).directory;
  const file = join(outside, 'a.yaml');
  const up = '../'.repeat(12);
  const generator = (path: string) => ({
    apiVersion: 'builtin',
    kind: 'ConfigMapGenerator',
    metadata: { name: 'g' },
    files: [path],
  });
  const cases: [string, object, Files?][] = [
    ['absolute file', { resources: [file] }],
    ['relative base', { resources: [up + outside] }],
    ['key in another case', { reſources: [file] }],
    ['generator file', { configMapGenerator: [{ name: 'g', files: [`key=${file}`] }] }],
    ['link', { resources: ['link'] }, { 'app/link': new Link(outside) }],
    ['relative link', { resources: ['link/a.yaml'] }, { 'app/link': new Link(up + outside) }],
    ['file URL', { resources: [`file://${outside}`] }],
    ['inline plugin', { generators: [yamlStream(generator(file))] }],
    [
      'plugin file',
      { generators: ['g.yaml'] },
      { 'app/g.yaml': { apiVersion: 'v1', kind: 'List', items: [generator(file)] } },
    ],
    [
      'plugin directory',
      { generators: ['g'] },
      { 'app/g/kustomization.yaml': { resources: ['g.yaml'] }, 'app/g/g.yaml': generator(file) },
    ],
    ['chart home', { helmGlobals: { chartHome: outside }, helmCharts: [{ name: 'c' }] }],
  ];
  for (const [name, kustomization, files] of cases) {
    test(name, async () => {
      const failure = build(
        { 'app/kustomization.yaml': kustomization, ...files },
        { unrestricted: true, enableHelm: true },
      );
      assert.match(
        await failureOf(failure),
        /outside the repository|out of the repository|not the address of a remote/,
      );
    });
  }

  test('files outside the directory need the load restrictor off', async () => {
    const files = { 'app/kustomization.yaml': { resources: ['../a.yaml'] }, 'a.yaml': configMap('a') };
    assert.match(await failureOf(build(files)), /'a.yaml' is not in or below 'app'/);
    assert.deepEqual(names(await build(files, { unrestricted: true })), ['a']);
  });

  test('whatever could run a program is unsupported', async () => {
    const plugin = { apiVersion: 'viaduct.ai/v1', kind: 'ksops', metadata: { name: 'k' } };
    for (const files of [
      { 'app/kustomization.yaml': { generators: ['p.yaml'] }, 'app/p.yaml': plugin },
      { 'app/kustomization.yaml': { helmGlobals: { configHome: 'h' }, helmCharts: [{ name: 'c' }] } },
      { 'app/kustomization.yaml': { generators: ['g'] }, 'app/g/kustomization.yaml': { patches: [] } },
    ] as Files[]) {
      await assert.rejects(build(files, { enableHelm: true }), Unsupported);
    }
    const option = { 'app/kustomization.yaml': { helmCharts: [{ name: 'c', releaseName: '--debug' }] } };
    assert.match(await failureOf(build(option, { enableHelm: true })), /release name .* is not valid/);
  });
});

test('remote files and charts are fetched by kubeplan, never by kustomize or helm', async () => {
  const web = await serve((request, response) =>
    response.end(request.url === '/notes.txt' ? 'hello' : yamlStream(configMap('remote'))),
  );
  const template =
    'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: {{ .Release.Name }}}\ndata: {v: "{{ .Values.a }}{{ .Values.b }} {{ .Capabilities.KubeVersion.Minor }}"}';
  const charts = await serveCharts([
    {
      name: 'c',
      version: '1.2.0',
      files: { 'values.yaml': { a: 0 }, 'big.yaml': { b: 2 }, 'templates/a.yaml': template },
    },
  ]);
  const chart = {
    name: 'c',
    repo: charts.url,
    version: '1.2.0',
    releaseName: 'r',
    valuesFile: 'values.yaml',
    additionalValuesFiles: ['charts/c-1.2.0/c/big.yaml'],
  };
  const files = {
    'app/kustomization.yaml': {
      resources: [`${web.url}/releases/latest/install`],
      generatorOptions: { disableNameSuffixHash: true },
      configMapGenerator: [{ name: 'notes', files: [`${web.url}/notes.txt`] }],
      helmCharts: [chart],
    },
    'app/values.yaml': { a: 1 },
  };
  assert.match(await failureOf(build(files)), /needs the build option --enable-helm/);
  const output = await build(files, { enableHelm: true, capabilities: { version: '1.29.3', apiVersions: [] } });
  assert.deepEqual(
    output.objects.map((object) => object.data),
    [{ 'notes.txt': 'hello' }, { v: '12 29' }, {}],
  );
  const rendered = output.charts?.map(({ name, version, files }) => [name, version, files.has('templates/a.yaml')]);
  assert.deepEqual([rendered, output.again], [[['c', '1.2.0', true]], undefined]);
  assert.deepEqual(
    [...web.requests, ...charts.requests].map(({ headers }) => headers['user-agent']),
    Array(4).fill('kubeplan'),
  );
});

test('reads every spelling of a remote base', () => {
  const read = (target: string) => Object.values(parseRemoteBase(target) ?? {}).join(' ');
  assert.equal(read('github.com/acme/app/deploy/base?ref=v1'), 'https://github.com/acme/app deploy/base v1 true');
  assert.equal(
    read('git@github.com:acme/app.git/deploy?version=v1&submodules=false'),
    'git@github.com:acme/app.git deploy v1 false',
  );
  assert.equal(read('ssh://git@git.example.test:2222/a/b/c//d'), 'ssh://git@git.example.test:2222/a/b/c d  true');
  assert.equal(
    read('git::https://git.example.test/org/project/_git/app/d'),
    'https://git.example.test/org/project/_git/app d  true',
  );
  assert.equal(read('../base'), '');
});
