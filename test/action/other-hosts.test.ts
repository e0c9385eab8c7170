import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { addressesOf, runStep } from '../support/action.ts';
import { startGitea } from '../support/gitea.ts';
import { fullName, jobToken, startGitHub } from '../support/github.ts';
import { bundleDirectory, projectRoot } from '../support/kubeplan.ts';
import { attempt, scratchDirectory, waitFor } from '../support/programs.ts';
import { createRepository } from '../support/repository.ts';
import { toolDirectory, useTools } from '../support/toolchain.ts';
import { bump, dropClaim, shop } from './shop.ts';

test('act runs the first example workflow as it is, through action.yml', async () => {
  useTools();
  const workflow = readFileSync(join(projectRoot, 'examples/workflows/first-run.yml'), 'utf8');
  const github = await startGitHub({ ...shop, '.github/workflows/plan.yml': workflow });
  github.push(bump('1.1.0'));
  const [home, action] = [scratchDirectory(), scratchDirectory()];
  cpSync(join(projectRoot, 'action.yml'), join(action, 'action.yml'));
  cpSync(await bundleDirectory(), join(action, 'dist'), { recursive: true });
  writeFileSync(join(home, 'event.json'), JSON.stringify({ number: 1, pull_request: github.pull }));

  const variables = { ...addressesOf(github), GITHUB_REPOSITORY: fullName, SHA_REF: github.testMerge };
  const { code, stdout, stderr } = await attempt(
    'env',
    [
      '-i',
      `PATH=${toolDirectory('node24')}${delimiter}${process.env.PATH}`,
      ...[`HOME=${home}`, 'ACT_DISABLE_VERSION_CHECK=1', `DOCKER_HOST=unix://${home}/no-docker`],
      ...['act', 'pull_request', '--platform=ubuntu-latest=-self-hosted', '--no-cache-server', '--action-offline-mode'],
      ...[`--local-repository=kubeplan/kubeplan@v0=${action}`, `--eventpath=${home}/event.json`],
      `--secret=GITHUB_TOKEN=${jobToken}`,
      ...Object.entries(variables).map(([name, value]) => `--env=${name}=${value}`),
    ],
    { cwd: github.repository.directory },
  );
  assert.equal(code, 0, stdout + stderr);
  assert.match(stdout, /gate=passed/);
  assert.match(github.comments[0].body, /web:1\.1\.0/);
  assert.deepEqual([github.statuses[0].state, github.violations], ['success', []]);
});

test('comment, status, review and acceptance work on a real Gitea', async (context) => {
  const gitea = await startGitea();
  context.after(gitea.stop);
  const [owner, bot] = [await gitea.createUser('acme'), await gitea.createUser('planner')];
  const repository = createRepository(shop);
  repository.git('checkout', '-b', 'change');
  repository.commit(bump('1.1.0'));
  const { push } = await gitea.pushRepository(owner, 'gitops', repository, { isPrivate: true });
  const api = (method: string, path: string, body?: object) =>
    gitea.api(owner, method, `/repos/${fullName}${path}`, body);
  // Gitea tells other people's permissions only to a repository's administrators.
  await api('PUT', '/collaborators/planner', { permission: 'admin' });
  await waitFor('the pull request', () => api('POST', '/pulls', { title: 'Change', base: 'main', head: 'change' }), 30);

  const env = { GITHUB_SERVER_URL: gitea.url, GITHUB_API_URL: `${gitea.url}/api/v1` };
  async function run(event: string, payload: object = {}) {
    const commit = repository.git('rev-parse', 'change');
    await waitFor('the push to arrive', async () => (await api('GET', '/pulls/1')).head.sha === commit);
    const pull_request = await api('GET', '/pulls/1');
    const inputs = { token: bot.token };
    const result = await runStep({ event, payload: { pull_request, ...payload }, commit, env, inputs });
    assert.doesNotMatch(result.log, /^::warning|token lacks/m);
    const comments = (await api('GET', '/issues/1/comments')).filter(({ user }: any) => user.login === bot.name);
    const { statuses } = await api('GET', `/commits/${commit}/status`);
    assert.deepEqual([comments.length, statuses.length], [1, 1]);
    return { ...result, body: comments[0].body, status: statuses[0].status };
  }

  const first = await run('pull_request');
  assert.deepEqual([first.code, first.status], [0, 'success']);
  assert.match(first.body, /web:1\.1\.0/);

  repository.commit(dropClaim);
  await push();
  const second = await run('pull_request');
  assert.deepEqual([second.code, second.status], [1, 'failure']);
  assert.match(second.body, /data-loss/);
  await run('pull_request');
  const reviews = await api('GET', '/pulls/1/reviews');
  assert.deepEqual(
    reviews.map((review: any) => review.comments_count),
    [1],
  );

  const comment = await api('POST', '/issues/1/comments', { body: `/kubeplan accept ${second.plan.findings[0].id}` });
  const accepted = await run('issue_comment', { issue: { number: 1, pull_request: {} }, comment });
  assert.deepEqual([accepted.code, accepted.status], [0, 'success']);
});
