// Pushes to a branch or tag that nothing in the repository deploys, though something elsewhere may.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bump, shop } from '../action/shop.ts';
import { runCi, shallowClone } from '../support/ci.ts';
import { Answer, fullName, jobToken, startGitHub, type LoopbackGitHub } from '../support/github.ts';
import { accessToken, projectPath, startGitLab } from '../support/gitlab.ts';
import { argoApplication } from '../support/gitops.ts';
import { claim, configMap } from '../support/manifests.ts';
import { scratchDirectory } from '../support/programs.ts';
import type { Files } from '../support/repository.ts';

const [added, removed] = [{ 'db/data.yaml': claim('db', 'db') }, { 'db/data.yaml': null }];
const readme = { 'README.md': 'More.\n' };
const circle = (CIRCLE_BRANCH: string, CIRCLE_SHA1: string) => ({ CIRCLECI: 'true', CIRCLE_BRANCH, CIRCLE_SHA1 });
const notesOf = ({ notes = [] }: { notes?: { code: string }[] }) => notes.map(({ code }) => code);
const build = ({ apiUrl }: LoopbackGitHub, env: object, ...args: string[]) =>
  runCi({ args: ['--api-url', apiUrl, '--repository', fullName, ...args], env: { KUBEPLAN_TOKEN: jobToken, ...env } });

/** The branch `change` has request 1. Its last push, of two commits, removes a claim that only the branch had. */
async function lossOnBranch(files: Files = {}) {
  const github = await startGitHub({ ...shop, ...files });
  const before = github.push(added);
  github.push(removed);
  const head = github.push(readme);
  github.pushes.splice(1, 2, { branch: 'change', before, after: head });
  for (const branch of ['change', 'live']) github.repository.git('branch', '--force', branch, head);
  return { github, before, head };
}

test('with no request, the last push of any branch must pass, and the result says why', async () => {
  const { github, before, head } = await lossOnBranch();
  github.pull.state = 'closed';
  github.intercept['pulls/list'] = () => new Answer(200, []);
  const unknown = await build(github, circle('live', head));
  assert.deepEqual([unknown.code, notesOf(unknown.plan())], [3, ['last-push', 'push-unchecked']], unknown.log);
  assert.equal(github.requests.filter((each) => each === 'repos/list-activities').length, 1);

  github.pushes.push({ branch: 'live', before, after: head });
  for (const args of [[], ['--base', github.repository.git('rev-parse', 'main')]]) {
    const { code, stdout, plan } = await build(github, circle('live', head), ...args);
    assert.deepEqual([code, plan().base], [3, before]);
    assert.match(stdout, /assumed to deploy/);
  }
  const ofClosed = await build(github, circle('change', head), '--request=1');
  assert.equal(ofClosed.code, 3, ofClosed.log);
});

test("an open request's topic passes, with a warning of what its push would lose or leaves unknown", async () => {
  const { github, head } = await lossOnBranch({ 'notes.md': 'No changes to the exchange.\n' });
  async function check(warning: RegExp) {
    const { code, log, plan } = await build(github, circle('change', head));
    assert.deepEqual([code, plan().baseBranch, notesOf(plan())], [0, 'main', ['push-not-gated']], log);
    assert.match(plan().notes[0].message, warning);
    assert.match(github.statuses.at(-1).description, /1 warning/);
  }
  await check(/destroys data \(`PersistentVolumeClaim db\/db`\)/);
  github.pushes.length = 0;
  await check(/where it began/);
  github.intercept['repos/list-activities'] = () => new Answer(503);
  await check(/could not be checked/);
  assert.deepEqual(github.violations, []);
});

test("an open request's push must pass if a file of any kind names its branch, or the branch may be protected", async () => {
  const named = await lossOnBranch({ 'apps.tf': 'target_revision = "change"\n' });
  const { code, plan } = await build(named.github, circle('change', named.head));
  assert.deepEqual([code, plan().base], [3, named.before]);
  assert.match(plan().notes[0].message, /`apps.tf` has its name/);

  const { github, head } = await lossOnBranch();
  github.protectedBranches.push('change');
  assert.equal((await build(github, circle('change', head))).code, 3);
  github.intercept['repos/get-branch'] = () => new Answer(422);
  assert.match((await build(github, circle('change', head))).plan().notes[0].message, /did not say/);
});

test('GitLab says whether the branch of a request is protected', async () => {
  const gitlab = await startGitLab(shop);
  gitlab.push(added);
  const head = gitlab.push(removed);
  gitlab.repository.git('branch', '--force', 'change', head);
  const args = ['--api-url', gitlab.apiUrl, '--repository', projectPath];
  const run = () => runCi({ args, env: { KUBEPLAN_TOKEN: accessToken, ...circle('change', head) } });
  assert.equal((await run()).code, 0);
  gitlab.protectedBranches.push('change');
  assert.deepEqual([(await run()).code, gitlab.violations], [3, []]);
});

test('a harmless push adds nothing to a request, and a first push has nothing to lose', async () => {
  const { github, head } = await lossOnBranch();
  const next = github.push(bump('2'));
  github.repository.git('branch', '--force', 'change', next);
  const harmless = await build(github, circle('change', next));
  assert.deepEqual([harmless.code, notesOf(harmless.plan())], [0, []]);

  const undone = github.repository.git('rev-parse', `${head}^`);
  github.repository.git('branch', 'fresh', undone);
  github.pushes.push({ branch: 'fresh', after: undone });
  assert.equal((await build(github, circle('fresh', undone))).code, 0);
});

test('a request that is merged before its branch is built does not hide the push', async () => {
  const { github, before, head } = await lossOnBranch();
  github.repository.git('merge', '--ff-only', head);
  Object.assign(github.pull, { state: 'closed', merged: true, merged_at: '2026-01-01T00:00:00Z' });
  github.intercept['pulls/list'] = () => new Answer(200, []);
  const buildkite = { BUILDKITE: 'true', BUILDKITE_BRANCH: 'change', BUILDKITE_COMMIT: head };
  const env = { ...buildkite, BUILDKITE_REPO: `${github.url}/${fullName}`, BUILDKITE_PULL_REQUEST: '1' };
  const { code, log, plan } = await build(github, env);
  assert.deepEqual([code, plan().base], [3, before], log);
});

test('a tag outside the default branch is judged by its move, or warns that this is unknown', async () => {
  const gitlab = await startGitLab(shop);
  const [before, , head] = [gitlab.push(added), gitlab.push(removed), gitlab.push(readme)];
  gitlab.mergeRequest.state = 'closed';
  const args = ['--api-url', gitlab.apiUrl, '--repository', projectPath];
  const env = { KUBEPLAN_TOKEN: accessToken, GITLAB_CI: 'true', CI_COMMIT_TAG: 'live', CI_COMMIT_SHA: head };
  const moved = await runCi({ args, env: { ...env, CI_COMMIT_BEFORE_SHA: before } });
  assert.deepEqual([moved.code, moved.plan().base], [3, before], moved.log);
  const unknown = await runCi({ args, env });
  assert.deepEqual([unknown.code, notesOf(unknown.plan())], [0, ['push-not-gated']], unknown.log);
});

test('a force push over a push that Jenkins skipped is judged by itself', async () => {
  const github = await startGitHub(shop);
  github.push(bump('2'));
  const { git, commit } = github.repository;
  const [root, built, skipped] = [git('rev-parse', 'main'), commit(readme), commit(added)];
  git('tag', 'kept');
  git('reset', '--hard', root);
  const head = commit(bump('3'));
  github.pushes.push({ branch: 'main', before: skipped, after: head });
  const jenkins = { JENKINS_HOME: '/jenkins', BRANCH_NAME: 'main', GIT_PREVIOUS_COMMIT: built, GIT_COMMIT: head };
  const { code, plan } = await build(github, jenkins);
  assert.deepEqual([code, plan().base], [3, skipped]);
});

/** A GitHub with no request, whose branch `live` has had one push for each change. */
async function pushesToLive(changes: Files[], files: Files = shop) {
  const github = await startGitHub(files);
  github.push(readme);
  github.intercept['pulls/list'] = () => new Answer(200, []);
  const { git, commit } = github.repository;
  git('checkout', '--quiet', '-b', 'live');
  const tips = changes.map((change) => commit(change));
  git('checkout', '--quiet', 'main');
  github.pushes.push(...tips.map((after, index) => ({ branch: 'live', before: tips[index - 1], after })));
  return { github, before: tips.at(-2)!, head: tips.at(-1)! };
}

async function saveShards(github: LoopbackGitHub, env: object) {
  const files = [];
  for (const shard of ['1/2', '2/2']) {
    const file = join(scratchDirectory(), 'plan.json');
    writeFileSync(file, JSON.stringify((await build(github, env, '--shard', shard)).plan()));
    files.push(file);
  }
  return files;
}

test('a skipped push that is amended away is judged, though the last built commit is the parent', async () => {
  const { github, before, head: skipped } = await pushesToLive([readme, added]);
  const { git, commit } = github.repository;
  git('reset', '--hard', before);
  const head = commit(bump('3'));
  github.pushes.push({ branch: 'main', before: skipped, after: head });
  const env = { JENKINS_HOME: '/jenkins', BRANCH_NAME: 'main', GIT_PREVIOUS_COMMIT: before, GIT_COMMIT: head };
  const { code, plan } = await runCi({
    cwd: await shallowClone(github.repository, head),
    args: ['--api-url', github.apiUrl, '--repository', fullName],
    env: { KUBEPLAN_TOKEN: jobToken, ...env },
  });
  assert.deepEqual([code, plan().base], [3, skipped]);
});

test('a push on record is judged, though its branch has lost the commit since', async () => {
  const { github, before, head } = await pushesToLive([added, removed]);
  github.repository.git('update-ref', 'refs/kept', head);
  github.repository.git('branch', '--force', 'live', 'main');
  const { code, plan } = await build(github, circle('live', head));
  assert.deepEqual([code, plan().base], [3, before]);
  github.intercept['repos/list-activities'] = () => new Answer(503);
  assert.equal((await build(github, circle('live', head))).code, 2);
});

test('the default branch as --base hides no push of a tag that is ahead of it', async () => {
  const { github, before, head } = await pushesToLive([added, removed]);
  github.repository.git('tag', 'v2', head);
  const main = github.repository.git('rev-parse', 'main');
  const { code, plan } = await build(github, { ...circle('', head), CIRCLE_TAG: 'v2' }, '--base', main);
  assert.deepEqual([code, plan().base], [3, before]);
});

test("the default branch as --base does not make GitLab's protected branch merge into it", async () => {
  const gitlab = await startGitLab(shop);
  const [before, head] = [gitlab.push(bump('2')), gitlab.push(bump('3'))];
  gitlab.mergeRequest.state = 'closed';
  const main = gitlab.repository.commit(bump('4'));
  const pipeline = { GITLAB_CI: 'true', CI_COMMIT_BRANCH: 'live', CI_COMMIT_REF_PROTECTED: 'true' };
  const { code, log, plan } = await runCi({
    args: ['--api-url', gitlab.apiUrl, '--repository', projectPath, '--base', main],
    env: { KUBEPLAN_TOKEN: accessToken, ...pipeline, CI_COMMIT_SHA: head, CI_COMMIT_BEFORE_SHA: before },
  });
  assert.deepEqual([code, plan().base], [0, before], log);
});

test('a path that only the default branch has does not fail a push, or hide what it loses', async () => {
  const { github, head } = await pushesToLive([added, removed], { ...shop, 'db/settings.yaml': configMap('db') });
  github.repository.commit({ 'new/settings.yaml': configMap('new') });
  const codeFor = async (...paths: string[]) => (await build(github, circle('live', head), ...paths)).code;
  assert.deepEqual([await codeFor('new'), await codeFor('new', 'db'), await codeFor('mistyped')], [0, 3, 2]);
});

test('a shard that takes a move for a deletion still judges the push', async () => {
  const [x, y] = [claim('x', 'db'), claim('y', 'db')];
  const files = { 'a/a.yaml': configMap('a'), 'b/b.yaml': configMap('b'), 'a/x.yaml': x, 'b/y.yaml': y };
  const swap = { 'a/x.yaml': null, 'b/y.yaml': null, 'b/x.yaml': x, 'a/y.yaml': y };
  async function joined(...changes: Files[]) {
    const { github, head } = await pushesToLive(changes, files);
    return build(github, circle('live', head), '--plans', ...(await saveShards(github, circle('live', head))));
  }
  const harmless = await joined(readme, swap);
  assert.equal(harmless.code, 0, harmless.log);
  const { code, log } = await joined({ ...swap, 'a/z.yaml': claim('z', 'db') }, { 'a/z.yaml': null });
  assert.equal(code, 2, log);
  assert.match(log, /last push/);
});

test("a pass that rests on a push's acceptance says so, and does not outlast it", async () => {
  const { github, head } = await lossOnBranch();
  github.protectedBranches.push('change');
  const env = circle('change', head);
  assert.match(
    (await build(github, env, '--plans', ...(await saveShards(github, env)))).log,
    /accept it on the request/,
  );
  const [{ id }] = (await build(github, env)).plan().findings;
  const acceptance = github.comment('maintainer', `/kubeplan accept ${id}`);
  const files = await saveShards(github, env);
  const accepted = await build(github, env, '--plans', ...files);
  assert.deepEqual([accepted.code, notesOf(accepted.plan())], [0, ['push-accepted']], accepted.log);

  github.intercept['repos/create-commit-status'] = () => void (acceptance.body = 'Withdrawn.');
  assert.equal((await build(github, env)).code, 3);
  assert.equal(github.statuses.at(-1).state, 'failure');
  assert.match((await build(github, env, '--plans', ...files)).log, /no longer holds/);
});

const [extra, noExtra] = [{ 'db/extra.yaml': configMap('extra') }, { 'db/extra.yaml': null }];
const withDb = { ...shop, 'db/settings.yaml': configMap('db') };
const appOf = ({ url }: LoopbackGitHub, path: string, targetRevision: string) => ({
  [`argocd/${path}.yaml`]: argoApplication(path, { repoURL: `${url}/${fullName}`, path, targetRevision }, path),
});

test('a push that undoes a skipped one is shown', async () => {
  const { github, before, head } = await pushesToLive([readme, extra, noExtra], withDb);
  const built = github.repository.git('rev-parse', `${before}^`);
  const jenkins = { JENKINS_HOME: '/jenkins', BRANCH_NAME: 'live', GIT_PREVIOUS_COMMIT: built, GIT_COMMIT: head };
  const { code, log, plan } = await build(github, jenkins);
  assert.deepEqual([code, plan().base], [0, before], log);
});

test("a note names what only the push changes, beside a merge's plan or a closed request's", async () => {
  const { github, head } = await pushesToLive([{ ...extra, ...bump('2') }, noExtra], withDb);
  const ofBranch = await build(github, circle('live', head));
  assert.deepEqual([ofBranch.code, notesOf(ofBranch.plan())], [0, ['push-changes']], ofBranch.log);
  Object.assign(github.pull.head, { ref: 'live', sha: head });
  github.pull.state = 'closed';
  assert.match((await build(github, circle('live', head), '--request=1')).stdout, /this plan lacks: .*extra/);
});

test("an app follows its tag under Jenkins's name for it, and its push is shown before the merge", async () => {
  const { github } = await pushesToLive([readme], withDb);
  const { git, commit } = github.repository;
  commit({ ...appOf(github, 'db', 'stable'), ...appOf(github, 'shop', 'main') });
  git('checkout', '--quiet', '--detach');
  const before = commit({ ...added, ...extra, ...bump('2') });
  async function moveTo(head: string) {
    git('tag', '--force', 'stable', head);
    const variables = { GIT_BRANCH: 'origin/tags/stable', GIT_PREVIOUS_COMMIT: before, GIT_COMMIT: head };
    const { code, plan } = await build(github, { JENKINS_HOME: '/jenkins', ...variables });
    return [code, plan().base];
  }
  assert.deepEqual(await moveTo(commit(noExtra)), [0, before]);
  assert.deepEqual(await moveTo(commit(removed)), [3, before]);
});

test("a push from before the job's configuration is judged by the merge's", async () => {
  const { github, head } = await pushesToLive([added, removed]);
  github.repository.commit({ 'ci.yaml': 'gate:\n  authorMayAccept: false\n' });
  const { code, log, plan } = await build(github, circle('live', head), '--config=ci.yaml');
  assert.deepEqual([code, plan().policy.authorMayAccept], [3, false], log);
});

test('the merge base as --base hides no push of a branch or tag, however far back it is', async () => {
  const { github, before, head } = await pushesToLive([added, removed]);
  const { git } = github.repository;
  const base = git('rev-parse', 'main');
  let tip = base;
  for (let count = 0; count < 260; count++) tip = git('commit-tree', 'main^{tree}', '-p', tip, '-m', 'More');
  git('update-ref', 'refs/heads/main', tip);
  git('tag', 'v2', head);
  for (const env of [circle('live', head), { ...circle('', head), CIRCLE_TAG: 'v2' }]) {
    const { code, log, plan } = await build(github, env, '--base', base);
    assert.deepEqual([code, plan().base], [3, before], log);
  }
});
