import type { Subject } from '../ci/job.ts';
import { isNoCommit, isZeros, nothing, queueSubject, requestSubject, type Nothing } from '../ci/subject.ts';
import { acceptedIds } from '../forge/acceptances.ts';
import { isRefusal, statusOf } from '../forge/failures.ts';
import { toChangeRequest, type PullRequest } from '../forge/github/pulls.ts';
import { queueEntryOf } from '../forge/github/queue.ts';
import { likeliest, openRequestsAt } from '../forge/requests.ts';
import type { ChangeRequest, Forge } from '../forge/types.ts';
import { KubeplanError, messageOf } from '../runtime/errors.ts';
import type { Runner } from './runner.ts';

const closed = nothing('the pull request is closed');
const branchOf = (ref: string): string | undefined => /^refs\/heads\/(.+)/.exec(ref)?.[1];

/** What the event asks to have planned. */
export async function findSubject(runner: Runner, forge: Forge): Promise<Subject | Nothing> {
  const { event, payload } = runner;
  if (event === 'issue_comment') return commentedPull(runner, forge);
  if (event === 'workflow_run') return triggeringPull(runner, forge);
  if (payload.pull_request) return eventPull(payload.pull_request, runner, forge);
  if (payload.merge_group) {
    const { base_sha: base, head_sha: head, base_ref: baseRef, head_ref: headRef } = payload.merge_group;
    const requestNumber = queueEntryOf(branchOf(headRef) ?? headRef)?.requestNumber;
    return { kind: 'queue', base, head, branch: branchOf(baseRef), requestNumber, isTrusted: true };
  }
  const own = { head: runner.commit, branch: branchOf(runner.ref), isTrusted: true };
  if (event === 'push') {
    if (payload.after && isNoCommit(payload.after)) return nothing('the push deleted a branch or tag');
    const base = isNoCommit(payload.before) ? undefined : payload.before;
    const isNewBranch = isZeros(payload.before);
    const tag = /^refs\/tags\/(.+)/.exec(runner.ref)?.[1];
    return (await queueSubject(forge, own.branch, own.head)) ?? { kind: 'push', base, tag, isNewBranch, ...own };
  }
  if (event === 'schedule' || event === 'workflow_dispatch') return { kind: 'drift', ...own };
  throw new KubeplanError(`kubeplan does not run on the ${event} event`, {
    code: 'event-unsupported',
    remedy: 'Use pull_request, merge_group or push for a plan, and schedule for a drift check.',
  });
}

async function eventPull(pull: PullRequest, runner: Runner, forge: Forge): Promise<Subject | Nothing> {
  const { event, payload, isReplay } = runner;
  const request = await completed(pull, runner, forge);
  if (!request.isOpen) {
    // This job's result also shows on an open pull request with the same head. Reopening starts a run of its own.
    const [other] = await openRequestsAt(forge, request);
    return other ? requestSubject(other) : closed;
  }
  // On pull_request_target the job's commit is the default branch's. Unless the head is new, it may be a merge into
  // the base that the pull request had before.
  const isNewHead = [undefined, 'opened', 'synchronize'].includes(payload.action) && !isReplay;
  const isTestMerge = isNewHead && event !== 'pull_request_target';
  return requestSubject(request, isTestMerge ? runner.commit : undefined);
}

/** Asks the forge where the event may not do: a replayed one is old, and one for `opened` names no stack yet. */
async function completed(pull: PullRequest, runner: Runner, forge: Forge): Promise<ChangeRequest> {
  const request = toChangeRequest(pull, runner.repository);
  const defaultBranch = runner.payload.repository?.default_branch ?? request.baseBranch;
  const mayBeStacked = !request.trunk && request.baseBranch !== defaultBranch;
  const namesSource = pull.head.repo !== undefined;
  if (namesSource && !mayBeStacked && !runner.isReplay) return request;
  try {
    const { baseBranch, baseCommit, trunk, isFromFork } = await forge.changeRequest(request.number);
    const base = baseBranch === request.baseBranch ? {} : { baseBranch, baseCommit };
    return { ...request, ...base, trunk, isFromFork: namesSource ? request.isFromFork : isFromFork };
  } catch (error) {
    if (mayBeStacked && !isRefusal(error)) {
      const problem = `the pull request could not be read (${messageOf(error)}), so it may be a layer of a stack`;
      throw new KubeplanError(problem, { code: 'forge-unreadable', remedy: 'Run the job again.', cause: error });
    }
    // No forge sends such an event, and this one knows no such request: it was written by hand, for a local run.
    return !namesSource && statusOf(error) === 404 ? { ...request, isFromFork: false } : request;
  }
}

async function commentedPull({ payload }: Runner, forge: Forge): Promise<Subject | Nothing> {
  const { action, issue, comment, changes } = payload;
  if (!issue?.pull_request) return nothing('the comment is not on a pull request');
  const isCommand = [comment?.body, changes?.body?.from].some((body) => acceptedIds(body).length > 0);
  if (!isCommand) return nothing('the comment does not start with `/kubeplan accept ID`');
  // Editing or deleting an acceptance withdraws it, even if its author has lost their access since.
  const isWithdrawal = action === 'edited' || action === 'deleted';
  const login = comment?.user?.login;
  if (!isWithdrawal && !(login && (await forge.canWrite({ login })))) return nothing(`${login} has no write access`);
  const request = await forge.changeRequest(issue.number).catch((cause: unknown) => {
    const problem = `the pull request could not be read (${messageOf(cause)}), so its status may show an earlier pass`;
    throw new KubeplanError(problem, { code: 'forge-unreadable', remedy: 'Run the job again.', cause });
  });
  return request.isOpen ? requestSubject(request) : closed;
}

/** The event lists no pull requests for a fork, and a number found in an artifact could be forged. */
async function triggeringPull({ payload }: Runner, forge: Forge): Promise<Subject | Nothing> {
  const run = payload.workflow_run;
  if (!run?.head_repository) return nothing('the repository of the triggering run is gone');
  const requests = await forge.requestsFrom(run.head_branch, run.head_repository.full_name);
  const atCommit = requests.filter(({ head }) => head === run.head_sha);
  const request = likeliest(atCommit, payload.repository?.default_branch);
  if (!request) return nothing('no open pull request has the commit of the triggering run as its head');
  return requestSubject(request);
}
