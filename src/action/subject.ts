import { acceptedIds, hasWriteAccess } from '../github/acceptances.ts';
import type { GitHub } from '../github/client.ts';
import { getPull, openPullsFrom, type PullRequest } from '../github/pulls.ts';
import { KubeplanError } from '../runtime/errors.ts';
import type { Job } from './job.ts';

/** What an event asks to have planned. */
export type Subject = { head: string } & (
  | { kind: 'pull'; pull: PullRequest; testMerge?: string }
  | { kind: 'queue'; base: string; branch: string | undefined; pullNumber: number | undefined }
  | { kind: 'push'; base: string | undefined; branch: string | undefined }
  | { kind: 'drift'; branch: string | undefined }
);

export interface Nothing {
  kind: 'nothing';
  reason: string;
}

const nothing = (reason: string): Nothing => ({ kind: 'nothing', reason });
const isNoCommit = (id: string | undefined): boolean => /^0*$/.test(id ?? '');
const branchOf = (ref: string): string | undefined => /^refs\/heads\/(.+)/.exec(ref)?.[1];

export async function findSubject(job: Job, github: GitHub): Promise<Subject | Nothing> {
  const { event, payload } = job;
  if (event === 'issue_comment') return commentedPull(job, github);
  if (event === 'workflow_run') return triggeringPull(job, github);
  if (payload.pull_request) {
    // On pull_request_target the job's commit is the default branch's.
    return pullSubject(payload.pull_request, event === 'pull_request_target' ? undefined : job.commit);
  }
  if (payload.merge_group) {
    const { base_sha: base, head_sha: head, base_ref: baseRef, head_ref: headRef } = payload.merge_group;
    // The event names no pull request, but the queue's branch does.
    const pullNumber = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(headRef)?.[1]) || undefined;
    return { kind: 'queue', base, head, branch: branchOf(baseRef), pullNumber };
  }
  const branch = branchOf(job.ref);
  if (event === 'push') {
    if (payload.after && isNoCommit(payload.after)) return nothing('the push deleted a branch or tag');
    return { kind: 'push', base: isNoCommit(payload.before) ? undefined : payload.before, head: job.commit, branch };
  }
  if (event === 'schedule' || event === 'workflow_dispatch') return { kind: 'drift', head: job.commit, branch };
  throw new KubeplanError(`kubeplan does not run on the ${event} event`, {
    remedy: 'Use pull_request, merge_group or push for a plan, and schedule for a drift check.',
  });
}

function pullSubject(pull: PullRequest, testMerge?: string): Subject | Nothing {
  if (pull.state === 'closed') return nothing('the pull request is closed');
  return { kind: 'pull', pull, head: pull.head.sha, testMerge: testMerge === pull.head.sha ? undefined : testMerge };
}

async function commentedPull({ payload }: Job, github: GitHub): Promise<Subject | Nothing> {
  const { issue, comment, changes } = payload;
  if (!issue?.pull_request) return nothing('the comment is not on a pull request');
  // Editing or deleting an acceptance withdraws it, so those events count too.
  const isCommand = [comment?.body, changes?.body?.from].some((body) => acceptedIds(body).length > 0);
  if (!isCommand) return nothing('the comment does not start with `/kubeplan accept ID`');
  const login = comment?.user?.login;
  if (!login || !(await hasWriteAccess(github, login))) return nothing(`${login} has no write access`);
  return pullSubject(await getPull(github, issue.number));
}

/** The event lists no pull requests for a fork, and a number found in an artifact could be forged. */
async function triggeringPull({ payload }: Job, github: GitHub): Promise<Subject | Nothing> {
  const run = payload.workflow_run;
  if (!run?.head_repository) return nothing('the repository of the triggering run is gone');
  const head = { repository: run.head_repository.full_name, branch: run.head_branch, commit: run.head_sha };
  const pulls = await openPullsFrom(github, head);
  const pull = pulls.find(({ base }) => base.ref === payload.repository?.default_branch) ?? pulls[0];
  return pull ? pullSubject(pull) : nothing('no open pull request has the commit of the triggering run as its head');
}
