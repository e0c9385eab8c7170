import { likeliest } from '../../forge/requests.ts';
import type { ChangeRequest } from '../../forge/types.ts';
import { info, type Diagnostic } from '../../runtime/diagnostic.ts';
import { KubeplanError } from '../../runtime/errors.ts';
import type { Push, Subject } from '../job.ts';
import { isNoCommit, nothing, queueSubject, requestSubject, type Nothing } from '../subject.ts';
import type { Clone } from './clone.ts';
import type { Build } from './variables.ts';

/** What is known of a build, and the questions that the forge can answer. */
export interface BuildFacts {
  build: Build;
  clone: Clone;
  /** `--base` and `--head`, as the checkout knows them. */
  refs: { base?: string; head?: string };
  defaultBranch: string | undefined;
  /** The one that the build names. */
  request: ChangeRequest | undefined;
  changeRequest(number: number): Promise<ChangeRequest>;
  requestsFrom(branch: string): Promise<ChangeRequest[]>;
  /** Whether the server says that a branch of the repository has the commit. */
  isInBranch(branch: string | undefined, commit: string): Promise<boolean>;
  /** Whether the forge's record says that the branch was at the commit, as before a force push. */
  wasPushedTo(branch: string | undefined, commit: string): Promise<boolean>;
  /** The commit of a branch or tag on the server. */
  commitAt(ref: string): Promise<string | undefined>;
  /** From the server, for a commit that the checkout lacks. */
  fetchParentsOf(commit: string): Promise<string[]>;
  /** The commit of an annotated tag's object. Any other ID stays as it is. */
  peel(id: string): Promise<string>;
  haveDiverged(one: string, other: string): Promise<boolean>;
  /** The last commit that the branch on the server shares with `commit`, however far back. */
  mergeBase(branch: string | undefined, commit: string): Promise<string | undefined>;
  /** Whether `commit` is in the history of `of`. */
  precedes(commit: string, of: string): Promise<boolean>;
}

/** What the build asks to have planned. */
export async function findSubject(facts: BuildFacts): Promise<Subject | Nothing> {
  const { build, clone, refs, request } = facts;
  // A CI's variable for the earlier tip is empty or zeros where there is none.
  const base = refs.base && !isNoCommit(refs.base) ? await clone.commit(refs.base) : undefined;
  const named = refs.head ? await clone.commit(refs.head) : build.head;
  if (build.mergedRequest) return ofMerge(facts, await facts.changeRequest(build.mergedRequest), base, named);
  const ofRef = request ? undefined : await requestOfRef(facts, named);
  if (ofRef) return findSubject(ofRef);
  if (!request || isOfOtherBranch(request, build)) return ofBranch(facts, base, named);
  // The CI reports the result on this commit.
  const built = named ?? build.ofBranch?.head ?? build.headOrMerge ?? (await clone.head()) ?? request.head;
  const isOfHead = built === request.head || (await mergedWith(request.head, built, clone)).length > 0;
  // A CI may go on naming a merged request for later pushes to its branch.
  const isOfBranch =
    request.isMerged && !build.isForgesOwn && (!isOfHead || (await isBranchKept(facts, request, built)));
  if (isOfBranch) return ofBranch(facts, base, built);
  return ofRequest(facts, request, base, named ?? (await headOf(request, built, facts)));
}

/** A request can be merged before the push to its branch is built. If that branch lives on, it may deploy. */
async function isBranchKept(facts: BuildFacts, request: ChangeRequest, built: string): Promise<boolean> {
  const { branch } = facts.build;
  if (!branch || request.isFromFork || branch !== request.headBranch) return false;
  return facts.isInBranch(branch, built);
}

/** A CI that fetches the requests' own refs may name one as its branch, such as `pr/12/merge`, and no request. */
async function requestOfRef(facts: BuildFacts, named: string | undefined): Promise<BuildFacts | undefined> {
  const { build, clone } = facts;
  const [, kind, number, ending] =
    /^(?:refs\/)?(pull|pr|merge-requests)\/(\d+)(\/head|\/merge)?$/.exec(build.branch ?? '') ?? [];
  if (!number || (await facts.commitAt(`refs/heads/${build.branch}`))) return undefined;
  // A fork's branch can have any name, so the commit has to be that request's too.
  const head = await facts.commitAt(`refs/${kind === 'pr' ? 'pull' : kind}/${number}/head`);
  const built = named ?? (await clone.head());
  if (!head || !built || (built !== head && (await mergedWith(head, built, clone)).length === 0)) {
    if (!ending) return undefined;
    // As a branch it would be merged into the default one, which need not be the request's base.
    throw new KubeplanError(`this build is of ${build.branch}, but its checkout is not of that request's head`, {
      code: 'request-moved',
      remedy: 'Start a new build, or pass --request, and --head with the commit to plan.',
    });
  }
  const request = await facts.changeRequest(Number(number));
  // The server's ref may be ahead of its API.
  const commits = { head: built === head ? head : undefined, headOrMerge: built };
  return { ...facts, request, build: { ...build, ...commits, branch: undefined } };
}

/** Such a request says nothing about the push that is being built. */
function isOfOtherBranch({ isFromFork, headBranch }: ChangeRequest, { isRequestGuessed, branch }: Build): boolean {
  return Boolean(isRequestGuessed && branch && (isFromFork || headBranch !== branch));
}

/** It lands any number of commits, and the branch may have gained more by the time that the job runs. */
async function ofMerge(
  facts: BuildFacts,
  { head, baseBranch, baseCommit }: ChangeRequest,
  base: string | undefined,
  named: string | undefined,
): Promise<Subject | Nothing> {
  // GitLab keeps the base's tip as of the request's last diff, and makes no new diff once it is merged.
  const before = base ?? baseCommit;
  if (!before) {
    throw new KubeplanError(`the server does not say where ${baseBranch} was before the merge`, {
      code: 'revision-not-found',
      remedy: 'Name that commit with --base.',
    });
  }
  // After a squash, a rebase or a true merge, the branch was never at the head. Its tip has the change all the same.
  const wasAtHead = (await facts.isInBranch(baseBranch, head)) && !(await facts.haveDiverged(before, head));
  return ofBranch({ ...facts, build: { ...facts.build, before } }, base, named ?? (wasAtHead ? head : undefined));
}

async function ofBranch(
  facts: BuildFacts,
  givenBase: string | undefined,
  named: string | undefined,
): Promise<Subject | Nothing> {
  const { build, clone, defaultBranch } = facts;
  // Where a known CI names no branch, the one that is checked out is not what the build is about.
  const branch = build.branch ?? (build.url ? undefined : await clone.branch());
  if (!branch && !givenBase && !build.tag) {
    throw new KubeplanError('this build is of no open pull request and no branch', {
      code: 'request-unknown',
      remedy: 'Pass --request with its number.',
    });
  }
  // A CI may pass on the ID that the forge's event gives, which for an annotated tag is not the commit's.
  const head = named && build.tag ? await facts.peel(named) : (named ?? (await builtCommit(facts)));
  // Many CIs build a branch without knowing that it has a request.
  const mayHaveRequest = branch && branch !== defaultBranch && !build.isScheduled;
  const request = mayHaveRequest ? likeliest(await facts.requestsFrom(branch), defaultBranch) : undefined;
  if (request) {
    const train = await trainAt(facts, request, head);
    if (train) return ofRequest({ ...facts, build: { ...build, train } }, request, givenBase, head);
    const planned = (await isTestMerge(facts, request, head)) ? request.head : head;
    return ofRequest({ ...facts, build: { ...build, branch } }, request, givenBase, planned);
  }

  const isInBranch = await isOwnCommit(facts, branch ?? defaultBranch, head);
  const isTag = !isInBranch && (await isOwnTag(facts, head));
  const isTrusted = isInBranch || isTag || (await facts.wasPushedTo(branch, head));
  if (build.isScheduled) return { kind: 'drift', head, branch, isTrusted };
  const queued = isTrusted && (await queueSubject(facts, branch, head));
  if (queued) return queued;
  const asked = givenBase && !(await hasAlready(facts, givenBase, branch, head)) ? givenBase : undefined;
  const { before, mayHaveSkipped, isNewBranch } = await earlierTip(facts, { ...build, branch }, head);
  const previous = before ?? (await clone.parents(head))[0] ?? (await facts.fetchParentsOf(head))[0];
  const tag = !branch || isTag ? build.tag : undefined;
  const ifMerged = { tag, baseIfMerged: previous, isStartUnknown: !before, isNewBranch, isTag };
  const isTopic = asked && branch !== defaultBranch && (await isInHistory(facts, defaultBranch, asked));
  const base = isTopic && (await standsForDefault(facts, asked, branch, head)) ? undefined : asked;
  const note =
    base && branch && defaultBranch && branch !== defaultBranch && !isTopic ? partNote(base, branch) : undefined;
  const chosen = { kind: 'push', head, base, branch, tag, baseIfMerged: before, note, isTrusted } as const;
  // A fork's branch can have any name, the default one too.
  if (!isTrusted) return base ? chosen : { kind: 'push', head, base, branch: undefined, ...ifMerged, isTrusted };
  // A request that is opened later inherits this build's result, so the last push is too little to judge a topic by.
  const earlier = branch === defaultBranch ? previous : build.isProtected ? before : undefined;
  return base ? chosen : { kind: 'push', head, base: earlier, branch, ...ifMerged, mayHaveSkipped, isTrusted };
}

/** A `--base` may lie further back than `isInBranch` looks. */
async function isInHistory(facts: BuildFacts, branch: string | undefined, commit: string): Promise<boolean> {
  return (await facts.isInBranch(branch, commit)) || (await facts.mergeBase(branch, commit)) === commit;
}

/** As `--base origin/main` has in a build of `main`. Compared with that, the push would show as nothing, or in reverse. */
async function hasAlready(facts: BuildFacts, base: string, branch: string | undefined, head: string): Promise<boolean> {
  if (base === head) return true;
  return (await facts.isInBranch(branch ?? facts.defaultBranch, base)) && facts.precedes(head, base);
}

/**
 * Whether a `--base` in the default branch means that branch, and not the built one's earlier tip. Compared with it, a
 * branch would seem to undo all that it lacks, and its last push would go unjudged.
 */
async function standsForDefault(
  facts: BuildFacts,
  base: string,
  branch: string | undefined,
  head: string,
): Promise<boolean> {
  const { build, refs, defaultBranch } = facts;
  if (!branch && !build.tag) return facts.haveDiverged(base, head);
  const isByName = `/${refs.base}`.endsWith(`/${defaultBranch}`);
  if (isByName || (await facts.commitAt(`refs/heads/${defaultBranch}`)) === base) return true;
  // A commit from before the tag left the default branch is where it was, or an earlier release.
  if (!branch) return (await facts.mergeBase(defaultBranch, head)) === base || facts.haveDiverged(base, head);
  // A branch that moves along the default one has its earlier tips there.
  return !(await isInHistory(facts, defaultBranch, head)) || facts.haveDiverged(base, head);
}

function partNote(base: string, branch: string): Diagnostic {
  const compared = `As \`--base\` asks, this is only what \`${branch}\` has changed since \`${base.slice(0, 7)}\``;
  return info('part-of-branch', `${compared}. Leave it out to plan the branch's whole merge.`, { branch });
}

/** A build may be replayed or start late. Compared with a later commit, it would be planned in reverse. */
async function earlierTip(
  facts: BuildFacts,
  { branch, before, isBeforeLastBuilt, isNewBranch }: NonNullable<Build['ofBranch']>,
  head: string,
): Promise<Omit<Push, 'branch'>> {
  const none = { before: undefined };
  if (isNewBranch) return { ...none, isNewBranch };
  if (!before || before === head) return none;
  if (!isBeforeLastBuilt) return { before };
  const lastBuilt = { before, mayHaveSkipped: true };
  // Even after the head's parent, a push may have come and been amended away.
  if ((await facts.clone.parents(head)).includes(before)) return lastBuilt;
  // After a force push back, the later commit is no longer in the branch, and its loss is the change.
  if (!branch || (await facts.commitAt(`refs/heads/${branch}`)) === head) return lastBuilt;
  return (await facts.isInBranch(branch, before)) && (await facts.precedes(head, before)) ? none : lastBuilt;
}

/** The event for a merge train has the name of the request's branch too. Only the train's ref tells it from any merge. */
async function trainAt(facts: BuildFacts, request: ChangeRequest, head: string): Promise<Build['train']> {
  if (head === request.head || !facts.build.mayBeTestMerge) return undefined;
  if ((await facts.commitAt(`refs/merge-requests/${request.number}/train`)) !== head) return undefined;
  const [base, merged] = await facts.fetchParentsOf(head);
  return base && merged ? { head, base } : undefined;
}

/** GitLab's event for a merged result has the name of the request's branch, and a commit that is in no branch. */
async function isTestMerge(facts: BuildFacts, request: ChangeRequest, commit: string): Promise<boolean> {
  if (commit === request.head || !facts.build.mayBeTestMerge) return false;
  const [mergedInto = '', ...merged] = await facts.fetchParentsOf(commit);
  if (merged.join() !== request.head || (await facts.isInBranch(request.headBranch, commit))) return false;
  return facts.isInBranch(request.baseBranch, mergedInto);
}

async function builtCommit(facts: BuildFacts): Promise<string> {
  const { isOfTip, branch } = facts.build;
  const lacksCheckout = isOfTip && branch && !(await facts.clone.head());
  const headRef = lacksCheckout ? `refs/heads/${branch}` : facts.build.headRef;
  if (!headRef) return facts.clone.commit('HEAD');
  const commit = await facts.commitAt(headRef);
  if (commit) return commit;
  throw new KubeplanError(`the server does not name the commit of ${headRef}, which started this build`, {
    code: 'revision-not-found',
    remedy: 'Run the job again, or name the commit with --head.',
  });
}

/** The head to plan, where the CI names none: the built commit if that is the request's, or else the forge's head. */
async function headOf(request: ChangeRequest, built: string, facts: BuildFacts): Promise<string> {
  const { build, clone, defaultBranch } = facts;
  if (built === request.head || request.isMerged) return request.head;
  const isOwnBranch = !request.isFromFork && request.headBranch && build.ofBranch?.branch === request.headBranch;
  if (isOwnBranch || (built === build.headOrMerge && (await clone.parents(built)).length === 1)) return built;

  // A plan of the head covers a build of the base, or of their merge, and no other.
  const [mergedInto = built, ...more] = await mergedWith(request.head, built, clone);
  if (more.length === 0 && (await facts.isInBranch(request.baseBranch, mergedInto))) return request.head;
  // A job that a comment starts has the default branch checked out, whatever the request's base.
  if (request.baseBranch !== defaultBranch && (await facts.isInBranch(defaultBranch, built))) return request.head;
  // A merge that the CI made is nowhere else, and git refuses a checkout of another user, as in a container.
  const unread = clone.root
    ? ''
    : ' If that commit is a merge that the CI made, run in its checkout, as its owner or with `safe.directory` set in git.';
  throw new KubeplanError(`this build is of ${built}, but the request's head is ${request.head}`, {
    code: 'request-moved',
    remedy: `Start a new build of the request, or name the commit to plan with --head.${unread}`,
  });
}

/** The other parents of a merge of `head`. Empty if the commit is no such merge. */
async function mergedWith(head: string, commit: string, clone: Clone): Promise<string[]> {
  const parents = await clone.parents(commit);
  return parents.includes(head) ? parents.filter((parent) => parent !== head) : [];
}

/** `head` wins over the forge's, which may lag behind a push or be ahead of a job that is run again. */
async function ofRequest(
  facts: BuildFacts,
  request: ChangeRequest,
  base: string | undefined,
  head: string,
): Promise<Subject | Nothing> {
  const { train } = facts.build;
  const { number: requestNumber, baseBranch } = request;
  if (train) return { kind: 'queue', ...train, branch: baseBranch, requestNumber, isTrusted: true };
  // One that is only closed is planned: reopening it starts no pipeline on GitLab, so this job's result would stand.
  if (request.isMerged) return nothing('the pull request has been merged');
  if (base && !(await isInHistory(facts, baseBranch, base))) {
    throw new KubeplanError(`--base is no commit of ${baseBranch}, which the request goes into`, {
      code: 'invalid-option',
      remedy: 'Leave it out, or compare the two with `kubeplan diff`.',
    });
  }
  const push = await pushTo(request, head, facts);
  const isTrusted =
    !request.isFromFork &&
    (head === request.head ||
      (await isOwnCommit(facts, request.headBranch, head)) ||
      (await facts.wasPushedTo(push?.branch, head)));
  return { ...requestSubject({ ...request, head }), isTrusted, push };
}

/** A build of the request's branch is the only build of that push, whether or not the CI names the request. */
async function pushTo({ headBranch }: ChangeRequest, head: string, facts: BuildFacts): Promise<Push | undefined> {
  const built = facts.build.ofBranch ?? facts.build;
  const { branch } = built;
  return branch && branch === headBranch ? { branch, ...(await earlierTip(facts, built, head)) } : undefined;
}

/** Someone who may push to the repository has pushed the commit. */
async function isOwnCommit(facts: BuildFacts, branch: string | undefined, commit: string): Promise<boolean> {
  return (facts.build.isForgesOwn && commit === facts.build.head) || facts.isInBranch(branch, commit);
}

/** A release is often tagged on a branch of its own, which the CI does not name. */
async function isOwnTag(facts: BuildFacts, commit: string): Promise<boolean> {
  // Not every CI tells a tag's name from a branch's.
  const tag = facts.build.tag || facts.build.branch;
  return tag ? (await facts.commitAt(`refs/tags/${tag}`)) === commit : false;
}
