import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Git } from '../git/git.ts';
import { remoteFailure } from '../git/remote-failure.ts';
import { KubeplanError } from '../runtime/errors.ts';
import { proxyFor } from '../runtime/proxy.ts';
import { isCommitId } from './commit-id.ts';
import { gitLogin } from './git-login.ts';
import type { Job } from './job.ts';

/** The server does not have the commit or the branch. */
class MissingRevision extends KubeplanError {}

/** A force push can leave a commit unreachable, and a branch can be deleted. */
export function unlessMissing<Result>(fetching: Promise<Result>): Promise<Result | undefined> {
  return fetching.catch((error: unknown) => {
    if (error instanceof MissingRevision) return undefined;
    throw error;
  });
}

/** Buildkite calls a fork's branch `OWNER:BRANCH`, which no branch of the repository can be. */
export const isBranchName = (name: string): boolean => !/[ :~^?*[\\]/.test(name);

const fetchAttempts = 3;
/** Git follows them no further. */
const maxAlternatesDepth = 5;
const missing = /not our ref|couldn't find remote ref|unadvertised object/i;
const refused = /Authentication failed|could not read Username|not found|error: (30|40)\d/i;

/** A bare repository for this run alone. It reads the objects of the job's checkout, and never writes there. */
export class ScratchRepository {
  readonly git: Git;
  private readonly usesCheckout: boolean;
  /** Why the server cannot be fetched from, once that is known. */
  private outage: unknown;
  /** The server answers at its own address, and not at the one that git's settings put in its place. */
  private skipsRewrite = false;

  constructor(
    private readonly job: Pick<Job, 'workspace' | 'remote' | 'forge'>,
    anyCommit: string,
  ) {
    const { workspace, remote } = job;
    const directory = workspace.directory('repository');
    initialise(directory, anyCommit.length === 64);
    this.usesCheckout =
      remote.checkoutDirectory !== undefined && shareObjects(join(remote.checkoutDirectory, '.git'), directory);
    this.git = new Git(workspace, directory, { GIT_DIR: directory, ...plainProxyFor(remote.url) });
  }

  /** A commit's parents. Empty if they or the commit have not been fetched. */
  private async parentsOf(commit: string): Promise<string[]> {
    const line = await this.git.optional(['rev-list', '--no-walk', '--parents', commitId(commit), '--']);
    return line?.split(' ').slice(1) ?? [];
  }

  /** Fetches a commit's parents unless they are here already, and returns them. */
  async fetchParentsOf(commit: string): Promise<string[]> {
    const known = this.usesCheckout ? await this.parentsOf(commit) : [];
    if (known.length > 0) return known;
    await this.fetch([commitId(commit)], 2);
    return this.parentsOf(commit);
  }

  /** The commit that an ID stands for, which may be an annotated tag's. */
  async peel(id: string): Promise<string> {
    const args = ['rev-parse', '--verify', `${commitId(id)}^{commit}`];
    const known = this.usesCheckout && (await this.git.optional(args));
    if (known) return known;
    await this.fetch([id], 1);
    return this.git.run(args);
  }

  /** Fetches two commits of one line of history, with nothing between them, unless they are here already. */
  async fetchCommits(earlier: string, later: string): Promise<void> {
    const ids = [earlier, later].map(commitId);
    const arePresent = (): Promise<string | undefined> => this.git.optional(['rev-list', '--no-walk', ...ids, '--']);
    if (this.usesCheckout && (await arePresent())) return;
    try {
      await this.fetch(ids, 1);
    } catch (error) {
      // Some servers give out only the tips of refs.
      if (!(error instanceof MissingRevision) || !/unadvertised/.test(error.message)) throw error;
      await this.fetch([later], 1024);
      if (!(await arePresent())) throw error;
    }
  }

  /** Fetches a commit and a base (`refs/heads/…` or a commit) with as much history as merging takes. Returns the base. */
  async fetchForMerge(base: string, commit: string): Promise<string> {
    const head = commitId(commit);
    const source = base.startsWith('refs/heads/') ? base : commitId(base);
    for (const depth of [32, 1024, 2 ** 31 - 1]) {
      await this.fetch([`+${source}:refs/base`, head], depth);
      // A cut-off commit shows as a root. While one side alone reaches one, a better merge base may lie behind it.
      if ((await this.git.run(['rev-list', '--max-parents=0', `refs/base...${head}`, '--'])) === '') break;
    }
    return this.git.run(['rev-parse', 'refs/base']);
  }

  /** The last commits that a branch was at between two others, newest first. */
  async commitsBetween(earlier: string, later: string, most: number): Promise<string[]> {
    await this.fetch([earlier, later].map(commitId), most + 1);
    const listed = await this.git.run([
      'rev-list',
      '--first-parent',
      `--max-count=${most}`,
      later,
      `^${earlier}`,
      '--',
    ]);
    return listed.split('\n').slice(1);
  }

  /** The newest of all the commits that a branch gained between two others, merged ones included. */
  async commitsGained(earlier: string, later: string, most: number): Promise<string[]> {
    // In a history that is cut off, old commits would seem new.
    await this.fetchForMerge(earlier, later);
    const listed = await this.git.run(['rev-list', `--max-count=${most}`, later, `^${earlier}`, '--']);
    return listed.split('\n').filter(Boolean);
  }

  /** The commit of a ref on the server. Undefined if it has no such ref, or does not answer. */
  async commitAt(ref: string): Promise<string | undefined> {
    // An annotated tag's commit is listed after the tag, under the second name.
    const names = [ref, `${ref}^{}`];
    const tips = (await this.listRefs([], names)).split('\n').map((line) => line.split('\t'));
    return tips.findLast(([, name = '']) => names.includes(name))?.[0];
  }

  /** Whether the commit is among the last ones of a branch on the server. */
  async isInBranch(branch: string, commit: string): Promise<boolean> {
    // Git would read any other name as a refspec.
    if (!isBranchName(branch)) return false;
    const ref = `refs/heads/${branch}`;
    if ((await this.commitAt(ref)) === commit) return true;
    await unlessMissing(this.fetch([`+${ref}:refs/branch`], 256));
    return this.isAncestor(commitId(commit), 'refs/branch');
  }

  /** The last commit that a branch on the server shares with another commit. */
  async mergeBase(branch: string, commit: string): Promise<string | undefined> {
    if (!isBranchName(branch)) return undefined;
    return this.git.optional(['merge-base', await this.fetchForMerge(`refs/heads/${branch}`, commit), commit]);
  }

  /** Whether each of two commits has commits that the other lacks. */
  async haveDiverged(one: string, other: string): Promise<boolean> {
    await this.fetchForMerge(one, other);
    return !(await this.isAncestor(one, other)) && !(await this.isAncestor(other, one));
  }

  /** Fetches as much history as it takes to tell. */
  async precedes(commit: string, of: string): Promise<boolean> {
    await this.fetchForMerge(commit, of);
    return this.isAncestor(commit, of);
  }

  /** Whether two commits that were fetched for a merge have no history in common. */
  async areUnrelated(one: string, other: string): Promise<boolean> {
    return (await this.git.attempt(['merge-base', one, other])).exitCode === 1;
  }

  /** As far as the history has been fetched. */
  async isAncestor(commit: string, of: string): Promise<boolean> {
    return isCommitId(commit) && (await this.git.attempt(['merge-base', '--is-ancestor', commit, of])).exitCode === 0;
  }

  /** The server's branches and tags. Empty if it does not answer. */
  async remoteRefs(): Promise<string[]> {
    return (await this.listRefs(['--heads', '--tags', '--refs'], [])).match(/refs\/\S+/g) ?? [];
  }

  private async listRefs(flags: string[], names: string[]): Promise<string> {
    const { url } = this.job.remote;
    const { exitCode, stdout } = await this.attemptAt(url, ['ls-remote', ...flags, '--', url, ...names]);
    return exitCode === 0 ? stdout.toString() : '';
  }

  /** An `insteadOf`, such as CircleCI's, may lead to an SSH that has no key. The token is for the address as it was. */
  private async attemptAt(url: string, args: string[]): ReturnType<Git['attempt']> {
    const { remote } = this.job;
    const attempt = (skipsRewrite: boolean): ReturnType<Git['attempt']> =>
      this.git.withEnvironment(gitLogin(remote, { skipsRewrite })).attempt(args);
    const isAnswer = ({ exitCode, stderr }: Awaited<ReturnType<Git['attempt']>>): boolean =>
      exitCode === 0 || missing.test(stderr);
    const { skipsRewrite } = this;
    const result = await attempt(skipsRewrite);
    if (isAnswer(result) || skipsRewrite || url !== remote.url || !remote.login) return result;
    if ((await this.git.optional(['ls-remote', '--get-url', '--', url])) === url) return result;
    const direct = await attempt(true);
    if (!isAnswer(direct)) return result;
    this.skipsRewrite = true;
    return direct;
  }

  private async fetch(refspecs: string[], depth: number): Promise<void> {
    try {
      if (!this.outage) return await this.fetchFrom(this.job.remote.url, refspecs, depth, fetchAttempts);
    } catch (error) {
      if (error instanceof MissingRevision) throw error;
      this.outage = error;
    }
    // A commit is the same wherever it comes from. A branch is not: the checkout may be of a fork.
    const namesBranch = refspecs.some((refspec) => refspec.startsWith('+refs/'));
    const others = [this.job.remote.fallbackUrl, ...(namesBranch ? [] : await this.checkoutSources())];
    for (const url of others.filter((url) => url !== undefined)) {
      try {
        return await this.fetchFrom(url, refspecs, depth, 1);
      } catch {
        // If none has it, the server's own failure is the one to report.
      }
    }
    throw this.outage;
  }

  /** Where the job's checkout came from, and the checkout itself. */
  private async checkoutSources(): Promise<(string | undefined)[]> {
    const checkout = this.job.remote.checkoutDirectory;
    if (!checkout || !this.usesCheckout) return [];
    return [
      await this.git.optional(['config', '--file', join(checkout, '.git/config'), 'remote.origin.url']),
      checkout,
    ];
  }

  private async fetchFrom(url: string, refspecs: string[], depth: number, attempts: number): Promise<void> {
    const args = ['fetch', '--quiet', '--no-tags', `--depth=${depth}`, '--', url, ...refspecs];
    for (let attempt = 1; ; attempt++) {
      const { exitCode, stderr } = await this.attemptAt(url, args);
      if (exitCode === 0) return;
      const problem = `the repository could not be fetched: ${remoteFailure(stderr)}`;
      if (missing.test(problem)) throw new MissingRevision(problem, { code: 'revision-not-found' });
      if (refused.test(problem))
        throw new KubeplanError(problem, {
          code: 'git-failed',
          remedy: `Give the token ${this.job.forge.permissions.fetch}.`,
        });
      if (attempt === attempts) throw new KubeplanError(problem, { code: 'git-failed', remedy: 'Run the job again.' });
      await sleep(attempt * 1000);
    }
  }
}

/** Git reads only the lower-case variable for plain HTTP, and has to reach the forge the way that its API is reached. */
function plainProxyFor(url: string): { http_proxy?: string } {
  const proxy = url.startsWith('http:') && !process.env.http_proxy && proxyFor(new URL(url));
  return proxy ? { http_proxy: process.env.HTTP_PROXY } : {};
}

/** The layout that gitrepository-layout(5) documents. `git init` would cost a process and bring the user's hooks. */
function initialise(directory: string, isSha256: boolean): void {
  const config = [
    '[core]\nrepositoryFormatVersion = 1\nbare = true',
    isSha256 ? '[extensions]\nobjectFormat = sha256' : '',
    '[maintenance]\nauto = false\n[gc]\nauto = 0\n[fetch]\nunpackLimit = 1\n',
  ];
  for (const path of ['objects/info', 'refs']) mkdirSync(join(directory, path), { recursive: true });
  writeFileSync(join(directory, 'HEAD'), 'ref: refs/heads/main\n');
  writeFileSync(join(directory, 'config'), config.join('\n'));
}

/** Lets the repository read the objects of a checkout's `.git`. False if it cannot. */
function shareObjects(checkout: string, directory: string): boolean {
  if (!isComplete(join(checkout, 'objects'))) return false;
  writeFileSync(join(directory, 'objects/info/alternates'), `${join(checkout, 'objects')}\n`);
  if (existsSync(join(checkout, 'shallow'))) copyFileSync(join(checkout, 'shallow'), join(directory, 'shallow'));
  return true;
}

/** A sparse or filtered clone has commits without their files. So has one that borrows from such a mirror, or a lost one. */
function isComplete(objects: string, depth = 0): boolean {
  const [packs, alternates] = [join(objects, 'pack'), join(objects, 'info/alternates')];
  if (depth > maxAlternatesDepth || !existsSync(packs)) return false;
  if (readdirSync(packs).some((name) => name.endsWith('.promisor'))) return false;
  const lenders = existsSync(alternates) ? readFileSync(alternates, 'utf8').match(/^[^#\n].*/gm) : undefined;
  return (lenders ?? []).every((lender) => isComplete(resolve(objects, lender), depth + 1));
}

function commitId(text: string): string {
  if (isCommitId(text)) return text;
  throw new KubeplanError(`the event gives "${text}" where a commit id belongs`, { code: 'revision-not-found' });
}
