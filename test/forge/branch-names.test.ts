// Builds whose branch, commit or request the CI names in a way of its own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bump, dropClaim, shop } from '../action/shop.ts';
import { runAction } from '../support/action.ts';
import { runCi, shallowClone } from '../support/ci.ts';
import { fullName, jobToken, startGitHub, type LoopbackGitHub } from '../support/github.ts';
import { accessToken, projectPath, startGitLab } from '../support/gitlab.ts';
import { actionsOf } from '../support/kubeplan.ts';
import { claim, configMap } from '../support/manifests.ts';
import { exec } from '../support/programs.ts';
import type { Files, Repository } from '../support/repository.ts';

const build = ({ apiUrl }: LoopbackGitHub, env: Record<string, string>, cwd?: string) =>
  runCi({ cwd, args: ['--api-url', apiUrl, '--repository', fullName], env: { KUBEPLAN_TOKEN: jobToken, ...env } });

const statusesOf = ({ statuses }: LoopbackGitHub) => statuses.map(({ sha, state }) => [sha, state]);

const buildkite = (branch: string, commit: string) => ({
  BUILDKITE: 'true',
  BUILDKITE_BRANCH: branch,
  BUILDKITE_COMMIT: commit,
});

function pushOrphan({ git, commit }: Repository, branch: string, ...commits: Files[]) {
  git('checkout', '--quiet', '--orphan', branch);
  git('rm', '--quiet', '-rf', '.');
  const ids = commits.map((files) => commit(files));
  git('checkout', '--quiet', 'main');
  return ids;
}

test("a branch's request is found whatever the remote or a tag is called, and on a Jenkins with no address", async () => {
  const github = await startGitHub(shop);
  const head = github.push(dropClaim);
  github.repository.git('branch', 'change', head);
  const cwd = await shallowClone(github.repository, head);
  await exec('git', ['remote', 'add', 'upstream', `${github.url}/${fullName}`], { cwd });
  await build(github, { JENKINS_HOME: '/var/lib/jenkins', GIT_BRANCH: 'upstream/change', GIT_COMMIT: head }, cwd);
  assert.deepEqual(statusesOf(github), [[head, 'failure']]);

  await exec('git', ['checkout', '--quiet', '-b', 'change'], { cwd });
  await exec('git', ['tag', 'change'], { cwd });
  await build(github, {}, cwd);
  assert.equal(github.statuses.length, 2);
});

test("Buildkite's test merge stands for the head, and its name for a fork's branch is no refspec", async () => {
  const github = await startGitHub(shop);
  const head = github.push(bump('1.1.0'), { fork: true });
  const ofMerge = { BUILDKITE_PULL_REQUEST: '1', BUILDKITE_PULL_REQUEST_USING_MERGE_REFSPEC: 'true' };
  const cwd = await shallowClone(github.repository, github.testMerge);
  for (const commit of [github.testMerge, head]) {
    await build(github, { ...buildkite('outsider:change', commit), ...ofMerge }, cwd);
    assert.deepEqual(statusesOf(github), [[head, 'success']]);
    github.statuses.length = 0;
  }
  assert.equal((await build(github, buildkite('outsider:change', head))).code, 0);
});

test("CircleCI's request from a fork's branch of the same name does not stand for the push", async () => {
  const github = await startGitHub(shop);
  const head = github.push(bump('1.1.0'), { fork: true });
  github.pull.head.ref = 'main';
  const circle = { CIRCLECI: 'true', CIRCLE_PULL_REQUEST: `${github.url}/${fullName}/pull/1` };
  const pushed = github.repository.commit(dropClaim);
  assert.equal((await build(github, { ...circle, CIRCLE_BRANCH: 'main', CIRCLE_SHA1: pushed })).code, 3);
  await build(github, { ...circle, CIRCLE_BRANCH: 'pull/1/head', CIRCLE_SHA1: head });
  assert.deepEqual(statusesOf(github), [[head, 'success']]);
});

test('a branch with a history of its own is judged by its push, where no request can merge it', async () => {
  const commits = [
    { 'out/a.yaml': configMap('a'), 'out/data.yaml': claim('data') },
    { 'out/a.yaml': configMap('a', { key: 'new' }) },
    { 'out/data.yaml': null },
  ];
  const github = await startGitHub(shop);
  github.push(bump('1.1.0'));
  const [first, harmless, harmful] = pushOrphan(github.repository, 'env/prod', ...commits);
  github.pushes.push({ branch: 'env/prod', before: first, after: harmless! });
  const { code, plan } = await build(github, buildkite('env/prod', harmless));
  assert.deepEqual([code, plan().base, actionsOf(plan()).length], [0, first, 1]);
  assert.equal((await build(github, buildkite('env/prod', harmful))).code, 3);
  assert.equal((await build(github, buildkite('elsewhere', harmless))).code, 2);

  const gitlab = await startGitLab(shop);
  const [, commit] = pushOrphan(gitlab.repository, 'env/prod', ...commits);
  const args = ['--api-url', gitlab.apiUrl, '--repository', projectPath];
  assert.equal((await runCi({ args, env: { KUBEPLAN_TOKEN: accessToken, ...buildkite('env/prod', commit) } })).code, 2);
});

test('a tag is judged by its commit, though the CI names its object or its earlier one is gone', async () => {
  const github = await startGitHub(shop);
  github.push(bump('1.1.0'));
  const commit = github.repository.commit(dropClaim);
  github.repository.git('tag', '--annotate', '--message=Release', 'live');
  const after = github.repository.git('rev-parse', 'live');
  const { code, plan } = await build(github, { CI: 'woodpecker', CI_COMMIT_TAG: 'live', CI_COMMIT_SHA: after });
  assert.deepEqual([code, plan().head], [3, commit]);

  const gateOf = async (before: string, GITHUB_REF: string) =>
    (await runAction(github, { event: 'push', commit, payload: { before, after }, env: { GITHUB_REF } })).outputs.gate;
  assert.equal(await gateOf('a'.repeat(40), 'refs/tags/live'), 'blocked');
  assert.equal(await gateOf('0'.repeat(40), 'refs/tags/live'), 'blocked');
  assert.equal(await gateOf('0'.repeat(40), 'refs/heads/topic'), 'passed');
});

test('a token with a line break is named as the mistake, and not shown', async () => {
  const { code, log } = await build(await startGitHub(shop), { KUBEPLAN_TOKEN: `${jobToken}\nmore` });
  assert.deepEqual([code, log.includes(jobToken)], [2, false]);
  assert.match(log, /KUBEPLAN_TOKEN holds a line break/);
});

test("a merge of the CI's own, in a checkout that git does not open, names the checkout", async () => {
  const github = await startGitHub(shop);
  github.push(bump('1.1.0'));
  const { code, log } = await build(github, { JENKINS_HOME: '/jenkins', CHANGE_ID: '1', GIT_COMMIT: 'a'.repeat(40) });
  assert.equal(code, 2);
  assert.match(log, /safe\.directory/);
});

test("a request is found by its branch's whole ref, and from GitLab's pipeline for an external pull request", async () => {
  const github = await startGitHub(shop);
  const head = github.push(dropClaim);
  github.repository.git('branch', 'change', head);
  await build(github, buildkite('refs/heads/change', head));
  assert.deepEqual(statusesOf(github), [[head, 'failure']]);

  const external = (CI_EXTERNAL_PULL_REQUEST_TARGET_REPOSITORY: string) =>
    runCi({
      args: ['--forge=github', '--api-url', github.apiUrl, '--repository', fullName],
      env: {
        ...{ KUBEPLAN_TOKEN: jobToken, GITLAB_CI: 'true', CI_PROJECT_PATH: 'mirrors/gitops', CI_COMMIT_SHA: head },
        ...{ CI_JOB_URL: 'https://git.example.test/1', CI_EXTERNAL_PULL_REQUEST_IID: '1' },
        CI_EXTERNAL_PULL_REQUEST_TARGET_REPOSITORY,
      },
    });
  assert.deepEqual([(await external(fullName)).code, (await external('acme/other')).code], [3, 2]);
  assert.equal(github.statuses.length, 2);
});
