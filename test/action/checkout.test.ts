import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { checkoutOf, eventOnMain, runAction } from '../support/action.ts';
import { Answer, fullName, jobToken, startGitHub } from '../support/github.ts';
import { actionsOf } from '../support/kubeplan.ts';
import { kustomization } from '../support/manifests.ts';
import { exec, scratchDirectory } from '../support/programs.ts';
import { useTools } from '../support/toolchain.ts';
import { bump, settings, shop } from './shop.ts';

const onlyTheBump = ['update Deployment shop/web'];

/** The base has moved on since the branch left it, and since the payload's base.sha. */
async function staleBranch(commitsBehind = 1) {
  const github = await startGitHub(shop);
  github.push(bump('1.0.1'));
  for (let count = 1; count < commitsBehind; count++) github.repository.git('commit', '--allow-empty', '-m', 'Other');
  const base = github.repository.commit(settings('changed on main'));
  return { github, base, head: github.push(bump('1.1.0')) };
}

function snapshot(directory: string) {
  return readdirSync(directory, { recursive: true, encoding: 'utf8' }).map((name) => {
    const stats = statSync(join(directory, name));
    return [name, stats.isFile() && readFileSync(join(directory, name), 'base64')];
  });
}

for (const [name, ref, flags, fetches] of [
  ['no checkout', undefined, [], 1],
  ['a shallow checkout', 'refs/pull/1/merge', ['--depth=1'], 1],
  ['a checkout of the head', 'refs/pull/1/head', ['--depth=1'], 1],
  ['a filtered checkout', 'refs/pull/1/merge', ['--depth=2', '--filter=blob:none'], 1],
  ['a checkout with the parents', 'refs/pull/1/merge', ['--depth=2'], 0],
] as const) {
  test(`plans the merge of a stale branch after ${name}, and leaves the workspace alone`, async () => {
    const { github, base, head } = await staleBranch();
    const workspace = ref ? await checkoutOf(github, ref, [...flags]) : scratchDirectory();
    const before = snapshot(workspace);
    github.requests.length = 0;
    const { plan, code, log } = await runAction(github, { workspace });
    assert.equal(code, 0, log);
    assert.deepEqual([plan.base, plan.head, actionsOf(plan)], [base, head, onlyTheBump]);
    assert.equal(github.requests.filter((request) => request === 'git').length, fetches);
    assert.deepEqual(snapshot(workspace), before);
  });
}

test('merges for itself on pull_request_target, however far back the branch began', async () => {
  const { github, base } = await staleBranch(40);
  const workspace = await checkoutOf(github, 'refs/heads/main');
  const trigger = eventOnMain(github, 'pull_request_target', { pull_request: github.pull });
  const { plan } = await runAction(github, { ...trigger, workspace });
  assert.deepEqual([plan.base, actionsOf(plan)], [base, onlyTheBump]);
});

test('merges for itself when the test merge is gone', async () => {
  const { github } = await staleBranch();
  assert.deepEqual(actionsOf((await runAction(github, { commit: 'a'.repeat(40) })).plan), onlyTheBump);
});

test('reports a conflict, and not the test merge of an earlier head', async () => {
  const github = await startGitHub(shop);
  github.push(bump('1.1.0'));
  await runAction(github);
  github.repository.commit(bump('1.2.0'));
  github.push(bump('1.3.0'));
  const { code, outputs } = await runAction(github);
  assert.deepEqual([code, outputs.gate, outputs['has-changes']], [1, 'blocked', 'true']);
  assert.equal(github.comments.length, 1);
  assert.match(github.comments[0].body, /conflicts with its base in shop\/web\.yaml/);
  assert.doesNotMatch(github.comments[0].body, /1\.1\.0/);
  assert.equal(github.statuses.at(-1).state, 'error');
});

test('a push is compared with what came before it, and a new branch with the default one', async () => {
  const { github, base, head } = await staleBranch();
  const before = github.repository.git('rev-parse', 'main~1');
  const pushed = await runAction(github, eventOnMain(github, 'push', { before, after: base }));
  assert.deepEqual(actionsOf(pushed.plan), ['update ConfigMap shop/settings']);

  const env = { GITHUB_REF: 'refs/heads/change' };
  for (const before of ['0'.repeat(40), 'b'.repeat(40)]) {
    const { plan } = await runAction(github, { event: 'push', payload: { before, after: head }, commit: head, env });
    assert.deepEqual(actionsOf(plan), onlyTheBump);
  }
  const lost = await runAction(github, eventOnMain(github, 'push', { before: 'b'.repeat(40), after: base }));
  assert.match(lost.summary, /no commit from before this push/);
  assert.deepEqual([lost.code, github.comments, github.statuses], [1, [], []]);
});

test('finds the pull request of a workflow_run by its head commit', async () => {
  const { github, head } = await staleBranch();
  const run = (head_sha: string) => {
    const workflow_run = { head_sha, head_branch: 'change', head_repository: { full_name: fullName } };
    return runAction(github, eventOnMain(github, 'workflow_run', { workflow_run }));
  };
  assert.match((await run('c'.repeat(40))).log, /Nothing to plan/);
  assert.deepEqual(actionsOf((await run(head)).plan), onlyTheBump);
  assert.deepEqual([github.comments.length, github.statuses.map(({ sha }) => sha)], [1, [head]]);
});

test('the token is in no argv, and reaches this repository alone', async () => {
  const github = await startGitHub(shop);
  github.repository.git('tag', 'v1');
  const based = (name: string) => kustomization({ resources: [`${github.url}/${name}.git//shop?ref=v1`] });
  github.push({ 'copy/kustomization.yaml': based(fullName), 'other/kustomization.yaml': based('acme/other') });
  useTools(['core']);
  const bin = scratchDirectory();
  const realGit = (await exec('sh', ['-c', 'command -v git'])).trim();
  writeFileSync(join(bin, 'git'), `#!/bin/sh\necho "$@" >>${bin}/argv\nexec ${realGit} "$@"\n`, { mode: 0o755 });
  const { plan } = await runAction(github, { env: { PATH: bin + delimiter + process.env.PATH } });
  const statuses = Object.fromEntries(plan.units.map(({ path, status }) => [path, status]));
  assert.deepEqual(statuses, { copy: 'ok', other: 'failed' });
  const argv = readFileSync(join(bin, 'argv'), 'utf8');
  assert.match(argv, /^fetch /m);
  assert.ok(!argv.includes(jobToken) && !argv.includes(btoa(`x-access-token:${jobToken}`)));
});

test('a fetch is tried again after a server error, and never follows a redirect', async () => {
  const { github } = await staleBranch();
  let failures = 1;
  github.intercept.git = () => failures-- > 0 && new Answer(502);
  assert.deepEqual(actionsOf((await runAction(github)).plan), onlyTheBump);

  const location = `${github.url}/moved/elsewhere.git/info/refs?service=git-upload-pack`;
  github.intercept.git = () => new Answer(302, '', { location });
  assert.match((await runAction(github)).summary, /could not be fetched/);
});
