import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { splitNul, type Git } from './git.ts';

/** Where git keeps the state of one working tree. Either file may be missing. */
export interface CheckoutFiles {
  index: string;
  mergeHead: string;
}

const identity = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'kubeplan'],
    [`GIT_${role}_EMAIL`, 'kubeplan@localhost'],
    // A fixed date gives an equal working tree an equal commit, and so an equal plan.
    [`GIT_${role}_DATE`, '2000-01-01T00:00:00Z'],
  ]),
);

/** Commits the working tree, untracked files included, through a copy of the index. */
export async function snapshotWorkingTree(git: Git, files: CheckoutFiles, head: string | undefined): Promise<string> {
  const copy = join(git.workspace.directory('index'), 'index');
  // Git trusts cached file states only if they are older than the index, so the copy must keep its date.
  if (existsSync(files.index)) cpSync(files.index, copy, { preserveTimestamps: true });
  const staging = git.withEnvironment({ ...identity, GIT_INDEX_FILE: copy });
  await stageEverything(staging);
  const tree = await staging.run(['write-tree']);
  // Without the other side of a merge in progress, its resolved conflicts would arise again.
  const merging = existsSync(files.mergeHead) ? readFileSync(files.mergeHead, 'utf8').split('\n') : [];
  const parents = [head, ...merging].flatMap((parent) => (parent ? ['-p', parent] : []));
  return staging.run(['commit-tree', '--no-gpg-sign', '-m', 'Working tree', ...parents, tree]);
}

async function stageEverything(git: Git): Promise<void> {
  const add = ['add', '--all', '--sparse'];
  if ((await git.attempt(add)).exitCode === 0) return;
  // Git refuses a nested repository that has no commit. Only such repositories are listed as directories.
  const untracked = splitNul(await git.run(['ls-files', '--others', '--exclude-standard', '-z']));
  const nested = untracked.filter((path) => path.endsWith('/'));
  await git.run([...add, '--', '.', ...nested.map((path) => `:(exclude,literal)${path}`)]);
}
