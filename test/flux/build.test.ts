import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { objectKey } from '../../src/manifest/object.ts';
import { parseYamlDocuments } from '../../src/manifest/yaml.ts';
import { kubeplan } from '../support/kubeplan.ts';
import { configMap, deployment, kustomization as overlay, service } from '../support/manifests.ts';
import { exec } from '../support/programs.ts';
import { createRepository, type Files } from '../support/repository.ts';
import { annotated, fluxIn } from './fixtures.ts';

const { bootstrap, kustomization } = fluxIn();
const some = (fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const oneOf = fc.constantFrom;

const value = oneOf(
  'blue',
  '1',
  '1.10',
  '0755',
  'yes',
  'a b',
  '2024-01-01',
  '[a, b]',
  '"quoted"',
  'x\ny',
  '${B}',
  '~',
  '1e3',
);
const use = oneOf(
  '${A}',
  '"${A}"',
  'pre-${A}',
  '${C:=fallback}',
  '$${A}',
  '$$',
  '${B^^}',
  'a: ${A}',
  'two\n${A}\n',
  `${'long words '.repeat(9)}\${C:=a b c d e f}`,
);
const scale = { target: { kind: 'Deployment', name: 'web' }, patch: '- {op: add, path: /spec/replicas, value: 3}' };
const label = {
  target: { labelSelector: '!absent' },
  patch: 'kind: Any\nmetadata: {name: any, labels: {patched: "true"}}',
};

const example = fc.record({
  uses: fc.array(use, { minLength: 1, maxLength: 4 }),
  optsOut: fc.boolean(),
  own: fc.option(
    some({
      namespace: oneOf('own'),
      namePrefix: oneOf('own-'),
      nameSuffix: oneOf('-own'),
      patches: oneOf([scale]),
      images: oneOf([{ name: 'other', newTag: '2' }]),
      configMapGenerator: oneOf([{ name: 'generated', literals: ['a=pre-${A}'] }]),
      unknownField: oneOf(true),
    }),
    { freq: 2 },
  ),
  spec: some({
    targetNamespace: oneOf('target'),
    namePrefix: oneOf('a-'),
    nameSuffix: oneOf('-z'),
    patches: oneOf([scale], [label], [scale, label]),
    images: oneOf(
      [{ name: 'web', newTag: '9' }],
      [{ name: 'web', newName: 'mirror/web', digest: `sha256:${'a'.repeat(64)}` }],
    ),
    components: oneOf(['../../component']),
    commonMetadata: oneOf({ labels: { team: '${A}' } }, { annotations: { note: 'b' } }),
    postBuild: fc.record(
      { substitute: fc.record({ A: value, B: oneOf('b', 'Bee') }, { noNullPrototype: true }) },
      { noNullPrototype: true },
    ),
  }),
});

test('builds what flux build kustomization builds, for generated Kustomizations', async () => {
  const files: Files = {
    ...bootstrap(),
    'component/kustomization.yaml': {
      apiVersion: 'kustomize.config.k8s.io/v1alpha1',
      kind: 'Component',
      commonAnnotations: { part: 'on' },
    },
  };
  const names = fc.sample(example, { seed: 4, numRuns: 40 }).map(({ uses, optsOut, own, spec }, index) => {
    const name = `case${index}`;
    const widget = {
      apiVersion: 'example.test/v1',
      kind: 'Widget',
      metadata: { name, namespace: 'apps' },
      spec: { uses },
    };
    Object.assign(files, {
      [`cluster/${name}.yaml`]: kustomization(name, { path: `./apps/${name}`, ...spec }),
      [`apps/${name}/web.yaml`]: [deployment('web', {}, 'apps'), service('web', {}, 'apps')],
      [`apps/${name}/.dot/widget.yml`]: optsOut
        ? annotated(widget, { 'kustomize.toolkit.fluxcd.io/substitute': 'disabled' })
        : widget,
      [`apps/${name}/base/kustomization.yaml`]: overlay({ resources: ['used.yaml'] }),
      [`apps/${name}/base/used.yaml`]: configMap('used', { a: 'b' }, 'apps'),
      [`apps/${name}/base/unused.yaml`]: configMap('unused', { a: 'b' }, 'apps'),
      [`apps/${name}/kustomization.yaml`]: own && overlay({ resources: ['web.yaml', '.dot/widget.yml'], ...own }),
    });
    return name;
  });
  const repository = createRepository(files);
  const { stdout, stderr } = await kubeplan(repository, ['build', '--no-cluster', ...names]);
  assert.equal(stderr, '');
  const built = parseYamlDocuments(stdout, 'kubeplan') as any[];
  const sorted = (objects: any[]) => objects.toSorted((a, b) => objectKey(a).localeCompare(objectKey(b)));

  for (const name of names) {
    const args = [
      'build',
      'kustomization',
      name,
      '--dry-run',
      `--path=apps/${name}`,
      `--kustomization-file=cluster/${name}.yaml`,
    ];
    const expected = parseYamlDocuments(await exec('flux', args, { cwd: repository.directory }), 'flux');
    const own = built.filter(({ metadata }) => metadata.labels['kustomize.toolkit.fluxcd.io/name'] === name);
    assert.deepEqual(sorted(own), sorted(expected), name);
  }
});
