// What a push is compared with, where the CI names no earlier tip or the options name a poor one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pushesTo } from '../../src/forge/gitea/pushes.ts';
import { bump, dropClaim, shop } from '../action/shop.ts';
import { runAction } from '../support/action.ts';
import { runCi } from '../support/ci.ts';
import { startGitea } from '../support/gitea.ts';
import { Answer, fullName, jobToken, startGitHub, type LoopbackGitHub } from '../support/github.ts';
import { accessToken, projectPath, startGitLab } from '../support/gitlab.ts';
import { argoApplication } from '../support/gitops.ts';
import { claim, configMap, kustomization } from '../support/manifests.ts';
import { waitFor } from '../support/programs.ts';
import { createRepository, type Files } from '../support/repository.ts';

const readme = { 'README.md': 'More.\n' };
const circle = (CIRCLE_BRANCH: string, CIRCLE_SHA1: string) => ({ CIRCLECI: 'true', CIRCLE_BRANCH, CIRCLE_SHA1 });
const notesOf = ({ notes = [] }: { notes?: { code: string }[] }) => notes.map(({ code }) => code);

const build = ({ apiUrl }: LoopbackGitHub, env: object, ...args: string[]) =>
  runCi({ args: ['--api-url', apiUrl, '--repository', fullName, ...args], env: { KUBEPLAN_TOKEN: jobToken, ...env } });

/** The last commit of the push changes nothing that is deployed. */
async function pushOfTwo(branch = 'main') {
  const github = await startGitHub(shop);
  const { git, commit } = github.repository;
  github.push(bump('2'));
  const source = { repoURL: `${github.url}/${fullName}`, path: 'shop', targetRevision: branch };
  const before = commit({
    'other/a.yaml': configMap('a'),
    'argocd/other.yaml': argoApplication('other', { repoURL: source.repoURL, path: 'other' }, 'other'),
    'argocd/shop.yaml': argoApplication('shop', source, 'shop'),
  });
  git('checkout', '--quiet', '-B', branch);
  const [loss, head] = [commit(dropClaim), commit(readme)];
  return { github, before, loss, head };
}

test("GitHub's record gives the start of a push, also for a tag and after later pushes", async () => {
  const { github, before, head } = await pushOfTwo();
  const later = github.repository.commit(bump('3'));
  github.pushes.push({ branch: 'main', before, after: head }, { branch: 'main', before: head, after: later });
  for (const [env, notes] of [
    [circle('main', head), []],
    [{ ...circle('', head), CIRCLE_TAG: 'v1' }, ['push-start-unknown']],
  ]) {
    const { code, log, plan } = await build(github, env);
    assert.deepEqual([code, plan().base, notesOf(plan())], [3, before, notes], log);
  }
  assert.deepEqual(github.violations, []);
});

test('with no usable record, the last commit is planned and the rest of the push is unchecked', async () => {
  const { github, loss, head } = await pushOfTwo();
  async function check() {
    const { code, stdout, plan } = await build(github, circle('main', head));
    assert.deepEqual([code, plan().base, notesOf(plan())], [3, loss, ['push-unchecked']], stdout);
    assert.match(stdout, /Only the last commit was planned/);
    assert.doesNotMatch(stdout, /No changes/);
  }
  github.pushes.push({ branch: 'main', after: head });
  await check();
  github.pushes.push({ branch: 'main', before: 'a'.repeat(40), after: head });
  await check();
  github.intercept['repos/list-activities'] = () => new Answer(403);
  await check();
});

test("a tracked branch's whole push is judged, or else is unchecked", async () => {
  const { github, before, head } = await pushOfTwo('production');
  const unrecorded = await build(github, circle('production', head));
  assert.deepEqual([unrecorded.code, notesOf(unrecorded.plan())], [3, ['push-unchecked']]);
  github.pushes.push({ branch: 'production', before, after: head });
  const { code, plan } = await build(github, circle('production', head));
  assert.deepEqual([code, plan().base], [3, before]);
});

test('the record shows whether Jenkins skipped a push', async () => {
  const github = await startGitHub(shop);
  github.push(bump('2'));
  const { git, commit } = github.repository;
  const built = git('rev-parse', 'main');
  const [skipped, undone] = [commit({ 'logs/data.yaml': claim('logs') }), commit({ 'logs/data.yaml': null })];
  const head = commit(readme);
  const jenkins = { JENKINS_HOME: '/jenkins', BRANCH_NAME: 'main', GIT_PREVIOUS_COMMIT: built };
  github.pushes.push(
    { branch: 'main', before: built, after: undone },
    { branch: 'main', before: skipped, after: head },
  );
  assert.equal((await build(github, { ...jenkins, GIT_COMMIT: undone })).code, 0);
  assert.equal((await build(github, { ...jenkins, GIT_COMMIT: head })).code, 3);
});

test("GitLab's events give the start of the push that a manual pipeline builds, behind other branches' pushes", async () => {
  const gitlab = await startGitLab(shop);
  const { git, commit } = gitlab.repository;
  const [before, loss, head] = [git('rev-parse', 'main'), commit(dropClaim), commit(readme)];
  gitlab.pushes.push({ branch: 'main', before, after: head });
  for (let count = 0; count < 120; count++) gitlab.pushes.push({ branch: `b${count}`, before: loss, after: head });
  const env = {
    ...{ GITLAB_CI: 'true', KUBEPLAN_TOKEN: accessToken, CI_API_V4_URL: gitlab.apiUrl, CI_PROJECT_PATH: projectPath },
    ...{ CI_COMMIT_BRANCH: 'main', CI_COMMIT_SHA: head, CI_COMMIT_BEFORE_SHA: '0'.repeat(40) },
  };
  const { code, log, plan } = await runCi({ env });
  assert.deepEqual([code, plan().base, gitlab.violations], [3, before, []], log);
});

test("Gitea's feed gives the start of another user's push, and none for a new branch", async (context) => {
  const gitea = await startGitea();
  context.after(gitea.stop);
  const [owner, bot] = [await gitea.createUser('acme'), await gitea.createUser('planner')];
  const repository = createRepository(shop);
  const before = repository.commit(bump('2'));
  const { push } = await gitea.pushRepository(owner, 'gitops', repository, { isPrivate: true });
  await gitea.api(owner, 'PUT', `/repos/${fullName}/collaborators/planner`, { permission: 'write' });
  repository.commit(dropClaim);
  for (let count = 0; count < 11; count++) repository.commit();
  const head = repository.commit(readme);
  repository.git('branch', 'fresh');
  await push();
  const isOfHead = ({ content }: { content: string }) => content.includes(`...${head}`);
  const feed = () => gitea.api(bot, 'GET', `/repos/${fullName}/activities/feeds`);
  await waitFor('the feed', async () => (await feed()).filter(isOfHead).length === 2);

  const args = ['--api-url', `${gitea.url}/api/v1`, '--repository', fullName];
  const run = (branch: string) => runCi({ args, env: { KUBEPLAN_TOKEN: bot.token, ...circle(branch, head) } });
  const { code, log, plan } = await run('main');
  assert.deepEqual([code, plan().base], [3, before], log);
  assert.deepEqual(notesOf((await run('fresh')).plan()), ['push-start-unknown']);
});

test('a --base that is zeros, or has the built commit already, is as good as none', async () => {
  const { github, before, head } = await pushOfTwo();
  const later = github.repository.commit(bump('3'));
  github.pushes.push({ branch: 'main', before, after: head });
  for (const base of ['0'.repeat(40), head, later]) {
    const { code, plan } = await build(github, circle('main', head), '--base', base);
    assert.deepEqual([code, plan().base], [3, before]);
  }
});

test('a --base inside a topic is said to leave the rest of it out', async () => {
  const { github, before, loss, head } = await pushOfTwo();
  github.repository.git('branch', 'topic');
  github.repository.git('reset', '--hard', before);
  const { code, stdout, plan } = await build(github, circle('topic', head), '--base', loss);
  assert.deepEqual([code, notesOf(plan())], [0, ['merge-not-gated', 'part-of-branch']], stdout);
  assert.doesNotMatch(stdout, /No changes/);
});

test("a moved tag is compared with its earlier object's commit", async () => {
  const { github, before, head } = await pushOfTwo();
  github.repository.git('tag', '--annotate', '--message=Release', 'old', before);
  const CI_COMMIT_BEFORE_SHA = github.repository.git('rev-parse', 'old');
  const env = { GITLAB_CI: 'true', CI_COMMIT_TAG: 'live', CI_COMMIT_SHA: head, CI_COMMIT_BEFORE_SHA };
  const gitlab = await startGitLab(shop);
  gitlab.repository.git('fetch', '--quiet', '--tags', github.repository.directory, 'main');
  gitlab.repository.git('reset', '--hard', head);
  const args = ['--api-url', gitlab.apiUrl, '--repository', projectPath];
  const { code, plan } = await runCi({ args, env: { KUBEPLAN_TOKEN: accessToken, ...env } });
  assert.deepEqual([code, plan().base], [3, before]);
});

const logs = { 'logs/data.yaml': claim('logs') };

/** `main` is pushed to `head`, gains a claim, and is rolled back. The rollback is not on record. */
async function rollback(change: Files = readme) {
  const github = await startGitHub(shop);
  github.push(bump('2'));
  const { git, commit } = github.repository;
  const [first, head, later] = [git('rev-parse', 'main'), commit(change), commit(logs)];
  git('tag', 'kept');
  git('reset', '--hard', head);
  github.pushes.push({ branch: 'main', before: first, after: head }, { branch: 'main', before: head, after: later });
  return { github, first, head, later };
}

test("a rollback that the record lacks is not taken for the commit's earlier push", async () => {
  const { github, head, later } = await rollback();
  const { code, plan } = await build(github, circle('main', head));
  assert.deepEqual([code, plan().base, notesOf(plan())], [3, later, ['push-unchecked']]);
});

test('a tag is judged by the push that brought its commit, and never by a rollback to it', async () => {
  const { github, first, head, later } = await rollback(bump('3'));
  const planOfTag = async () => (await build(github, { ...circle('', head), CIRCLE_TAG: 'v1' })).plan();
  github.pushes.push({ branch: 'main', before: later, after: head });
  const recorded = await planOfTag();
  assert.deepEqual([recorded.base, notesOf(recorded)], [first, ['push-start-unknown']]);
  assert.match(recorded.notes[0].message, /the push that brought the commit/);
  github.pushes.splice(
    github.pushes.findIndex(({ after }) => after === head),
    1,
  );
  const unrecorded = await planOfTag();
  assert.deepEqual([unrecorded.base, notesOf(unrecorded)], [first, ['push-start-unknown']]);
});

test('a record that is out of reach fails the job', async () => {
  const { github, head } = await pushOfTwo();
  const reset = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': `${Math.floor(Date.now() / 1000) + 3600}` };
  for (const answer of [new Answer(503), new Answer(403, { message: 'API rate limit exceeded' }, reset)]) {
    github.intercept['repos/list-activities'] = () => answer;
    const { code, log } = await build(github, circle('main', head));
    assert.equal(code, 2, log);
    assert.match(log, /where this push began could not be read/);
  }
});

test('the record is read for a commit with no parent, and where the last built commit is gone', async () => {
  const { github, before, head } = await pushOfTwo();
  const { git } = github.repository;
  const root = git('commit-tree', `${head}^{tree}`, '-mRender');
  git('branch', 'rendered', root);
  github.pushes.push({ branch: 'main', before, after: head }, { branch: 'rendered', before, after: root });
  const jenkins = { JENKINS_HOME: '/jenkins', BRANCH_NAME: 'main', GIT_PREVIOUS_COMMIT: 'b'.repeat(40) };
  for (const env of [circle('rendered', root), { ...jenkins, GIT_COMMIT: head }]) {
    const { code, log, plan } = await build(github, env);
    assert.deepEqual([code, plan().base], [3, before], log);
  }
});

test('the default branch as --base hides no push to a branch that lags behind it, or that is ahead', async () => {
  const { github, before, head } = await pushOfTwo('production');
  const { git, commit } = github.repository;
  github.pushes.push({ branch: 'production', before, after: head });
  git('checkout', '--quiet', '-B', 'main');
  const main = commit({ 'README.md': 'Later.\n' });
  const lagging = await build(github, circle('production', head), '--base', main);
  assert.deepEqual([lagging.code, lagging.plan().base], [3, before]);

  git('checkout', '--quiet', '-B', 'production');
  const listing = (...more: string[]) =>
    kustomization({ namespace: 'shop', resources: ['web.yaml', 'settings.yaml', ...more] });
  const added = commit({ 'shop/logs.yaml': claim('logs'), 'shop/kustomization.yaml': listing('logs.yaml') });
  const dropped = commit({ 'shop/logs.yaml': null, 'shop/kustomization.yaml': listing() });
  for (const base of [main, head]) {
    const ahead = await build(github, circle('production', dropped), '--base', base);
    assert.deepEqual([ahead.code, ahead.plan().base], [3, added]);
  }
});

test('an earlier tip in the default branch is kept as --base, for a branch that moves along that', async () => {
  const { github, before, head } = await pushOfTwo('production');
  github.repository.git('branch', '--force', 'main');
  const { code, plan } = await build(github, circle('production', head), '--base', before);
  assert.deepEqual([code, plan().base], [3, before]);
});

test("the Action's has-changes is true if only the last commit was planned", async () => {
  const { github, head } = await pushOfTwo();
  const push = { event: 'push', commit: head, payload: { before: '0'.repeat(40), after: head } };
  const { outputs } = await runAction(github, { ...push, env: { GITHUB_REF: 'refs/tags/v1' } });
  assert.deepEqual([outputs.gate, outputs['has-changes']], ['passed', 'true']);
});

test('a push that is too long for Gitea to store starts where the one before it ended', async (context) => {
  const gitea = await startGitea();
  context.after(gitea.stop);
  const owner = await gitea.createUser('acme');
  const repository = createRepository(shop);
  const before = repository.git('rev-parse', 'main');
  const { push } = await gitea.pushRepository(owner, 'gitops', repository);
  const hasEntry = (text: string) => async () =>
    (await gitea.api(owner, 'GET', `/repos/${fullName}/activities/feeds`)).some(({ content }: any) =>
      content.startsWith(text),
    );
  await waitFor('the first push', hasEntry('{"'));
  repository.commit(dropClaim, `Notes\n\n${'x '.repeat(45_000)}`);
  const head = repository.commit(readme);
  await push();
  await waitFor('the second push', hasEntry('{}'));
  const args = ['--api-url', `${gitea.url}/api/v1`, '--repository', fullName];
  const { code, log, plan } = await runCi({ args, env: { KUBEPLAN_TOKEN: owner.token, ...circle('main', head) } });
  assert.deepEqual([code, plan().base], [3, before], log);
});

test("Gitea's entry for a new branch counts from the next page too", async () => {
  const [linked, head] = ['a', 'b'].map((digit) => digit.repeat(40));
  const entry = (id: number, content: string, op_type = 'commit_repo') => ({
    id,
    content,
    op_type,
    ref_name: 'fresh',
    created: `${id}`,
  });
  const link = JSON.stringify({ CompareURL: `${fullName}/compare/${linked}...${head}` });
  const pages = [[entry(3, link), entry(2, 'Hello', 'comment_issue')], [entry(1, '')]];
  const client: any = { octokit: { request: async () => ({ data: pages.shift() ?? [] }) } };
  const pushes = [];
  for await (const push of pushesTo(client, 'fresh')) pushes.push(push);
  assert.deepEqual(pushes, [{ after: head }]);
});

test("Gitea's first push after a branch's rename is not taken for a new branch", async (context) => {
  const gitea = await startGitea();
  context.after(gitea.stop);
  const owner = await gitea.createUser('acme');
  const repository = createRepository(shop);
  const before = repository.git('rev-parse', 'main');
  const { push } = await gitea.pushRepository(owner, 'gitops', repository);
  const hasEntry = (commit: string) => async () =>
    JSON.stringify(await gitea.api(owner, 'GET', `/repos/${fullName}/activities/feeds`)).includes(commit);
  await waitFor('the first push', hasEntry(before));
  await gitea.api(owner, 'PATCH', `/repos/${fullName}/branches/main`, { name: 'trunk' });
  repository.git('branch', '--move', 'trunk');
  repository.commit(dropClaim);
  const head = repository.commit(readme);
  await push();
  await waitFor('the second push', hasEntry(head));
  const args = ['--api-url', `${gitea.url}/api/v1`, '--repository', fullName];
  const { code, log, plan } = await runCi({ args, env: { KUBEPLAN_TOKEN: owner.token, ...circle('trunk', head) } });
  assert.deepEqual([code, plan().base, notesOf(plan())], [3, before, []], log);
});
