import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { limits } from '../../src/runtime/limits.ts';
import { withWorkspace } from '../../src/runtime/workspace.ts';
import { chartAt } from '../flux/fixtures.ts';
import { serve } from '../support/chart-server.ts';
import { argoApplication } from '../support/gitops.ts';
import { actionsOf, planOf } from '../support/kubeplan.ts';
import { configMap, kustomization } from '../support/manifests.ts';
import { createRepository, Link, type Files } from '../support/repository.ts';

const MiB = 2 ** 20;
const thing = (name: string) => `apiVersion: example.test/v1\nkind: Thing\nmetadata:\n  name: ${name}\n`;
const overlayOf = (...resources: string[]) => ({ 'app/kustomization.yaml': kustomization({ resources }) });
const times = <Item>(length: number, make: (index: number) => Item) => Array.from({ length }, (_, at) => make(at));
const padded = (text: string, bytes: number) => Buffer.concat([Buffer.from(text), Buffer.alloc(bytes, ' ')]);

/** A document whose aliases stand for 10^levels nodes. */
function aliased(name: string, levels: number) {
  const level = (at: number) => `  l${at}: &l${at} [${times(10, () => (at ? `*l${at - 1}` : 'x'))}]\n`;
  return `${thing(name)}spec:\n${times(levels, level).join('')}`;
}

const chart = (template: string): Files => ({
  ...chartAt('chart', { 'a.yaml': template }),
  'apps/app.yaml': argoApplication('app', { path: 'chart' }, 'shop'),
});

const zeros = gzipSync(Buffer.alloc(MiB));
const { url } = await serve((request, response) => {
  if (request.url === '/packed.yaml') {
    return void response.writeHead(200, { 'content-encoding': 'gzip' }).end(Buffer.concat(times(2000, () => zeros)));
  }
  const pour = () => response.write(Buffer.alloc(MiB, ' '), (error) => error || pour());
  pour();
});

function matrixOf(side: number) {
  const list = (key: string) => ({ list: { elements: times(side, (at) => ({ [key]: `${key}${at}` })) } });
  const { spec } = argoApplication('', { path: 'good' }, 'shop');
  return {
    ...argoApplication('many', {}, ''),
    kind: 'ApplicationSet',
    spec: {
      generators: [{ matrix: { generators: [list('a'), list('b')] } }],
      template: { metadata: { name: '{{a}}-{{b}}' }, spec },
    },
  };
}

const descendant = (suffix: string) =>
  JSON.stringify(
    argoApplication(
      `{{ printf "a%s" (print .Release.Name 0${suffix} | sha1sum | trunc 12) }}`,
      { path: 'chart' },
      'shop',
    ),
  ).replaceAll('\\"', '"');

const cases: Record<string, [() => Files, RegExp]> = {
  'a large manifest': [() => ({ 'app/a.yaml': padded(thing('a'), limits.fileBytes) }), /a\.yaml: .*limit of 64 MiB/],
  'a large JSON manifest': [
    () => ({ 'app/a.json': padded(JSON.stringify(configMap('a')), limits.fileBytes) }),
    /a\.json: .*limit of 64 MiB/,
  ],
  'a large file of an overlay': [
    () => ({ ...overlayOf('a.yaml'), 'app/a.yaml': padded(thing('a'), limits.fileBytes) }),
    /a\.yaml: .*limit of 64 MiB/,
  ],
  'links that multiply the files of a chart': [
    () => ({
      ...chart(thing('a')),
      'chart/big': padded('', 4 * MiB),
      ...Object.fromEntries(times(80, (at) => [`chart/link-${at}`, new Link('big')])),
    }),
    /limit of 256 MiB/,
  ],
  'a large render': [
    () => chart(`${thing('a')}{{ $line := repeat 1000000 "x" }}{{ range until 140 }}\n# {{ $line }}{{ end }}`),
    /limit of 128 MiB/,
  ],
  'an endless download': [() => overlayOf(`${url}/endless.yaml`), /limit of 256 MiB/],
  'a download that unpacks to gigabytes': [() => overlayOf(`${url}/packed.yaml`), /limit of 256 MiB/],
  'aliases in a directory': [() => ({ 'app/a.yaml': aliased('a', 9) }), /a\.yaml: YAML aliases .*limit/],
  'aliases in an overlay': [
    () => ({ ...overlayOf('a.yaml'), 'app/a.yaml': aliased('a', 6) }),
    /a\.yaml: YAML aliases .*limit/,
  ],
  'aliases spread over many documents': [
    () => ({ 'app/a.yaml': times(2000, (at) => aliased(`a${at}`, 4)).join('---\n') }),
    /a\.yaml: YAML aliases .*limit/,
  ],
  'deep YAML': [
    () => ({ 'app/a.yaml': `${thing('a')}spec: ${'['.repeat(100_000)}${']'.repeat(100_000)}\n` }),
    /a\.yaml:\d+: .*200/,
  ],
  'an Application that keeps declaring another': [() => chart(descendant('')), /32 levels/],
  'a matrix of a million Applications': [() => ({ 'apps/set.yaml': matrixOf(1000) }), /limit of 20000/],
  'a list of too many Applications': [
    () => {
      const set = matrixOf(1);
      set.spec.generators = [{ list: { elements: times(limits.units + 1, (at) => ({ a: 'a', b: `${at}` })) } }];
      return { 'apps/set.yaml': set };
    },
    /limit of 20000/,
  ],
};

for (const [name, [files, refusal]] of Object.entries(cases)) {
  test(`${name} is refused within 256 MiB of heap, and the rest is planned`, async () => {
    const repository = createRepository({ 'other/a.yaml': configMap('other') });
    repository.write({ 'other/a.yaml': configMap('other', { key: 'new' }), ...files() });
    const plan = await planOf(repository, ['--no-cluster'], { NODE_OPTIONS: '--max-old-space-size=256' });
    const failures = plan.units.flatMap(({ status, message }) => (status === 'failed' ? [message!] : []));
    assert.deepEqual([plan.exitCode, failures.length], [2, 1]);
    assert.match(failures[0], refusal);
    assert.ok(actionsOf(plan).includes('update ConfigMap other'));
  });
}

test('a program is ended at its limit of time or memory', async () => {
  await withWorkspace(async (workspace) => {
    const idle = ['--eval', 'globalThis.held = Buffer.alloc(2 ** 27, 1); setInterval(() => {}, 1000)'];
    await assert.rejects(workspace.run(process.execPath, idle, { timeoutSeconds: 0.2 }), /limit of 0.2 s/);
    if (process.platform !== 'linux') return;
    await assert.rejects(
      workspace.run(process.execPath, idle, { maxMemoryBytes: 64 * MiB }),
      /limit of 64 MiB of memory/,
    );
  });
});
