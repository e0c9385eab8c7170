// Builds of commits that are on the default branch already.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bump, dropClaim, shop } from '../action/shop.ts';
import { runCi, shallowClone } from '../support/ci.ts';
import { startGitea } from '../support/gitea.ts';
import { Answer, fullName, jobToken, startGitHub } from '../support/github.ts';
import { accessToken, projectPath, startGitLab } from '../support/gitlab.ts';
import { argoApplication } from '../support/gitops.ts';
import { waitFor } from '../support/programs.ts';
import { createRepository } from '../support/repository.ts';

const jenkins = { JENKINS_URL: 'http://127.0.0.1:9', BUILD_URL: 'http://127.0.0.1:9/1' };

test('a commit that the default branch has is judged by its push, whatever the branch is called', async () => {
  const gitlab = await startGitLab(shop);
  const { git, commit } = gitlab.repository;
  const source = { repoURL: `${gitlab.url}/${projectPath}.git`, path: 'shop', targetRevision: 'production' };
  const before = commit({ 'argocd/shop.yaml': argoApplication('shop', source, 'shop') });
  const [loss, head] = [commit(dropClaim), commit(bump('1.1.0'))];
  git('branch', 'production');
  async function build(variables: object) {
    const { code, plan } = await runCi({
      cwd: await shallowClone(gitlab.repository, head),
      args: [`--api-url=${gitlab.apiUrl}`, `--repository=${projectPath}`],
      env: { KUBEPLAN_TOKEN: accessToken, ...jenkins, GIT_COMMIT: head, ...variables },
    });
    return [code, plan().base];
  }
  assert.deepEqual(await build({ BRANCH_NAME: 'production', GIT_PREVIOUS_COMMIT: before }), [3, before]);
  assert.deepEqual(await build({ BRANCH_NAME: 'production' }), [3, loss]);
  assert.deepEqual(await build({ GIT_BRANCH: 'upstream/main', GIT_PREVIOUS_COMMIT: before }), [3, before]);
});

test('a push has the acceptances of every request that it lands, also after the repository is renamed', async (context) => {
  const gitea = await startGitea();
  context.after(gitea.stop);
  const owner = await gitea.createUser('acme');
  const repository = createRepository(shop);
  const before = repository.git('rev-parse', 'main');
  for (const [branch, changes] of Object.entries({ loss: dropClaim, bump: bump('1.1.0') })) {
    repository.git('checkout', '--quiet', '-b', branch, 'main');
    repository.commit(changes);
  }
  const { url } = await gitea.pushRepository(owner, 'old', repository, { isPrivate: true });
  const post = (path: string, body: object) => gitea.api(owner, 'POST', `/repos/acme/old${path}`, body);
  for (const head of ['loss', 'bump']) {
    const { number } = await waitFor('the pull request', () => post('/pulls', { title: head, base: 'main', head }), 30);
    await waitFor('the merge', () => post(`/pulls/${number}/merge`, { Do: 'squash' }).then(() => true));
  }
  await gitea.api(owner, 'PATCH', '/repos/acme/old', { name: 'new' });
  const head = (await gitea.api(owner, 'GET', '/repos/acme/new/branches/main')).commit.id;
  const variables = { GIT_URL: url, BRANCH_NAME: 'main', GIT_COMMIT: head, GIT_PREVIOUS_COMMIT: before };
  const build = () =>
    runCi({ args: ['--forge=gitea'], env: { KUBEPLAN_TOKEN: owner.token, ...jenkins, ...variables } });

  const blocked = await build();
  assert.equal(blocked.code, 3, blocked.log);
  const body = `/kubeplan accept ${blocked.plan().findings[0].id}`;
  await gitea.api(owner, 'POST', '/repos/acme/new/issues/1/comments', { body });
  assert.equal((await build()).code, 0);
});

test("a promotion by merge has the acceptances of each of a commit's requests, and a rollback has none", async () => {
  const github = await startGitHub(shop);
  const { git, commit } = github.repository;
  const loss = github.push(dropClaim);
  Object.assign(github.pull, { state: 'closed', merged_at: '2026-01-01T00:00:00Z' });
  const before = commit(bump('2'));
  git('merge', '--no-ff', '--message=Promote', loss);
  async function pushed(after: string, from: string, asksBeforeLoss: number) {
    // The loopback server has one list of comments for all requests, so the first request's are left out.
    let [commits, lists] = [0, 0];
    github.intercept['repos/list-pull-requests-associated-with-commit'] = () =>
      new Answer(200, commits++ === asksBeforeLoss ? [{ ...github.pull, number: 2 }, github.pull] : []);
    github.intercept['issues/list-comments'] = () => (lists++ === 0 ? new Answer(200, []) : undefined);
    // The acceptances are read once more at the end.
    github.intercept['repos/get-collaborator-permission-level'] = () => void ([commits, lists] = [0, 0]);
    github.pushes.push({ branch: 'main', before: from, after });
    return runCi({
      args: [`--api-url=${github.apiUrl}`, `--repository=${fullName}`],
      env: { KUBEPLAN_TOKEN: jobToken, CIRCLECI: 'true', CIRCLE_BRANCH: 'main', CIRCLE_SHA1: after },
    });
  }
  const merge = git('rev-parse', 'main');
  const [{ id }] = (await pushed(merge, before, 1)).plan().findings;
  github.comment('maintainer', `/kubeplan accept ${id}`);
  const promoted = await pushed(merge, before, 1);
  assert.equal(promoted.code, 0, promoted.log);

  const restored = commit(shop);
  git('tag', 'kept');
  git('reset', '--hard', loss);
  const rolledBack = await pushed(loss, restored, 0);
  assert.deepEqual([rolledBack.code, rolledBack.plan().findings[0].id], [3, id], rolledBack.log);
});
