import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { argoApplication } from '../support/gitops.ts';
import { actionsOf, kubeplan, planOf } from '../support/kubeplan.ts';
import { configMap, kustomization } from '../support/manifests.ts';
import { exec, scratchDirectory } from '../support/programs.ts';
import { createRepository, type Files } from '../support/repository.ts';

const files = { 'web/map.yaml': configMap('web'), 'db/map.yaml': configMap('db') };
const edit = { 'web/map.yaml': configMap('web', { key: 'edited' }) };
const planned = async (repository: { directory: string }) => actionsOf(await planOf(repository));

test('a linked worktree with a detached HEAD is planned from any of its directories', async () => {
  const repository = createRepository(files);
  repository.git('switch', '--create', 'topic');
  const worktree = scratchDirectory();
  repository.git('worktree', 'add', '--detach', worktree, repository.commit(edit));
  assert.deepEqual(await planned({ directory: join(worktree, 'db') }), ['update ConfigMap web']);
});

test('a sparse checkout deletes nothing, and a new file outside it counts', async () => {
  const repository = createRepository(files);
  repository.git('sparse-checkout', 'set', 'web');
  repository.write({ ...edit, 'new/map.yaml': configMap('new') });
  assert.deepEqual(await planned(repository), ['create ConfigMap new', 'update ConfigMap web']);
});

test('a nested repository with no commit is passed over', async () => {
  const repository = createRepository(files);
  repository.write({ ...edit, 'in*ner/map.yaml': configMap('inner') });
  repository.git('init', 'in*ner');
  assert.deepEqual(await planned(repository), ['update ConfigMap web']);
});

test('a resolved merge can be planned before it is committed', async () => {
  const repository = createRepository(files);
  repository.git('branch', 'topic');
  repository.commit({ 'web/map.yaml': configMap('web', { key: 'theirs' }) });
  repository.git('switch', 'topic');
  repository.commit(edit);
  assert.throws(() => repository.git('merge', 'main'));
  assert.match((await kubeplan(repository)).stdout, /invalid YAML/);
  repository.write(edit);
  assert.deepEqual(await planned(repository), ['update ConfigMap web']);
});

test('commits on main that are not pushed are the change, also where origin has no HEAD', async () => {
  const repository = createRepository(files);
  repository.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
  repository.commit(edit);
  assert.deepEqual(await planned(repository), ['update ConfigMap web']);
});

test('a repository with no commit says what to do', async () => {
  const repository = createRepository(files);
  repository.git('update-ref', '-d', 'refs/heads/main');
  assert.match((await kubeplan(repository)).stderr, /has no commit.*kubeplan build/);
  assert.match((await kubeplan(repository, ['build'])).stdout, /name: web/);
});

test('a shallow clone of one branch names the command that mends it', async () => {
  const origin = createRepository(files);
  origin.git('switch', '--create', 'topic');
  origin.commit(edit);
  const directory = scratchDirectory();
  origin.git('clone', '--depth=1', `file://${origin.directory}`, directory);
  origin.git('switch', 'main');
  await exec('git', ['remote', 'set-head', 'origin', '--delete'], { cwd: directory });
  const [, command] = /`git (fetch .*?)`/.exec((await kubeplan({ directory })).stderr) ?? [];
  await exec('git', command!.split(' '), { cwd: directory });
  assert.deepEqual(await planned({ directory }), ['update ConfigMap web']);
});

test('a partial clone fetches its missing files in one request', async () => {
  const many = Object.fromEntries([...Array(12).keys()].map((at) => [`many/${at}.yaml`, configMap(`map-${at}`)]));
  const origin = createRepository({ ...files, ...many });
  origin.git('config', 'uploadpack.allowFilter', 'true');
  origin.git('switch', '--create', 'topic');
  origin.commit(edit);
  origin.git('switch', 'main');
  const [directory, requests] = [scratchDirectory(), join(scratchDirectory(), 'requests')];
  origin.git('clone', '--filter=blob:none', '--sparse', `file://${origin.directory}`, directory);
  origin.git('-C', directory, 'sparse-checkout', 'set', 'web');
  origin.git('-C', directory, 'config', 'remote.origin.uploadpack', `echo >>${requests}; git-upload-pack`);
  assert.deepEqual(actionsOf(await planOf({ directory }, ['--head=origin/topic'])), ['update ConfigMap web']);
  assert.equal(readFileSync(requests, 'utf8'), '\n');
});

test('a file that git cannot search is an error, since it may declare a unit', async () => {
  const repository = createRepository({ ...files, 'app.yaml': argoApplication('web', { path: 'web' }, 'shop') });
  repository.git('switch', '--create', 'topic');
  repository.commit(edit);
  const blob = repository.git('rev-parse', 'HEAD:app.yaml');
  rmSync(join(repository.directory, '.git/objects', blob.slice(0, 2), blob.slice(2)));
  const { code, stderr } = await kubeplan(repository, ['--head=topic']);
  assert.equal(code, 2);
  assert.match(stderr, /unable to read/);
});

const submoduleUsers: [name: string, Files, exitCode: number][] = [
  ['an overlay', { 'shop/kustomization.yaml': kustomization({ resources: ['../vendor/parts/base'] }) }, 2],
  ['an Application', { 'app.yaml': argoApplication('shop', { path: 'vendor/parts' }, 'shop') }, 2],
  [
    'a directory above',
    { 'app.yaml': argoApplication('all', { path: 'vendor', directory: { recurse: true } }, 'a') },
    2,
  ],
  ['a chart', { 'vendor/Chart.yaml': { apiVersion: 'v2', name: 'shop', version: '1.0.0' } }, 2],
  ['no manifest', {}, 0],
];
for (const [name, extra, exitCode] of submoduleUsers) {
  test(`moving a submodule that ${name} uses exits with ${exitCode}`, async () => {
    const repository = createRepository({ ...files, ...extra });
    const pointAt = (digit: string) => {
      repository.git('update-index', '--add', '--cacheinfo', `160000,${digit.repeat(40)},vendor/parts`);
      repository.git('commit', '--message', 'Move');
    };
    pointAt('1');
    repository.git('switch', '--create', 'topic');
    pointAt('2');
    assert.equal((await planOf(repository, ['--head=topic'])).exitCode, exitCode);
  });
}

test('a source that is pinned to a commit of this repository is read from the clone', async () => {
  const url = 'http://127.0.0.1:1/acme/gitops.git';
  const repository = createRepository(files, { url });
  const pinnedTo = (targetRevision: string) => ({
    'app.yaml': argoApplication('web', { repoURL: url, path: 'web', targetRevision }, 'shop'),
  });
  const [first, second] = [repository.git('rev-parse', 'HEAD'), repository.commit(edit)];
  repository.commit(pinnedTo(first));
  repository.write(pinnedTo(second));
  assert.ok((await planned(repository)).includes('update ConfigMap shop/web'));
});
