// Builds of branches for which the CI names no earlier tip.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bump, dropClaim, settings, shop } from '../action/shop.ts';
import { runAction } from '../support/action.ts';
import { runCi } from '../support/ci.ts';
import { Answer, fullName, jobToken, startGitHub, type LoopbackGitHub } from '../support/github.ts';
import { accessToken, projectPath, startGitLab } from '../support/gitlab.ts';
import { argoApplication } from '../support/gitops.ts';
import { actionsOf } from '../support/kubeplan.ts';
import { claim, configMap, kustomization } from '../support/manifests.ts';
import { scratchDirectory } from '../support/programs.ts';
import type { Files } from '../support/repository.ts';

/** One app tracks `main`, and the shop tracks `production`. */
async function start() {
  const github = await startGitHub(shop);
  const repoURL = `${github.url}/${fullName}`;
  github.repository.commit({
    'other/a.yaml': configMap('a'),
    'argocd/other.yaml': argoApplication('other', { repoURL, path: 'other' }, 'other'),
    'argocd/shop.yaml': argoApplication('shop', { repoURL, path: 'shop', targetRevision: 'production' }, 'shop'),
  });
  github.repository.git('branch', 'production');
  github.push(bump('1.1.0'));
  return github;
}

function pushTo({ repository }: LoopbackGitHub, branch: string, ...commits: Files[]) {
  repository.git('checkout', '--quiet', '-B', branch);
  const head = commits.map((files) => repository.commit(files)).at(-1)!;
  repository.git('checkout', '--quiet', 'main');
  return head;
}

function recordLastCommit({ pushes, repository }: LoopbackGitHub, branch: string) {
  const [before, after] = [`${branch}^`, branch].map((ref) => repository.git('rev-parse', `refs/heads/${ref}`));
  pushes.push({ branch, before, after: after! });
}

/** With no checkout. */
function build({ apiUrl, url }: LoopbackGitHub, branch: string, commit: string, args: string[] = [], more = {}) {
  const variables = { BUILDKITE_REPO: `${url}/${fullName}`, BUILDKITE_COMMIT: commit, BUILDKITE_BRANCH: branch };
  return runCi({
    args: ['--api-url', apiUrl, ...args],
    env: { KUBEPLAN_TOKEN: jobToken, BUILDKITE: 'true', ...variables, ...more },
  });
}

test('a branch that an app tracks is judged by its last push too', async () => {
  const github = await start();
  const commit = pushTo(github, 'production', dropClaim);
  assert.equal((await build(github, 'production', commit)).code, 3);
  const created = { event: 'push', commit, payload: { before: '0'.repeat(40), after: commit } };
  const { outputs } = await runAction(github, { ...created, env: { GITHUB_REF: 'refs/heads/production' } });
  assert.equal(outputs.gate, 'blocked');

  // Its merge into main would change nothing.
  github.repository.commit(dropClaim, 'The same on main');
  assert.equal((await build(github, 'production', commit)).code, 3);

  const undone = pushTo(github, 'prod', { 'other/data.yaml': claim('data') }, { 'other/data.yaml': null });
  recordLastCommit(github, 'prod');
  assert.equal((await build(github, 'prod', undone)).code, 3);
});

test("with no checkout, the server names a commit's parent", async () => {
  const github = await start();
  const commit = github.repository.commit({ ...dropClaim, 'other/a.yaml': configMap('a', { key: 'new' }) });
  github.repository.git('branch', '--force', 'production');
  assert.deepEqual(actionsOf((await build(github, 'main', commit)).plan()), ['update ConfigMap other/a']);
  assert.equal((await build(github, 'production', commit)).code, 3);
});

test('--base with a later commit of the default branch does not make a topic undo it', async () => {
  const github = await start();
  const topic = pushTo(github, 'topic', { 'other/b.yaml': configMap('b') });
  recordLastCommit(github, 'topic');
  const main = github.repository.commit({ 'other/data.yaml': claim('data') });
  const { code, plan } = await build(github, 'topic', topic, ['--base', main]);
  assert.deepEqual([code, actionsOf(plan())], [0, ['create ConfigMap other/b']]);
});

test('a failing status that the forge refuses is said to leave an earlier pass', async () => {
  const github = await startGitHub(shop);
  const head = github.push(dropClaim);
  github.intercept['repos/create-commit-status'] = () => new Answer(403);
  const { code, log } = await build(github, 'change', head);
  assert.equal(code, 3);
  assert.match(log, /may still show an earlier pass/);
});

test('the plan says which branches are tracked, however they are spelled', async () => {
  const github = await start();
  const source = { repoURL: `${github.url}/${fullName}`, path: 'shop', targetRevision: 'env/{{name}}' };
  const { apiVersion, metadata, spec } = argoApplication('shop', source, 'shop');
  const generators = [{ list: { elements: [{ name: 'live' }] } }];
  const template = { metadata: { name: 'shop-{{name}}' }, spec };
  github.repository.commit({
    'argocd/shop.yaml': { apiVersion, kind: 'ApplicationSet', metadata, spec: { generators, template } },
  });
  assert.equal((await build(github, 'env/live', pushTo(github, 'env/live', dropClaim))).code, 3);
});

test('a build of a tracked branch shows what the push deploys, though its merge changes something too', async () => {
  const github = await start();
  const commit = pushTo(github, 'production', { ...settings('new'), 'other/b.yaml': configMap('b') });
  assert.deepEqual(actionsOf((await build(github, 'production', commit)).plan()), ['update ConfigMap shop/settings']);
});

test("a tracked branch's open request does not hide its push, and can accept it", async () => {
  const github = await start();
  const commit = github.push(dropClaim);
  github.repository.git('branch', '--force', 'production', commit);
  github.pushes.push({ branch: 'production', before: github.repository.git('rev-parse', `${commit}^`), after: commit });
  github.pull.head.ref = 'production';
  const { code, plan } = await build(github, 'production', commit);
  assert.deepEqual([code, github.statuses.map(({ state }) => state)], [3, ['failure']]);
  assert.match(github.comments[0].body, /the plan of the last push/);

  const { id } = plan().findings.find(({ severity }: any) => severity === 'block');
  github.comment('maintainer', `/kubeplan accept ${id}`);
  assert.equal((await build(github, 'production', commit)).code, 0);
});

test("a build of a request's branch is judged by its push also where the CI names the request", async () => {
  const github = await start();
  const head = github.push(dropClaim);
  github.repository.git('branch', '--force', 'production', head);
  github.pull.head.ref = 'production';
  assert.equal((await build(github, 'production', head, [], { BUILDKITE_PULL_REQUEST: '1' })).code, 3);
  assert.equal((await build(github, 'production', head, ['--request=1'])).code, 3);
});

test('a standing request from the default branch does not hide a push to it', async () => {
  const github = await startGitHub(shop);
  github.repository.git('branch', 'release');
  github.push(bump('1.1.0'));
  github.repository.commit({ 'db/data.yaml': claim('db', 'db') });
  const sha = github.repository.commit({ 'db/data.yaml': null });
  Object.assign(github.pull.head, { sha, ref: 'main' });
  github.pull.base.ref = 'release';
  assert.equal((await build(github, 'main', sha, [], { BUILDKITE_PULL_REQUEST: '1' })).code, 3);
});

test("an unknown start blocks on a branch of rendered manifests that the default branch's app tracks", async () => {
  const github = await start();
  const { git, commit } = github.repository;
  git('branch', '--delete', 'production');
  git('checkout', '--quiet', '--orphan', 'production');
  commit({ argocd: null });
  const { code, plan } = await build(github, 'production', commit(bump('3')));
  assert.deepEqual([code, plan().notes[0].code], [3, 'push-unchecked']);
});

test("shards of a tracked branch's push are joined if it passes, and the join says so if it blocks", async () => {
  const github = await start();
  async function joined(change: Files) {
    const before = pushTo(github, 'production', { 'shop/more.md': 'More.\n' });
    github.repository.git('checkout', '--quiet', 'production');
    const head = pushTo(github, 'production', change);
    github.pushes.push({ branch: 'production', before, after: head });
    const files = [];
    for (const shard of ['1/2', '2/2']) {
      const file = join(scratchDirectory(), 'plan.json');
      writeFileSync(file, JSON.stringify((await build(github, 'production', head, ['--shard', shard])).plan()));
      files.push(file);
    }
    return build(github, 'production', head, ['--plans', ...files]);
  }
  const harmless = await joined(bump('3'));
  assert.equal(harmless.code, 0, harmless.log);
  const { code, log } = await joined(dropClaim);
  assert.equal(code, 2, log);
  assert.match(log, /plan of the branch's last push/);
});

test('the last push must pass on a branch that is tracked through a mirror', async () => {
  const github = await start();
  const source = { repoURL: 'http://127.0.0.1:9/mirror/gitops.git', path: 'db', targetRevision: 'live' };
  github.repository.commit({
    'argocd/db.yaml': argoApplication('db', source, 'db'),
    'db/settings.yaml': configMap('db'),
  });
  const head = pushTo(github, 'live', { 'db/data.yaml': claim('db', 'db') }, { 'db/data.yaml': null });
  github.pushes.push({ branch: 'live', before: github.repository.git('rev-parse', `${head}^`), after: head });
  const { code, log } = await build(github, 'live', head);
  assert.equal(code, 3, log);
});

test('an unknown start blocks on any branch, unless the forge shows that the push created it', async () => {
  const github = await startGitHub(shop);
  github.push(bump('1.1.0'));
  const { git, commit } = github.repository;
  const [earlier, head] = [commit(bump('2')), commit({ 'README.md': 'More.\n' })];
  github.pushes.push(
    { branch: 'created', after: head },
    { branch: 'remade', after: earlier },
    { branch: 'remade', before: earlier, after: '0'.repeat(40) },
    { branch: 'remade', after: head },
  );
  for (const [branch, code] of Object.entries({ unrecorded: 3, created: 0, remade: 3 })) {
    git('branch', branch);
    assert.equal((await build(github, branch, head)).code, code, branch);
  }
});

test('a branch with commits of its own and no request passes only if its push is known', async () => {
  const github = await startGitHub(shop);
  github.push(bump('1.1.0'));
  const head = pushTo(github, 'live', bump('2'));
  assert.equal((await build(github, 'live', head)).code, 3);
  github.pushes.push({ branch: 'live', after: head });
  assert.equal((await build(github, 'live', head)).code, 0);
});

test("GitLab's zeros show a new branch only in the pipeline of a push", async () => {
  const gitlab = await startGitLab(shop);
  const head = gitlab.repository.commit({ 'README.md': 'More.\n' });
  gitlab.repository.git('branch', 'live');
  const env = {
    ...{ GITLAB_CI: 'true', KUBEPLAN_TOKEN: accessToken, CI_API_V4_URL: gitlab.apiUrl, CI_PROJECT_PATH: projectPath },
    ...{ CI_COMMIT_BRANCH: 'live', CI_COMMIT_SHA: head, CI_COMMIT_BEFORE_SHA: '0'.repeat(40) },
  };
  for (const [CI_PIPELINE_SOURCE, code] of Object.entries({ push: 0, web: 3 })) {
    assert.equal((await runCi({ env: { ...env, CI_PIPELINE_SOURCE } })).code, code, CI_PIPELINE_SOURCE);
  }
});

test("a request's last push must pass where any file has its branch's whole name", async () => {
  const github = await start();
  const source = { repoURL: 'http://127.0.0.1:9/other.git', path: 'config/default', targetRevision: 'stable' };
  const mirrored = { repoURL: 'http://127.0.0.1:9/mirror/deploy.git', path: 'shop', targetRevision: 'live' };
  github.repository.commit({
    'argocd/more.yaml': [argoApplication('upstream', source, 'up'), argoApplication('mirrored', mirrored, 'shop')],
    'eu/kustomization.yaml': kustomization({ resources: [`${github.url}/${fullName}.git//shop?ref=europe`] }),
  });
  for (const [branch, code] of Object.entries({ live: 3, europe: 3, stable: 3, euro: 0 })) {
    const head = pushTo(github, branch, { 'db/data.yaml': claim('db', 'db') }, { 'db/data.yaml': null });
    recordLastCommit(github, branch);
    Object.assign(github.pull.head, { ref: branch, sha: head });
    assert.equal((await build(github, branch, head)).code, code, branch);
  }
});
