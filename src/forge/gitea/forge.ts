import { once } from '../../runtime/memo.ts';
import { statusOf, unlessRefused } from '../failures.ts';
import { createClient, noRetry } from '../github/client.ts';
import { connectGitHub } from '../github/forge.ts';
import { toChangeRequest, type PullRequest } from '../github/pulls.ts';
import { pullReviews } from '../github/reviews.ts';
import type { Connection, Forge } from '../types.ts';
import { pushesTo } from './pushes.ts';

interface Team {
  id: number;
  units_map?: Record<string, string> | null;
}

const pushRights = ['write', 'admin', 'owner'];

/** Gitea and Forgejo speak GitHub's API, but for what is here. */
export function connectGitea(connection: Connection): Forge {
  const client = createClient(connection);
  const reviews = pullReviews(client, ({ line, removed }) => ({ [removed ? 'old_position' : 'new_position']: line }));
  const { octokit, repo } = client;
  const github = connectGitHub({ ...connection, graphqlUrl: undefined }, client);
  const pushingTeams = once(async () => {
    // It answers 405 for a repository that belongs to no organisation.
    const answer = await unlessRefused(octokit.request('GET /repos/{owner}/{repo}/teams', repo)).catch(
      (error: unknown) => {
        if (statusOf(error) !== 405) throw error;
      },
    );
    return ((answer?.data ?? []) as Team[]).filter(({ units_map: units }) =>
      pushRights.includes(units?.['repo.code'] ?? ''),
    );
  });
  return {
    ...github,
    permissions: {
      fetch: '`read:repository`',
      comment: '`write:issue` and `write:repository`',
      status: '`write:repository`',
    },
    reviews: {
      ...reviews,
      // It gives no patches, and takes any line of a changed file.
      changedFiles: async (request) => (await reviews.changedFiles(request)).map(({ patch, ...paths }) => paths),
    },
    queued: undefined,
    pushesTo: (branch) => pushesTo(client, branch),
    async tipOf(branch) {
      const { data } = await octokit.request('GET /repos/{owner}/{repo}/branches/{branch}', {
        ...repo,
        branch,
        ...noRetry,
      });
      return (data.commit as unknown as { id: string }).id;
    },
    async canWrite(account) {
      if (await github.canWrite(account)) return true;
      // A team has a right for each part of a repository, and its members' permission for the whole reads `none`.
      for (const { id } of await pushingTeams()) {
        const member = { id, username: account.login };
        if (await unlessRefused(octokit.request('GET /teams/{id}/members/{username}', member))) return true;
      }
      return false;
    },
    async requestsMergedAs(sha) {
      const merged = await unlessRefused(
        octokit.request('GET /repos/{owner}/{repo}/commits/{sha}/pull', { ...repo, sha }),
      );
      return merged ? [toChangeRequest(merged.data as PullRequest, connection.repository)] : [];
    },
  };
}
