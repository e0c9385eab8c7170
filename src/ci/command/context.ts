import { connect } from '../../forge/connect.ts';
import { isRefusal, statusOf } from '../../forge/failures.ts';
import { likeliest, openRequestsAt } from '../../forge/requests.ts';
import { redirectsToHttps } from '../../forge/transport.ts';
import type { ChangeRequest, Forge, RepositoryDetails } from '../../forge/types.ts';
import { KubeplanError, messageOf } from '../../runtime/errors.ts';
import type { Log } from '../../runtime/log.ts';
import type { Workspace } from '../../runtime/workspace.ts';
import type { Job, Remote, Subject } from '../job.ts';
import { wasPushedTo } from '../push-start.ts';
import { ScratchRepository, unlessMissing } from '../scratch-repository.ts';
import type { Nothing } from '../subject.ts';
import type { Clone } from './clone.ts';
import { locate, runnersTls, withNamed, type Location, type Named } from './location.ts';
import { findSubject, type BuildFacts } from './subject.ts';
import { readBuild, type Build } from './variables.ts';

export interface Invocation {
  token: string;
  named: Named;
  refs: BuildFacts['refs'];
  clone: Clone;
  workspace: Workspace;
  log: Log;
}

export type BuildContext = Pick<Job, 'forge' | 'remote' | 'url' | 'sharesResult' | 'isEventFresh'> & {
  subject: Subject | Nothing;
};

type Known = RepositoryDetails & Pick<BuildFacts, 'request'>;

/** Works out, from the options, the CI's variables, the checkout and the forge, what a job of `kubeplan ci` is about. */
export async function findContext(invocation: Invocation): Promise<BuildContext> {
  const { token, clone, named } = invocation;
  // No header can hold these, and the HTTP client's error would read as an outage.
  if (/[^ -~]/.test(token)) {
    throw new KubeplanError('KUBEPLAN_TOKEN holds a line break, or another character that no token has', {
      code: 'invalid-option',
      remedy: 'Save the token again, with nothing else in the variable.',
    });
  }
  const build = withNamed(readBuild(process.env, clone.origin, clone.remotes), named);
  return contextAt(await secured(locate(build, clone.origin)), build, invocation);
}

/** A forge behind a proxy that ends TLS may name itself with `http://`. */
async function secured(location: Location): Promise<Location> {
  if (!(await redirectsToHttps(location.apiUrl))) return location;
  const withHttps = (url: string): string => url.replace(/^http:/, 'https:');
  return { ...location, apiUrl: withHttps(location.apiUrl), serverUrl: withHttps(location.serverUrl) };
}

async function contextAt(
  location: Location,
  build: Build,
  invocation: Invocation,
  formerUrl?: string,
): Promise<BuildContext> {
  const { token, refs, clone, workspace, log } = invocation;
  const tls = runnersTls(location, build);
  const forge = await connect(location.forge, { ...location, ...tls, token, log, pipeline: build.pipeline });
  const explain = (error: unknown): never => {
    throw unreadable(error, location, token);
  };

  const offline = token ? undefined : build.withoutToken;
  const known: Known = offline
    ? { urls: [], defaultBranch: offline.defaultBranch, request: offline.request }
    : await ask(forge, build).catch(explain);
  const requestsFrom = async (branch: string): Promise<ChangeRequest[]> =>
    offline ? [] : forge.requestsFrom(branch).catch(explain);
  const changeRequest = (number: number): Promise<ChangeRequest> => forge.changeRequest(number).catch(explain);

  // GitLab redirects an address that lacks `.git`, and the login follows no redirect.
  const url = `${location.serverUrl}/${location.repository}.git`;
  // A CI may go on using the name from before a rename or a transfer.
  if (!formerUrl && known.name && known.name.toLowerCase() !== location.repository.toLowerCase()) {
    return contextAt({ ...location, repository: known.name }, build, invocation, url);
  }
  const user = location.forge === 'gitlab' ? 'oauth2' : 'x-access-token';
  const remote: Remote = {
    url,
    urls: [...new Set([url, formerUrl ?? url, ...known.urls])],
    defaultBranch: known.defaultBranch,
    login: token ? { user, password: token } : offline?.login,
    ...tls,
    fallbackUrl: known.urls[0],
    checkoutDirectory: clone.root,
  };
  const scratch = (commit: string): ScratchRepository => new ScratchRepository({ workspace, forge, remote }, commit);
  const isInBranch: BuildFacts['isInBranch'] = async (branch, commit) => {
    if (!branch) return false;
    if (branch === known.request?.baseBranch && commit === known.request.baseCommit) return true;
    return scratch(commit).isInBranch(branch, commit);
  };
  const isRequestPipeline = build.pipeline !== undefined && build.request !== undefined;
  const sharesResult = !offline && !isRequestPipeline;
  if (sharesResult && known.request && !known.request.isOpen) {
    // A CI may go on naming a closed or merged request, while its branch has another that is open.
    const built = { ...known.request, head: build.head ?? known.request.head };
    known.request = likeliest(await openRequestsAt(forge, built).catch(explain), known.defaultBranch) ?? known.request;
  }
  const subject = await findSubject({
    ...known,
    build,
    clone,
    refs,
    changeRequest,
    requestsFrom,
    isInBranch,
    wasPushedTo: (branch, commit) => wasPushedTo(forge, branch, commit),
    // Listing refs reads no object, so the kind of hash does not matter.
    commitAt: (ref) => scratch('').commitAt(ref),
    fetchParentsOf: async (commit) => (await unlessMissing(scratch(commit).fetchParentsOf(commit))) ?? [],
    peel: async (id) => (await unlessMissing(scratch(id).peel(id))) ?? id,
    haveDiverged: (one, other) => scratch(other).haveDiverged(one, other),
    mergeBase: async (branch, commit) =>
      branch ? unlessMissing(scratch(commit).mergeBase(branch, commit)) : undefined,
    precedes: (commit, of) => scratch(of).precedes(commit, of),
  });

  // The checkout of a fork's change may be of the fork, whose branches are no base.
  const origin = subject.kind !== 'nothing' && subject.isTrusted ? clone.origin : undefined;
  return {
    forge,
    remote: { ...remote, fallbackUrl: origin ?? remote.fallbackUrl },
    subject,
    url: build.url,
    sharesResult: sharesResult && subject.kind !== 'drift',
    isEventFresh: offline !== undefined,
  };
}

async function ask(forge: Forge, build: Build): Promise<Known> {
  const [details, request] = await Promise.all([
    forge.repository(),
    build.request ? forge.changeRequest(build.request) : undefined,
  ]);
  return { ...details, request };
}

function unreadable(error: unknown, { apiUrl, repository }: Location, token: string): KubeplanError {
  const problem = `${repository} could not be read at ${apiUrl} (${messageOf(error)})`;
  return new KubeplanError(problem, { code: 'forge-unreadable', remedy: remedyFor(error, token), cause: error });
}

function remedyFor(error: unknown, token: string): string {
  if (statusOf(error) !== 401 && !isRefusal(error)) return 'Check the address, and run the job again.';
  if (!token) return 'Set KUBEPLAN_TOKEN to an access token.';
  if (token === process.env.CI_JOB_TOKEN) {
    return "KUBEPLAN_TOKEN is the job's own token, with which GitLab lets no one post. Set it to an access token with the scope `api`.";
  }
  if (statusOf(error) === 401) return 'KUBEPLAN_TOKEN is wrong or has expired; set it to a new access token.';
  return "Check the repository's name, the request's number, and that KUBEPLAN_TOKEN may read them.";
}
