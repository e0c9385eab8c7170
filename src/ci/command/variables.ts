import { existsSync, readFileSync } from 'node:fs';
import { forgeAt, parseRequestUrl, webUrlOf, type ForgeName } from '../../forge/addresses.ts';
import type { Pipeline } from '../../forge/gitlab/status.ts';
import type { ChangeRequest, ClientCertificate } from '../../forge/types.ts';
import { isCommitId } from '../commit-id.ts';
import { isNoCommit, isZeros } from '../subject.ts';

type Environment = Record<string, string | undefined>;

/** The parts of an Actions event that no variable repeats. */
interface ActionsEvent {
  before?: string;
  pull_request?: { number?: number; head?: { sha?: string } };
}

/** What a CI's own variables say about the build. */
export interface Build {
  forge?: ForgeName;
  /** Counts only if nothing else says. One forge can send its events in another's form. */
  likelyForge?: ForgeName;
  apiUrl?: string;
  repository?: string;
  /** In any spelling that git takes. */
  repositoryUrl?: string;
  request?: number;
  /** The build is of `branch`. `request` is only associated with it, and may come from another branch or a fork. */
  isRequestGuessed?: boolean;
  /** The commit that was pushed. Left out where the variable may name a merge that the CI made. */
  head?: string;
  /** The ref whose commit started the build, where no variable names that commit. The checkout may be of another. */
  headRef?: string;
  /** The build is of whatever `branch` is at. If there is a checkout, that has settled it. */
  isOfTip?: boolean;
  /** The request whose merge into `branch` started the build, where no variable names a merge commit. */
  mergedRequest?: number;
  /** What was checked out for a request, where that may be its head or a merge of it. */
  headOrMerge?: string;
  /** `head` may be the forge's own merge of the request from `branch`. */
  mayBeTestMerge?: boolean;
  /** A merge train's commit, and the one ahead of it. */
  train?: { head: string; base: string };
  branch?: string;
  /** The tag that was pushed, for a build that is of no branch. */
  tag?: string;
  /** The CI's one name could be that of `tag` or of `branch`. */
  mayTagBeBranch?: boolean;
  /** What a build of a branch is of, where the options name a request that may be that branch's. */
  ofBranch?: Pick<Build, 'branch' | 'head' | 'before' | 'isBeforeLastBuilt' | 'isNewBranch'>;
  /** The branch's tip before the push. */
  before?: string;
  /** `before` is only what the CI built last, which may be a later commit. */
  isBeforeLastBuilt?: boolean;
  /** The push created the branch. */
  isNewBranch?: boolean;
  /** A protected branch is one that requests land on, and not one that is waiting for its own. */
  isProtected?: boolean;
  isScheduled?: boolean;
  /** The CI is the forge's own, so the forge itself says what `head` is the head of. */
  isForgesOwn?: boolean;
  /** The forge that the CI is for, where the options name another forge or repository. */
  home?: Pick<Build, 'forge' | 'apiUrl' | 'repository' | 'repositoryUrl' | 'authoritiesFile' | 'clientCertificate'>;
  /** The request that the build is for, where the CI's repository mirrors one on GitHub. */
  mirrored?: Pick<Build, 'repository' | 'request' | 'head'>;
  /** The build's page. */
  url?: string;
  pipeline?: Pipeline;
  /** The certificate authorities with which the runner itself reaches the forge. */
  authoritiesFile?: string;
  /** What the runner itself shows to the forge. */
  clientCertificate?: ClientCertificate;
  /** What still lets a job plan when it has no token for the API. */
  withoutToken?: { request?: ChangeRequest; defaultBranch?: string; login?: { user: string; password: string } };
}

/** `origin` is the address of the checkout's remote of that name, and `remotes` are the names of them all. */
export function readBuild(env: Environment, origin?: string, remotes: readonly string[] = []): Build {
  const build = asItsCiSays(env, origin, remotes);
  // Beside a tag, a CI may give the tag's name as the branch, or a release's target, which need not have the commit.
  const isTagAlone = build.tag && !build.mayTagBeBranch;
  // Whoever starts a build through a CI's API may name the branch by its whole ref.
  return { ...build, branch: isTagAlone ? undefined : build.branch?.replace(/^refs\/heads\//, '') };
}

function asItsCiSays(env: Environment, origin: string | undefined, remotes: readonly string[]): Build {
  if (env.GITLAB_CI) return gitlab(env);
  if (env.GITHUB_ACTIONS) return actions(env);
  // Scripts set CI=true for other tools.
  if ([env.CI, env.CI_SYSTEM_NAME].includes('woodpecker')) return woodpecker(env);
  if (env.BUILDKITE) return buildkite(env);
  if (env.CIRCLECI) return circleCi(env, origin);
  // The first is set only once someone has told Jenkins its address.
  return env.JENKINS_URL || env.JENKINS_HOME ? (jenkinsTrigger(env) ?? jenkins(env, remotes)) : {};
}

/** Variables that do not apply are empty, `false`, `HEAD` or zeros. */
const numberIn = (text: string | undefined): number | undefined => Number(text) || undefined;
const commitIn = (text = ''): string | undefined => (isCommitId(text) && !isNoCommit(text) ? text : undefined);

function gitlab(env: Environment): Build {
  const commit = commitIn(env.CI_COMMIT_SHA);
  const request = numberIn(env.CI_MERGE_REQUEST_IID);
  // These two are set only for merged results and merge trains, whose own commit is a merge.
  const head = commitIn(env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA) ?? commit;
  const base = commitIn(env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA);
  // A merged result is not used. A job that is retried after retargeting has the new base's name, and the old merge.
  const isTrain = env.CI_MERGE_REQUEST_EVENT_TYPE === 'merge_train';
  // A child pipeline takes no status. It goes to the parent, which is of the same commit.
  const id = env.CI_PIPELINE_SOURCE === 'parent_pipeline' ? undefined : numberIn(env.CI_PIPELINE_ID);
  const withoutToken = {
    request: request && head ? mergeRequest(env, request, head) : undefined,
    defaultBranch: env.CI_DEFAULT_BRANCH,
    login: env.CI_JOB_TOKEN ? { user: 'gitlab-ci-token', password: env.CI_JOB_TOKEN } : undefined,
  };
  // A branch's pipeline stands for its open requests, and only the API says where those go.
  const needsApi = !request && Boolean(env.CI_OPEN_MERGE_REQUESTS);
  return {
    forge: 'gitlab',
    isForgesOwn: true,
    apiUrl: env.CI_API_V4_URL,
    // A fork's pipeline runs in the fork, and its request is in the parent.
    repository: env.CI_MERGE_REQUEST_PROJECT_PATH || env.CI_PROJECT_PATH,
    request,
    head,
    train: isTrain && commit && base ? { head: commit, base } : undefined,
    branch: env.CI_COMMIT_BRANCH,
    tag: env.CI_COMMIT_TAG,
    before: commitIn(env.CI_COMMIT_BEFORE_SHA),
    // A pipeline that no push started has zeros there too.
    isNewBranch: env.CI_PIPELINE_SOURCE === 'push' && isZeros(env.CI_COMMIT_BEFORE_SHA),
    isProtected: env.CI_COMMIT_REF_PROTECTED === 'true',
    isScheduled: env.CI_PIPELINE_SOURCE === 'schedule',
    mirrored: {
      repository: env.CI_EXTERNAL_PULL_REQUEST_TARGET_REPOSITORY,
      request: numberIn(env.CI_EXTERNAL_PULL_REQUEST_IID),
      head: commit,
    },
    url: env.CI_JOB_URL,
    pipeline: commit && env.CI_PROJECT_ID ? { project: env.CI_PROJECT_ID, commit, id } : undefined,
    authoritiesFile: env.CI_SERVER_TLS_CA_FILE,
    clientCertificate: runnersCertificate(env),
    withoutToken: needsApi ? undefined : withoutToken,
  };
}

/** A job may hand its variables to a container that lacks the files. */
function runnersCertificate(env: Environment): ClientCertificate | undefined {
  const { CI_SERVER_TLS_CERT_FILE: certFile = '', CI_SERVER_TLS_KEY_FILE: keyFile = '' } = env;
  return existsSync(certFile) && existsSync(keyFile) ? { certFile, keyFile } : undefined;
}

function mergeRequest(env: Environment, number: number, head: string): ChangeRequest {
  const source = env.CI_MERGE_REQUEST_SOURCE_PROJECT_ID;
  return {
    number,
    head,
    isOpen: true,
    isMerged: false,
    isFromFork: !source || source !== env.CI_MERGE_REQUEST_PROJECT_ID,
    author: undefined,
    baseBranch: env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME ?? '',
    baseCommit: commitIn(env.CI_MERGE_REQUEST_DIFF_BASE_SHA),
  };
}

/** GitHub's and Gitea's runners, for those who prefer the command to the Action. */
function actions(env: Environment): Build {
  const event = JSON.parse(env.GITHUB_EVENT_PATH ? readFileSync(env.GITHUB_EVENT_PATH, 'utf8') : '{}') as ActionsEvent;
  const request = event.pull_request?.number ?? numberIn(/^refs\/pull\/(\d+)\//.exec(env.GITHUB_REF ?? '')?.[1]);
  return {
    isForgesOwn: true,
    forge: env.GITHUB_API_URL ? (forgeAt(env.GITHUB_API_URL) ?? 'github') : 'github',
    apiUrl: env.GITHUB_API_URL,
    repository: env.GITHUB_REPOSITORY,
    request,
    head: commitIn(request ? event.pull_request?.head?.sha : env.GITHUB_SHA),
    before: commitIn(event.before),
    isNewBranch: isZeros(event.before),
    headOrMerge: request ? commitIn(env.GITHUB_SHA) : undefined,
    // Other events, such as issue_comment, name the default branch while they are about something else.
    branch: ['push', 'merge_group', 'schedule'].includes(env.GITHUB_EVENT_NAME ?? '') ? env.GITHUB_REF_NAME : undefined,
    tag: env.GITHUB_EVENT_NAME === 'push' && env.GITHUB_REF_TYPE === 'tag' ? env.GITHUB_REF_NAME : undefined,
    isScheduled: env.GITHUB_EVENT_NAME === 'schedule',
    url: `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`,
  };
}

function woodpecker(env: Environment): Build {
  const forges: Record<string, ForgeName> = { github: 'github', gitlab: 'gitlab', gitea: 'gitea', forgejo: 'gitea' };
  // The previous pipeline may be a request's into the branch. After a restart, the two may be in either order.
  const followsPush =
    [env.CI_PIPELINE_EVENT, env.CI_PREV_PIPELINE_EVENT].every((event) => event === 'push') &&
    ![env.CI_PIPELINE_PARENT, env.CI_PREV_PIPELINE_PARENT].some(numberIn) &&
    env.CI_PREV_COMMIT_BRANCH === env.CI_COMMIT_BRANCH;
  return {
    forge: forges[env.CI_FORGE_TYPE ?? ''],
    repository: env.CI_REPO,
    repositoryUrl: env.CI_REPO_URL,
    request: numberIn(env.CI_COMMIT_PULL_REQUEST),
    head: commitIn(env.CI_COMMIT_SHA),
    branch: env.CI_COMMIT_BRANCH,
    tag: env.CI_COMMIT_TAG,
    before: followsPush ? commitIn(env.CI_PREV_COMMIT_SHA) : undefined,
    isBeforeLastBuilt: true,
    isScheduled: env.CI_PIPELINE_EVENT === 'cron',
    url: env.CI_PIPELINE_URL,
  };
}

function buildkite(env: Environment): Build {
  const request = numberIn(env.BUILDKITE_PULL_REQUEST);
  // The agent resolves a build of `HEAD` to whatever it has checked out.
  const mayBeMerge = request && env.BUILDKITE_PULL_REQUEST_USING_MERGE_REFSPEC === 'true';
  const commit = commitIn(env.BUILDKITE_COMMIT);
  // The public forges are known by their addresses. At any other, their providers mean a mirror.
  const providers: Record<string, ForgeName> = { github_enterprise: 'github', gitlab_ee: 'gitlab' };
  return {
    likelyForge: providers[env.BUILDKITE_PIPELINE_PROVIDER ?? ''],
    repositoryUrl: env.BUILDKITE_REPO,
    request,
    ...(mayBeMerge ? { headOrMerge: commit } : { head: commit }),
    isOfTip: env.BUILDKITE_COMMIT === 'HEAD',
    branch: env.BUILDKITE_BRANCH,
    tag: env.BUILDKITE_TAG,
    isScheduled: env.BUILDKITE_SOURCE === 'schedule',
    url: env.BUILDKITE_BUILD_URL,
  };
}

function circleCi(env: Environment, origin: string | undefined): Build {
  const named = parseRequestUrl(env.CIRCLE_PULL_REQUEST);
  // Not every pipeline names its repository. A checkout from another server may be of a mirror, and says nothing.
  const cloned = webUrlOf(origin ?? '');
  const isFromForge = named && cloned?.hostname === webUrlOf(named.repositoryUrl)?.hostname;
  const own = webUrlOf(env.CIRCLE_REPOSITORY_URL ?? '') ?? (isFromForge ? cloned : undefined);
  const ownPath = own?.pathname.toLowerCase() ?? '';
  // It may be a request from this branch into another repository. A fork's request into this one has a number too.
  const isOwn = env.CIRCLE_PR_NUMBER || named?.repositoryUrl.toLowerCase().endsWith(ownPath);
  return {
    repositoryUrl: env.CIRCLE_REPOSITORY_URL,
    head: commitIn(env.CIRCLE_SHA1),
    branch: env.CIRCLE_BRANCH,
    tag: env.CIRCLE_TAG,
    url: env.CIRCLE_BUILD_URL,
    forge: named?.forge,
    // A fork's request is built as the branch `pull/N`.
    isRequestGuessed: !env.CIRCLE_PR_NUMBER && !/^pull\/\d+/.test(env.CIRCLE_BRANCH ?? ''),
    ...(isOwn && named),
  };
}

/**
 * The GitLab plugin and the GitHub pull request builder report on the commit that started the job. The GIT_ variables
 * may then name only where its Jenkinsfile came from.
 */
function jenkinsTrigger(env: Environment): Build | undefined {
  const url = env.BUILD_URL;
  const [pull, mergeRequest] = [env.ghprbPullId, env.gitlabMergeRequestIid].map(numberIn);
  if (pull) {
    const head = commitIn(env.ghprbActualCommit);
    return { url, repositoryUrl: env.GIT_URL, request: pull, head, ...parseRequestUrl(env.ghprbPullLink) };
  }
  const started = mergeRequest ? jenkinsMergeRequest(env, mergeRequest) : jenkinsPush(env);
  const repositoryUrl = (mergeRequest ? env.gitlabTargetRepoHttpUrl : env.gitlabSourceRepoHttpUrl) || env.GIT_URL;
  return started && { url, forge: 'gitlab', repositoryUrl, ...started };
}

function jenkinsMergeRequest(env: Environment, request: number): Build | undefined {
  if (env.gitlabMergeRequestState !== 'merged') return { request, head: commitIn(env.gitlabMergeRequestLastCommit) };
  // The job that a merge starts is about the target branch.
  const branch = env.gitlabTargetBranch;
  const head = commitIn(env.gitlabMergeCommitSha);
  if (!branch) return undefined;
  // If a push fast-forwards the branch, GitLab gives the request's head as the merge commit.
  if (head && head !== env.gitlabMergeRequestLastCommit) return { branch, head };
  return { branch, headRef: `refs/heads/${branch}`, mergedRequest: request };
}

function jenkinsPush(env: Environment): Build | undefined {
  const { gitlabActionType: action, gitlabBranch: branch } = env;
  // For an annotated tag, `gitlabAfter` is the tag's own object.
  const tag = action === 'TAG_PUSH' && branch?.replace(/^refs\/tags\//, '');
  if (tag) return { tag, headRef: `refs/tags/${tag}` };
  if (!action) return undefined;
  // Every event names its commit in the second, a pipeline's too. With neither, there is nothing to plan.
  const head = commitIn(env.gitlabAfter) ?? commitIn(env.gitlabMergeRequestLastCommit);
  if (!head) return {};
  if (action === 'PIPELINE') return { head, branch, before: commitIn(env.beforeSha), mayBeTestMerge: true };
  return {
    head,
    branch,
    before: commitIn(env.gitlabBefore),
    isNewBranch: action === 'PUSH' && isZeros(env.gitlabBefore),
  };
}

/** The git plugin puts the remote's name before the branch's. */
function withoutRemote(ref: string, remotes: readonly string[]): string {
  const tracking = ['origin', ...remotes].flatMap((name) => [`refs/remotes/${name}/`, `remotes/${name}/`, `${name}/`]);
  return ref.slice(['refs/heads/', ...tracking].find((prefix) => ref.startsWith(prefix))?.length);
}

function jenkins(env: Environment, remotes: readonly string[]): Build {
  const request = numberIn(env.CHANGE_ID);
  const ref = env.BRANCH_NAME || (env.GIT_BRANCH && withoutRemote(env.GIT_BRANCH, remotes));
  // Building a blocked push again must not clear it.
  const isRebuild = env.GIT_PREVIOUS_COMMIT === env.GIT_COMMIT;
  return {
    repositoryUrl: env.GIT_URL,
    request,
    // For a request, Jenkins may build a merge that exists only in its workspace.
    head: request ? undefined : commitIn(env.GIT_COMMIT),
    headOrMerge: request ? commitIn(env.GIT_COMMIT) : undefined,
    // `origin/tags/v1` may be a branch or a tag, so it counts as both.
    branch: ref?.startsWith('refs/tags/') ? undefined : ref,
    // Jobs have parameters named TAG_NAME too.
    tag: env.BRANCH_NAME && env.TAG_NAME === ref ? ref : /^(?:refs\/)?tags\/(.+)/.exec(ref ?? '')?.[1],
    mayTagBeBranch: ref?.startsWith('tags/') && env.TAG_NAME !== ref,
    before: commitIn(isRebuild ? env.GIT_PREVIOUS_SUCCESSFUL_COMMIT : env.GIT_PREVIOUS_COMMIT),
    isBeforeLastBuilt: true,
    url: env.BUILD_URL,
    ...parseRequestUrl(env.CHANGE_URL),
  };
}
