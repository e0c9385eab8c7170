import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { KubeplanError } from '../runtime/errors.ts';
import type { Workspace } from '../runtime/workspace.ts';
import type { Change } from './change.ts';
import { Git } from './git.ts';
import { loadCommits } from './load-change.ts';

export interface LocalRequest {
  directory: string;
  base?: string;
  /** Left out: the working tree. */
  head?: string;
  /** Left out: those of the remotes. */
  repositoryUrls?: readonly string[];
  /** Only one state is wanted, so nothing is merged and it stands on both sides. */
  only?: 'base' | 'head';
}

export interface LocalChange {
  change: Change;
  /** The top of the working tree. */
  root: string;
}

const snapshotIdentity = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'kubeplan'],
    [`GIT_${role}_EMAIL`, 'kubeplan@localhost'],
    // A fixed date gives an equal working tree an equal commit, and so an equal plan.
    [`GIT_${role}_DATE`, '2000-01-01T00:00:00Z'],
  ]),
);

/** The change in a local repository, whose working tree, index, refs and objects are all left as they are. */
export async function loadLocalChange(workspace: Workspace, request: LocalRequest): Promise<LocalChange> {
  const here = new Git(workspace, request.directory);
  const [{ root, objects, index }, remoteUrls, branches, checkedOut] = await Promise.all([
    locate(here),
    readRemoteUrls(here),
    readBranches(here),
    request.head ? resolveCommit(here, request.head, '--head') : here.optional(['rev-parse', '--verify', 'HEAD']),
  ]);
  const git = new Git(workspace, root, {
    ...snapshotIdentity,
    GIT_OBJECT_DIRECTORY: workspace.directory('objects'),
    GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
  });
  const fallbacks = ['refs/heads/main', 'refs/remotes/origin/main', 'refs/heads/master', 'refs/remotes/origin/master'];
  const defaultRef = [branches.remoteDefault, ...fallbacks].find((ref) => ref && branches.commits.has(ref));
  const baseRef = request.base
    ? ['refs/heads/', 'refs/remotes/', '']
        .map((prefix) => prefix + request.base)
        .find((ref) => branches.commits.has(ref))
    : defaultRef;

  const findBase = async (): Promise<string> => {
    const commit = baseRef ? branches.commits.get(baseRef) : request.base && resolveCommit(git, request.base, '--base');
    if (commit) return commit;
    throw new KubeplanError('there is no default branch, main or master to compare with', {
      remedy: 'Name one with --base.',
    });
  };
  const findHead = async (): Promise<string> =>
    request.head && checkedOut ? checkedOut : snapshotWorkingTree(git, index, checkedOut);
  const only = request.only && (request.only === 'base' ? findBase() : findHead());
  const [base, head] = await Promise.all([only ?? findBase(), only ?? findHead()]);

  const change = await loadCommits(git, {
    base,
    head,
    merged: base === checkedOut ? head : undefined,
    repositoryUrls: request.repositoryUrls?.length ? request.repositoryUrls : remoteUrls,
    baseBranch: branchName(baseRef),
    defaultBranch: branchName(defaultRef),
  });
  return { change: request.head || request.only === 'base' ? change : { ...change, headCommit: null }, root };
}

async function locate(git: Git): Promise<{ root: string; objects: string; index: string }> {
  const paths = ['--path-format=absolute', '--show-toplevel', '--git-path', 'objects', '--git-path', 'index'];
  const { exitCode, stdout, stderr } = await git.attempt(['rev-parse', ...paths]);
  const [root = '', objects = '', index = ''] = stdout.toString().split('\n');
  if (exitCode === 0) return { root, objects, index };
  throw new KubeplanError(stderr.trim().replace(/^fatal: /, ''), { remedy: 'Run kubeplan in a git working tree.' });
}

async function readRemoteUrls(git: Git): Promise<string[]> {
  const settings = await git.optional(['config', '--get-regexp', String.raw`^remote\..*\.url$`]);
  return settings?.split('\n').map((line) => line.slice(line.indexOf(' ') + 1)) ?? [];
}

async function readBranches(git: Git): Promise<{ commits: Map<string, string>; remoteDefault: string | undefined }> {
  const format = '--format=%(refname) %(objectname) %(symref)';
  const lines = (await git.optional(['for-each-ref', format, 'refs/heads', 'refs/remotes']))?.split('\n') ?? [];
  const refs = lines
    .map((line) => line.split(' '))
    .map(([name = '', commit = '', target]) => ({ name, commit, target }));
  const remoteHeads = refs.filter(({ target }) => target);
  return {
    commits: new Map(refs.filter(({ name, target }) => name && !target).map(({ name, commit }) => [name, commit])),
    remoteDefault: (remoteHeads.find(({ name }) => name === 'refs/remotes/origin/HEAD') ?? remoteHeads[0])?.target,
  };
}

function branchName(ref: string | undefined): string | undefined {
  return ref?.replace(/^refs\/(heads|remotes\/[^/]+)\//, '');
}

async function resolveCommit(git: Git, ref: string, option: string): Promise<string> {
  const commit = await git.optional(['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`]);
  if (commit) return commit;
  throw new KubeplanError(`${option}: "${ref}" is not a branch, tag or commit of this repository`, {
    remedy: 'Check the spelling, or fetch it first.',
  });
}

/** Commits the working tree, untracked files included, through a copy of the index. */
async function snapshotWorkingTree(git: Git, index: string, parent: string | undefined): Promise<string> {
  const copy = join(git.workspace.directory('index'), 'index');
  // Git trusts cached file states only if they are older than the index, so the copy must keep its date.
  if (existsSync(index)) cpSync(index, copy, { preserveTimestamps: true });
  const staging = git.withEnvironment({ GIT_INDEX_FILE: copy });
  const settings = ['core.splitIndex=false', 'core.safecrlf=false', 'core.fsync=none'].flatMap((setting) => [
    '-c',
    setting,
  ]);
  await staging.run([...settings, 'add', '--all']);
  const tree = await staging.run([...settings, 'write-tree']);
  return git.run([
    ...settings,
    'commit-tree',
    '--no-gpg-sign',
    '-m',
    'Working tree',
    ...(parent ? ['-p', parent] : []),
    tree,
  ]);
}
