import assert from 'node:assert/strict';
import { readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'yaml';
import { readAcceptances } from '../../src/forge/acceptances.ts';
import { connectGitLab } from '../../src/forge/gitlab/forge.ts';
import { postReview } from '../../src/forge/review.ts';
import { StickyComment } from '../../src/forge/sticky-comment.ts';
import { plain } from '../../src/report/markdown/escape.ts';
import { bump, dropClaim, settings, shop } from '../action/shop.ts';
import { installedCommand, isolatedEnvironment, runCi, shallowClone } from '../support/ci.ts';
import { Answer } from '../support/github.ts';
import { accessToken, projectPath, roles, startGitLab, type LoopbackGitLab } from '../support/gitlab.ts';
import { actionsOf, projectRoot } from '../support/kubeplan.ts';
import { configMap } from '../support/manifests.ts';
import { created, reviewed } from '../support/plans.ts';
import { attempt, exec, scratchDirectory } from '../support/programs.ts';
import { Link } from '../support/repository.ts';
import { toolDirectory } from '../support/toolchain.ts';
import { firstTime } from './connection.ts';

async function runJob(gitlab: LoopbackGitLab, variables: Record<string, string>, token = accessToken) {
  const cwd = await shallowClone(gitlab.repository, variables.CI_COMMIT_SHA);
  const result = await runCi({ cwd, env: { ...variables, KUBEPLAN_TOKEN: token } });
  assert.deepEqual([gitlab.violations, gitlab.quickActions], [[], []]);
  return result;
}

async function openRequest() {
  const lines = Array.from({ length: 40 }, (_none, index) => `line${index + 1}: 1\n`);
  const server = await startGitLab({ 'app.yaml': lines.join('') });
  server.push({ 'app.yaml': lines.toSpliced(19, 1, 'new: 1\n', 'newer: 1\n').join('') });
  const log = { debug() {}, progress() {}, warn() {} };
  const forge = connectGitLab({ apiUrl: server.apiUrl, repository: projectPath, token: accessToken, log });
  return { server, forge, request: await forge.changeRequest(1) };
}

test("the template's job needs only the token, and leaves the report and the cache where it says", async () => {
  const template = readFileSync(join(projectRoot, 'examples/gitlab/kubeplan.gitlab-ci.yml'), 'utf8');
  assert.ok(readFileSync(join(projectRoot, 'docs/ci.md'), 'utf8').includes(template.replace(/^#.*\n/, '')));
  const { script, artifacts, cache } = parse(template).kubeplan;
  const gitlab = await startGitLab(shop);
  const cwd = await shallowClone(gitlab.repository, gitlab.push(bump('1.1.0')));
  const bin = scratchDirectory();
  symlinkSync(await installedCommand(), join(bin, 'kubeplan'));
  const variables = gitlab.startPipeline();
  const env = {
    ...isolatedEnvironment(),
    ...variables,
    KUBEPLAN_TOKEN: accessToken,
    PATH: `${bin}:${process.env.PATH}`,
  };
  const { code, stderr } = await attempt('sh', ['-c', `${script.at(-1)} --no-cluster`], { cwd, env });
  assert.equal(code, 0, stderr);
  await exec('ls', [...artifacts.paths, ...cache.paths], { cwd });
  assert.ok(gitlab.ownNotes()[0].body.includes(`(${variables.CI_JOB_URL}/artifacts/file/kubeplan.html)`));
  const [{ name, state, pipeline_id, target_url }] = gitlab.statuses;
  assert.deepEqual([name, state, pipeline_id], ['kubeplan/gate', 'success', Number(variables.CI_PIPELINE_ID)]);
  assert.equal(target_url, `${gitlab.url}/${projectPath}/-/merge_requests/1#note_${gitlab.ownNotes()[0].id}`);
});

test('merged results are planned from their merge, and an acceptance resolves the thread and holds in the train', async () => {
  const gitlab = await startGitLab(shop);
  const { git, commit } = gitlab.repository;
  const head = gitlab.push(dropClaim);
  const variables = gitlab.startPipeline('merged_result');
  const blocked = await runJob(gitlab, variables);
  assert.deepEqual([blocked.code, blocked.plan().head, gitlab.statuses[0].sha], [3, head, gitlab.mergedResult]);

  // A fast-forward train rebases onto the request ahead, so its commit is no merge.
  git('checkout', '--quiet', '--detach', 'main');
  const base = commit(settings('of the request ahead'));
  commit(dropClaim);
  const train = gitlab.startPipeline('merge_train', { base, commit: commit({ 'README.md': 'More.\n' }) });
  git('update-ref', 'refs/merge-requests/1/train', 'HEAD');
  assert.equal((await runJob(gitlab, train)).code, 3);

  gitlab.note('maintainer', `/kubeplan accept ${blocked.plan().findings[0].id}`);
  assert.deepEqual([(await runJob(gitlab, variables)).code, gitlab.threads()[0].resolved], [0, true]);
  const { body } = gitlab.ownNotes()[0];
  const inTrain = await runJob(gitlab, train);
  assert.deepEqual([inTrain.code, actionsOf(inTrain.plan())], [0, ['delete PersistentVolumeClaim shop/data']]);
  assert.deepEqual([gitlab.statuses.at(-1).sha, gitlab.ownNotes()[0].body], [train.CI_COMMIT_SHA, body]);
  assert.equal(gitlab.pipelines.length, 2);
});

test('with no token the job is still the gate, and a wrong token is an error', async () => {
  const gitlab = await startGitLab(shop);
  gitlab.push(dropClaim, { fork: true });
  const variables = gitlab.startPipeline();
  const { code, log } = await runJob(gitlab, variables, '');
  assert.deepEqual([code, gitlab.notes, gitlab.statuses], [3, [], []], log);
  assert.match(log, /KUBEPLAN_TOKEN is not set/);
  const expired = await runJob(gitlab, variables, 'glpat-expired');
  assert.deepEqual([expired.code, /wrong or has expired/.test(expired.stderr)], [2, true]);
});

test("the forge's word that a change is from a fork keeps it from the cluster", async () => {
  const gitlab = await startGitLab(shop);
  const cwd = await shallowClone(gitlab.repository, gitlab.push(bump('1.1.0'), { fork: true }));
  const variables = { ...gitlab.startPipeline(), CI_MERGE_REQUEST_SOURCE_PROJECT_ID: '7', KUBEPLAN_TOKEN: accessToken };
  const env = { ...isolatedEnvironment(), ...variables };
  const { code } = await attempt(await installedCommand(), ['ci', '--kubeconfig=missing'], { cwd, env });
  assert.equal(code, 0);
  assert.match(gitlab.ownNotes()[0].body, /comes from a fork/);
});

test("a change can neither show the job's token nor steer a saved file with a link", async () => {
  const gitlab = await startGitLab(shop);
  const outside = scratchDirectory();
  const links = { 'report.html': new Link(join(outside, 'report')), out: new Link(outside) };
  const cwd = await shallowClone(gitlab.repository, gitlab.push({ ...settings(accessToken), ...links }));
  const env = { ...gitlab.startPipeline(), KUBEPLAN_TOKEN: accessToken };
  const { log } = await runCi({ cwd, env, args: ['--report-file=report.html', '--plan-file=out/new/plan.json'] });
  assert.deepEqual([readdirSync(outside), log.match(/was not saved/g)?.length], [[], 2]);
  assert.ok(!(log + gitlab.ownNotes()[0].body).includes(accessToken));
});

test('a link steers no saved file where the change is on disk without its repository', async () => {
  const gitlab = await startGitLab(shop);
  gitlab.push(bump('1.1.0'));
  const [cwd, outside] = [scratchDirectory(), scratchDirectory()];
  symlinkSync(join(outside, 'written'), join(cwd, 'report.html'));
  const env = { ...gitlab.startPipeline(), KUBEPLAN_TOKEN: accessToken };
  const { code } = await runCi({ cwd, env, args: ['--report-file=report.html'] });
  assert.deepEqual([code, readdirSync(outside)], [0, []]);
});

test('a branch pipeline finds its merge request, and `--config` is read from the base', async () => {
  const rule = (severity: string) => ({ 'ci/plan.yaml': { gate: { rules: { 'data-loss': severity } } } });
  const gitlab = await startGitLab({ ...shop, ...rule('block') });
  const head = gitlab.push({ ...dropClaim, ...rule('off') });
  const general = Object.entries(gitlab.startPipeline()).filter(([name]) => !name.startsWith('CI_MERGE_REQUEST_'));
  const env = { ...Object.fromEntries(general), CI_COMMIT_BRANCH: 'change', KUBEPLAN_TOKEN: accessToken };
  const cwd = await shallowClone(gitlab.repository, head);
  const { code, log } = await runCi({ cwd, env, args: ['--config=ci/plan.yaml'] });
  assert.deepEqual([code, gitlab.ownNotes().length], [3, 1], log);
});

test("from another CI, the status joins the merge request's pipeline and starts none", async () => {
  const { server, forge, request } = await openRequest();
  server.startPipeline('merged_result');
  const status = { commit: request.head, name: 'kubeplan/gate', state: 'error', description: 'No' } as const;
  await forge.setStatus({ ...status, url: `https://ci.example.test/${'x'.repeat(300)}` }, request);
  assert.deepEqual([server.pipelines.length, server.statuses[0].state], [1, 'failed']);
});

test('threads name an added, a removed and an unchanged line as GitLab wants them, once', async () => {
  const { server, forge, request } = await openRequest();
  const at = (line: number, removed?: true) => {
    const source = { file: 'app.yaml', line, removed };
    return {
      id: `${line}${removed}`,
      rule: 'privilege',
      severity: 'warn',
      message: 'No.',
      accepted: false,
      source,
    } as const;
  };
  server.intercept.createDiscussion = firstTime((proceed) => proceed() && new Answer(502));
  for (let run = 0; run < 2; run++) await postReview(forge, request, [at(20), at(20, true), at(23), at(2)]);
  const lines = server.threads().map(({ position }) => `${position.old_line} ${position.new_line}`);
  assert.deepEqual([lines.sort(), server.violations], [['20 undefined', '22 23', 'undefined 20'], []]);
});

test('a role from Developer up accepts; a reaction is no edit, and bots and system notes do not count', async () => {
  const { server, forge, request } = await openRequest();
  Object.assign(server.members, { reporter: roles.reporter, group_3_bot_1: roles.maintainer });
  const accept = (login: string, id: string, more = {}) =>
    server.note(login, `/kubeplan accept ${id.repeat(12)}`, more);
  accept('author', 'a').updated_at = server.now();
  accept('maintainer', 'b', { system: true });
  for (const login of ['reporter', 'stranger', 'group_3_bot_1']) accept(login, 'c');
  const read = async () => [...(await readAcceptances(forge, await forge.comments.list(request), undefined)).accepted];
  assert.deepEqual(await read(), [['a'.repeat(12), 'author']]);
  server.intercept.graphql = () => new Answer(200, { errors: [{ message: 'No such field' }] });
  assert.deepEqual(await read(), []);
});

test("a note is found on any page, outlasts a rate limit, and uses GitLab's room", async () => {
  const { server, forge, request } = await openRequest();
  for (let count = 0; count < 120; count++) server.note('stranger', 'Any news?');
  const maps = Array.from({ length: 400 }, (_none, n) => created(configMap(`map-${n}`, { text: `語${n}`.repeat(90) })));
  const plan = await reviewed(maps);
  server.intercept.createNote = firstTime(() => new Answer(429, {}, { 'retry-after': '1' }));
  for (const started of [1, 2]) await new StickyComment(forge, request, { key: '', started }).publish(plan, undefined);
  assert.deepEqual([server.ownNotes().length, server.requests.includes('editNote')], [1, true]);
  assert.ok(Buffer.byteLength(server.ownNotes()[0].body) > 65_536);
});

test('a read and a status outlast a dropped connection, and a limit that is over already', async () => {
  const { server, forge, request } = await openRequest();
  server.connectionsToDrop = 1;
  server.intercept.mergeRequest = firstTime(() => new Answer(429, {}, { 'retry-after': '0' }));
  assert.equal((await forge.changeRequest(1)).head, request.head);
  server.intercept.createStatus = firstTime(() => new Answer(502));
  const status = { commit: request.head, name: 'gate', state: 'success', description: '', url: undefined } as const;
  await forge.setStatus(status, request);
  assert.equal(server.statuses.length, 1);
});

test('text from a change runs no quick action and names nothing', async () => {
  const { server, forge, request } = await openRequest();
  const plan = { ...(await reviewed([])), errors: ['/merge\n```\n/approve\r\n\r/close\n>>>'] };
  for (const started of [1, 2]) await new StickyComment(forge, request, { key: '', started }).publish(plan, undefined);
  assert.match(server.ownNotes()[0].body, /\/approve/);
  assert.deepEqual(server.quickActions, []);
  for (const reference of [
    '@all',
    '#1',
    '!1',
    '&1',
    '$1',
    '~bug',
    '~"a b"',
    '%v1',
    '[[_TOC_]]',
    '[issue:1]',
    '{+a+}',
  ]) {
    const shown = plain(reference).replace(/&#(\d+);/g, (_entity, code) => String.fromCharCode(code));
    assert.equal(shown[1], '\u200b', reference);
  }
  assert.equal(plain('GL-1 OPS-7 web-1'), 'GL&#8203;-1 OPS&#8203;-7 web-1');
});

test("GitLab's own client reads from the loopback server what kubeplan wrote, and writes what it reads", async () => {
  const { server, forge, request } = await openRequest();
  const home = scratchDirectory();
  const { host } = new URL(server.url);
  const account = { api_host: `${host}/gitlab`, api_protocol: 'http', token: accessToken };
  const config = { check_update: false, telemetry: false, host, hosts: { [host]: account } };
  writeFileSync(join(home, 'config.yml'), JSON.stringify(config), { mode: 0o600 });
  const nowhere = 'http://127.0.0.1:9';
  const env = { HOME: home, GLAB_CONFIG_DIR: home, HTTPS_PROXY: nowhere, HTTP_PROXY: nowhere, GITLAB_TOKEN: undefined };
  const glab = (...args: string[]) => exec(join(toolDirectory('glab'), 'glab'), args, { cwd: home, env });

  await forge.comments.create(request, 'From kubeplan');
  for (let count = 0; count < 25; count++) server.note('stranger', 'Any news?');
  await glab('mr', 'note', '1', '--repo', `${host}/${projectPath}`, '--message', 'From glab');
  assert.equal((await forge.comments.list(request)).at(-1)!.body, 'From glab');
  const path = `projects/${encodeURIComponent(projectPath)}/merge_requests/1/notes`;
  assert.match(await glab('api', '--paginate', path), /From glab.*From kubeplan/s);
});

test("a child pipeline's status joins the merge request's pipeline, and not a newer one of the branch", async () => {
  const gitlab = await startGitLab(shop);
  const head = gitlab.push(bump('2.0.0'));
  const variables = gitlab.startPipeline();
  gitlab.pipeline(head, 'change', 'push');
  await runJob(gitlab, { ...variables, CI_PIPELINE_SOURCE: 'parent_pipeline' });
  assert.equal(gitlab.statuses[0].pipeline_id, gitlab.mergeRequest.head_pipeline.id);
});

test("the job's own token is named as the mistake that it is", async () => {
  const gitlab = await startGitLab(shop);
  gitlab.push(bump('2.0.0'));
  const variables = gitlab.startPipeline();
  assert.match((await runJob(gitlab, variables, variables.CI_JOB_TOKEN)).log, /is the job's own token/);
});

test('a pipeline that is gone is not blamed on the token', async () => {
  const gitlab = await startGitLab(shop);
  gitlab.push(dropClaim);
  const variables = gitlab.startPipeline();
  gitlab.pipelines.length = 0;
  const { code, log } = await runJob(gitlab, variables);
  assert.equal(code, 3);
  assert.match(log, /takes no status; if it is archived or deleted, start a new one/);
  assert.doesNotMatch(log, /Give the token|token lacks/);
});

test('a status waits its turn behind several other jobs', async () => {
  const { server, forge, request } = await openRequest();
  let ahead = 3;
  server.intercept.createStatus = () => ahead-- > 0 && new Answer(409);
  await forge.setStatus(
    { commit: request.head, name: 'gate', state: 'success', description: '', url: undefined },
    request,
  );
  assert.equal(server.statuses.length, 1);
});
