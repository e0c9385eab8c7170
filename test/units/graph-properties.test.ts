// KUBEPLAN_SEED and KUBEPLAN_RUNS try other repositories than the usual ones.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { parseYamlDocuments } from '../../src/manifest/yaml.ts';
import { serveCharts } from '../support/chart-server.ts';
import { fluxBootstrap, fluxKustomization } from '../support/gitops.ts';
import { actionsOf, kubeplan, planOf } from '../support/kubeplan.ts';
import { configMap } from '../support/manifests.ts';
import { exec, scratchDirectory } from '../support/programs.ts';
import { createRepository } from '../support/repository.ts';
import { toolDirectory, useTools } from '../support/toolchain.ts';
import { chart, generatedRepositories, release } from './generated-repositories.ts';

useTools();

/** A PATH on which each run of kustomize is late by a time that follows from its arguments and the salt. */
function withDelays(salt: number) {
  const directory = scratchDirectory();
  const script = `#!/bin/sh
PATH=/usr/bin:/bin
sleep "0.$(echo "${salt} $*" | cksum | cut -c3 | tr 0-9 0011223344)"
exec ${join(toolDirectory('core'), 'kustomize')} "$@"
`;
  writeFileSync(join(directory, 'kustomize'), script, { mode: 0o755 });
  return { PATH: directory + delimiter + process.env.PATH };
}

const charts = await serveCharts([
  { name: 'still', version: '1.0.0', files: { 'templates/map.yaml': JSON.stringify(configMap('still')) } },
]);
const repositories = generatedRepositories(
  Number(process.env.KUBEPLAN_SEED ?? 11),
  Number(process.env.KUBEPLAN_RUNS ?? 7),
  charts.url,
);

for (const [index, { title, files, edit, holders, reached }] of repositories.entries()) {
  test(`the plan is the same when all is rendered, when warm and when renders are late: ${title}`, async () => {
    const repository = createRepository(files);
    for (const { name, declaration, unit } of holders) {
      const [path, file] = [name, declaration].map((one) => join(repository.directory, one));
      const args = ['build', 'kustomization', name, '--dry-run', '--path', path, '--kustomization-file', file];
      const [built]: any[] = parseYamlDocuments(await exec('flux', args), 'flux build');
      assert.deepEqual([built.apiVersion, built.spec], [unit.apiVersion, unit.spec], `Flux builds ${name} otherwise`);
    }
    const plan = async (args: string[], env = {}) => ({ ...(await planOf(repository, args, env)), tools: undefined });
    const cache = `--cache-dir=${scratchDirectory()}`;
    repository.write({ 'group/map.yaml': configMap('group', { other: 'edit' }, 'flux-system') });
    await plan([cache]);
    repository.git('checkout', '.');
    repository.write(edit);

    const complete = await plan(['--no-cache', '--render-all']);
    assert.notEqual(complete.exitCode, 2);
    const affected = complete.units.filter(({ change }) => change).map(({ name }) => name);
    for (const name of reached) assert.ok(affected.includes(name), `${name} is not among ${affected.join(', ')}`);
    assert.deepEqual(await plan(['--no-cache'], withDelays(index)), complete);
    assert.deepEqual(await plan([cache]), complete);
  });
}

test('an edit to one release builds no other', async () => {
  const names = [...'abcdefgh'].map((letter) => `app-${letter}`);
  const leaf = (name: string, size: string) => ({
    [`apps/${name}/release.yaml`]: release(name, 'shared', { values: { size } }),
  });
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    ...chart('shared'),
    'cluster/apps.yaml': names.map((name) => fluxKustomization(name, `apps/${name}`)),
    ...Object.assign({}, ...names.map((name) => leaf(name, 'small'))),
  });
  repository.write(leaf('app-c', 'large'));
  const { stdout, stderr } = await kubeplan(repository, ['--no-cache', '--verbose', '--format=json']);
  assert.deepEqual(actionsOf(JSON.parse(stdout)), [
    'update ConfigMap flux-system/app-c-out',
    'update HelmRelease flux-system/app-c',
  ]);
  assert.deepEqual([...new Set(stderr.match(/(?<=Rendering .*)app-\w/g))], ['app-c']);
});
