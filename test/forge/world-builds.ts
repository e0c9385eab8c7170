// Puts a generated world on a loopback forge, and runs its build as its CI would.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mock } from 'node:test';
import { createProgram } from '../../src/cli/program.ts';
import { addressesOf, runStep } from '../support/action.ts';
import { isolatedEnvironment } from '../support/ci.ts';
import { Answer, fullName, jobToken, startGitHub, type LoopbackGitHub } from '../support/github.ts';
import { accessToken, projectPath, startGitLab, type LoopbackGitLab } from '../support/gitlab.ts';
import { argoApplication } from '../support/gitops.ts';
import { claim, configMap } from '../support/manifests.ts';
import { attempt, exec, scratchDirectory } from '../support/programs.ts';
import { yamlStream } from '../support/repository.ts';
import { branch, main, tag, type Commit, type World } from './generated-worlds.ts';

type Environment = Record<string, string | undefined>;
type IdOf = (commit: Commit | undefined) => string | undefined;

const zeros = '0'.repeat(40);
const units = ['a', 'b'];

function filesOf({ claims }: Commit, { build }: World, repoURL: string) {
  const targetRevision = build.apps === 'on main' ? main : build.ref;
  const app = (path: string) => yamlStream(argoApplication(path, { repoURL, path, targetRevision }, 'db'));
  // The comment keeps git from taking one claim's file for another's, renamed.
  const text = (name: string) => `# ${name}\n`.repeat(40) + yamlStream(claim(name, 'db'));
  return [
    ...units.map((unit) => [`${unit}/map.yaml`, yamlStream(configMap(unit, { a: 'b' }, 'db'))]),
    ...(build.apps === 'elsewhere' ? [] : units.map((unit) => [`argocd/${unit}.yaml`, app(unit)])),
    ...claims.map((name) => [`${units[Number(/\d+/.exec(name)) % 2]}/${name}.yaml`, text(name)]),
  ];
}

async function importHistory(world: World, cwd: string, url: string): Promise<IdOf> {
  const data = (text: string) => `data ${text.length}\n${text}`;
  const commits = world.commits.flatMap((commit) => [
    `commit refs/kept/${commit.mark}\nmark :${commit.mark}`,
    `committer test <test@example.test> ${1_700_000_000 + commit.mark} +0000\n${data('Change')}`,
    ...commit.parents.map(({ mark }, index) => `${index === 0 ? 'from' : 'merge'} :${mark}`),
    'deleteall',
    ...filesOf(commit, world, url).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`),
  ]);
  const refs = [main, branch, tag].flatMap((ref) => {
    const tip = world.tipOf(ref);
    return tip ? `reset refs/${ref === tag ? 'tags' : 'heads'}/${ref}\nfrom :${tip.mark}\n` : [];
  });
  const marks = join(scratchDirectory(), 'marks');
  const input = [...commits, ...refs].join('\n');
  await exec('git', ['fast-import', '--force', '--quiet', `--export-marks=${marks}`], { cwd, input });
  const ids = readFileSync(marks, 'utf8').match(/\w{40}/g)!;
  return (commit) => commit && ids[commit.mark - 1];
}

function setUpGitHub(github: LoopbackGitHub, { build, tipOf }: World, idOf: IdOf) {
  const side = (ref: string) => ({ ref, sha: idOf(tipOf(ref)), repo: { full_name: fullName } });
  const state = build.request === 'open' ? 'open' : 'closed';
  const merging = build.request === 'merged' && { merged: true, merged_at: '2020-01-01T00:00:00Z' };
  const pull = { number: 1, state, ...merging, user: { login: 'author' }, head: side(branch), base: side(main) };
  if (build.request !== 'none') github.pull = pull;
  github.intercept['pulls/list'] = () => new Answer(200, state === 'open' ? [pull] : []);
  if (build.record === 'refused') github.intercept['repos/list-activities'] = () => new Answer(403);
}

function setUpGitLab(gitlab: LoopbackGitLab, { build, tipOf }: World, idOf: IdOf) {
  if (build.record === 'refused') gitlab.intercept.events = () => new Answer(403);
  if (build.request === 'none') return;
  const [sha, start_sha] = [branch, main].map((ref) => idOf(tipOf(ref)));
  gitlab.mergeRequest = {
    ...{ id: 900, iid: 1, project_id: 7, state: build.request.replace('open', 'opened'), sha, head_pipeline: null },
    ...{ source_branch: branch, source_project_id: 7, target_branch: main, target_project_id: 7 },
    author: { id: 99, username: 'author' },
    diff_refs: { base_sha: start_sha, start_sha, head_sha: sha },
  };
}

function variablesOf({ build, built, lastBuilt }: World, idOf: IdOf, page: string, apiUrl: string): Environment {
  const { ref, namesRequest } = build;
  const [head, previous] = [built.after, lastBuilt].map(idOf);
  const [branchName, tagName] = ref === tag ? [undefined, ref] : [ref];
  const url = `${page}/builds/1`;
  return {
    GitLab: {
      ...{ GITLAB_CI: 'true', CI_API_V4_URL: apiUrl, CI_PROJECT_PATH: projectPath, CI_JOB_URL: url },
      ...{ CI_PIPELINE_SOURCE: 'push', CI_COMMIT_SHA: head, CI_COMMIT_BEFORE_SHA: idOf(built.before) ?? zeros },
      ...{ CI_COMMIT_BRANCH: branchName, CI_COMMIT_TAG: tagName, CI_COMMIT_REF_PROTECTED: `${build.isProtected}` },
    },
    Jenkins: {
      ...{ JENKINS_URL: page, BUILD_URL: url, BRANCH_NAME: ref, TAG_NAME: tagName },
      ...{ GIT_COMMIT: head, GIT_PREVIOUS_COMMIT: previous },
    },
    Buildkite: {
      ...{ BUILDKITE: 'true', BUILDKITE_BUILD_URL: url, BUILDKITE_BRANCH: ref, BUILDKITE_TAG: tagName },
      ...{ BUILDKITE_COMMIT: head, BUILDKITE_PULL_REQUEST: namesRequest ? '1' : 'false' },
    },
    Woodpecker: {
      ...{ CI: 'woodpecker', CI_PIPELINE_URL: url, CI_PIPELINE_EVENT: tagName ? 'tag' : 'push' },
      ...{ CI_COMMIT_SHA: head, CI_COMMIT_BRANCH: branchName, CI_COMMIT_TAG: tagName },
      ...(previous && { CI_PREV_PIPELINE_EVENT: 'push', CI_PREV_COMMIT_BRANCH: ref, CI_PREV_COMMIT_SHA: previous }),
    },
    CircleCI: {
      ...{ CIRCLECI: 'true', CIRCLE_BUILD_URL: url, CIRCLE_SHA1: head, CIRCLE_BRANCH: branchName },
      ...{ CIRCLE_TAG: tagName, CIRCLE_PULL_REQUEST: namesRequest ? `${page}/pull/1` : undefined },
    },
    Action: {},
  }[build.ci];
}

function setEnvironment(env: Environment) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
}

/** It takes over this process's variables, directory and output, so only one can run at a time. */
async function runInProcess(args: string[], env: Environment, cwd: string) {
  const outside = { env: { ...process.env }, cwd: process.cwd() };
  setEnvironment({ ...process.env, ...env });
  process.chdir(cwd);
  let log = '';
  const writes = [process.stdout, process.stderr].map((stream) => {
    const write = stream.write.bind(stream);
    // The test runner reports in buffers.
    return mock.method(stream, 'write', (chunk: any, ...rest: any[]) => {
      if (typeof chunk !== 'string') return write(chunk, ...rest);
      log += chunk;
      rest.find((each) => typeof each === 'function')?.();
      return true;
    });
  });
  try {
    await createProgram().parseAsync(['ci', ...args], { from: 'user' });
    return { code: Number(process.exitCode), log };
  } catch (error) {
    return { code: 2, log: `${log}${error}` };
  } finally {
    for (const write of writes) write.mock.restore();
    process.exitCode = undefined;
    process.chdir(outside.cwd);
    setEnvironment(outside.env);
  }
}

async function runCommand(world: World, args: string[], env: Environment, cwd: string) {
  const run = (...more: string[]) => runInProcess([...args, ...more], env, cwd);
  if (!world.build.isSharded) return run();
  const plans = units.map(() => join(scratchDirectory(), 'plan.json'));
  for (const [index, file] of plans.entries()) await run(`--shard=${index + 1}/2`, '--plan-file', file);
  return run('--plans', ...plans);
}

/** The build's result, and the claims that git's own merge of the built commit leaves on `main`. */
export async function buildWorld(world: World) {
  const { build, built } = world;
  const isGitHub = build.forge === 'github';
  const forge = isGitHub ? await startGitHub({}) : await startGitLab({});
  const [name, token] = isGitHub ? [fullName, jobToken] : [projectPath, accessToken];
  const [page, { directory }] = [`${forge.url}/${name}`, forge.repository];
  const idOf = await importHistory(world, directory, `${page}.git`);
  const head = idOf(built.after)!;
  if ('pull' in forge) setUpGitHub(forge, world, idOf);
  else setUpGitLab(forge, world, idOf);
  if (build.isProtected) forge.protectedBranches.push(branch);
  for (const push of build.record === 'empty' ? [] : world.pushes) {
    if (push.ref === tag || (push === built && build.record === 'without the push')) continue;
    forge.pushes.push({ branch: push.ref, before: idOf(push.before), after: idOf(push.after)! });
  }

  const cwd = scratchDirectory();
  if (build.hasCheckout) {
    await exec('git', ['clone', '--quiet', '--no-checkout', directory, cwd]);
    await exec('git', ['checkout', '--quiet', '--detach', head], { cwd });
  }
  let result;
  if (build.ci === 'Action' && 'pull' in forge) {
    const env = { ...addressesOf(forge), GITHUB_REF: `refs/${build.ref === tag ? 'tags' : 'heads'}/${build.ref}` };
    const payload = { before: idOf(built.before) ?? zeros, after: head };
    const { code, log, summary } = await runStep({ event: 'push', payload, commit: head, env, workspace: cwd });
    result = { code, log: log + summary };
  } else {
    const base = { none: undefined, main: 'origin/main', 'earlier tip': idOf(built.before) }[build.base];
    const args = [
      ...['--no-cluster', '--no-check-images', '--no-review-comments'],
      ...['--forge', build.forge, '--api-url', forge.apiUrl, '--repository', name, ...(base ? ['--base', base] : [])],
    ];
    const env = { ...isolatedEnvironment(), ...variablesOf(world, idOf, page, forge.apiUrl), KUBEPLAN_TOKEN: token };
    result = await runCommand(world, args, env, cwd);
  }
  assert.deepEqual(forge.violations, []);

  const merging = await attempt('git', ['merge-tree', '--write-tree', main, head], { cwd: directory });
  const files = await exec('git', ['ls-tree', '-r', merging.stdout.split('\n')[0]], { cwd: directory });
  return { ...result, mergedClaims: [...(files.match(/volume-\w+/g) ?? [])] };
}
