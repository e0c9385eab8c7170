import { once } from '../../runtime/memo.ts';
import { unlessRefused } from '../failures.ts';
import type { ChangeRequest, Comments, Connection, Forge, Status } from '../types.ts';
import { createClient, findLogin, noRetry, type Client } from './client.ts';
import { toChangeRequest, toComment, type PullRequest } from './pulls.ts';
import { queueBranchPrefix, queueEntryOf } from './queue.ts';
import { pullReviews } from './reviews.ts';

export interface GitHubConnection extends Connection {
  graphqlUrl?: string;
}

export function connectGitHub(connection: GitHubConnection, client = createClient(connection)): Forge {
  const { octokit, repo } = client;
  const toRequest = (pull: PullRequest): ChangeRequest => toChangeRequest(pull, connection.repository);
  const openPulls = (head?: string): Promise<PullRequest[]> =>
    octokit.paginate('GET /repos/{owner}/{repo}/pulls', { ...repo, head, per_page: 100 });
  const setStatus = ({ commit: sha, name: context, state, description, url }: Status): Promise<unknown> =>
    octokit.request('POST /repos/{owner}/{repo}/statuses/{sha}', {
      ...repo,
      sha,
      context,
      state,
      description,
      target_url: url,
    });
  return {
    log: connection.log,
    // The limit is given as 65,536 characters; this is within it however they are counted.
    maxCommentBytes: 65_000,
    permissions: { fetch: '`contents: read`', comment: '`pull-requests: write`', status: '`statuses: write`' },
    comments: issueComments(client),
    reviews: pullReviews(client),
    self: once(() => findLogin(client, connection.graphqlUrl)),

    async repository() {
      const { data } = await octokit.request('GET /repos/{owner}/{repo}', repo);
      return {
        name: data.full_name,
        defaultBranch: data.default_branch,
        urls: [data.clone_url, data.ssh_url].filter(Boolean),
      };
    },
    async changeRequest(number) {
      const pull = { ...repo, pull_number: number };
      return toRequest((await octokit.request('GET /repos/{owner}/{repo}/pulls/{pull_number}', pull)).data);
    },
    async tipOf(branch) {
      const ref = { ...repo, ref: `heads/${branch}`, ...noRetry };
      return (await octokit.request('GET /repos/{owner}/{repo}/git/ref/{ref}', ref)).data.object.sha;
    },
    async isProtected(branch) {
      return (await octokit.request('GET /repos/{owner}/{repo}/branches/{branch}', { ...repo, branch })).data.protected;
    },
    async *pushesTo(branch) {
      const page = { ...repo, ref: `refs/heads/${branch}`, per_page: 100 };
      const { data } = await octokit.request('GET /repos/{owner}/{repo}/activity', page);
      for (const { activity_type: type, before, after } of data) {
        yield type === 'branch_creation' ? { after } : { before, after };
      }
    },
    async queued({ number, baseBranch, trunk = baseBranch }) {
      const ref = `heads/${queueBranchPrefix(trunk, number)}`;
      const listing = octokit.request('GET /repos/{owner}/{repo}/git/matching-refs/{ref}', { ...repo, ref });
      return ((await unlessRefused(listing))?.data ?? []).flatMap(({ ref, object }) => {
        const entry = queueEntryOf(ref.slice('refs/heads/'.length));
        return entry ? { head: object.sha, findBase: async () => entry.commit, setStatus } : [];
      });
    },
    async requestsFrom(branch, repository = connection.repository) {
      const head = `${repository.split('/')[0]}:${branch}`;
      const pulls = await openPulls(head);
      // The filter names an owner and no repository, and Gitea ignores it.
      const isFromThere = ({ head }: PullRequest): boolean =>
        head.ref === branch && head.repo?.full_name?.toLowerCase() === repository.toLowerCase();
      return pulls.filter(isFromThere).map(toRequest);
    },
    async requestsWith(commit) {
      // Asking by commit would miss the requests from forks.
      const pulls = await openPulls();
      return pulls.filter(({ head }) => head.sha === commit).map(toRequest);
    },
    async requestsMergedAs(commit) {
      const page = { ...repo, commit_sha: commit, per_page: 100 };
      const pulls = await octokit.paginate('GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls', page);
      return pulls.map(toRequest).filter(({ isMerged }) => isMerged);
    },
    isBot: async ({ isBot = false }) => isBot,
    async canWrite({ login: username }) {
      const answer = await unlessRefused(
        octokit.request('GET /repos/{owner}/{repo}/collaborators/{username}/permission', { ...repo, username }),
      );
      // Maintainers read as `write`; `owner` is Gitea's.
      return ['admin', 'write', 'owner'].includes(answer?.data.permission ?? '');
    },
    setStatus,
  };
}

function issueComments({ octokit, repo }: Client): Comments {
  return {
    async list({ number }) {
      const page = { ...repo, issue_number: number, per_page: 100 };
      return (await octokit.paginate('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', page)).map(toComment);
    },
    async create({ number }, body) {
      const { data } = await octokit.request('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', {
        ...repo,
        issue_number: number,
        body,
        ...noRetry,
      });
      return toComment(data);
    },
    edit: (_request, id, body) =>
      octokit.request('PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}', { ...repo, comment_id: id, body }),
    remove: (_request, id) =>
      octokit.request('DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}', { ...repo, comment_id: id }),
  };
}
