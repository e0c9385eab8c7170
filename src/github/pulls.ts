import type { GitHub } from './client.ts';
import { unlessRefused } from './failures.ts';

/** The parts of a pull request that the API and event payloads have in common. */
export interface PullRequest {
  number: number;
  state?: string;
  user?: { login: string } | null;
  /** `repo` is null once a fork has been deleted. */
  head: { sha: string; repo?: { full_name?: string; fork?: boolean } | null };
  base: { ref: string; sha?: string };
}

export interface IssueComment {
  id: number;
  body?: string;
  html_url: string;
  user: { login: string; type?: string } | null;
  author_association?: string;
  created_at: string;
  updated_at: string;
}

export async function getPull({ octokit, repo }: GitHub, number: number): Promise<PullRequest> {
  return (await octokit.pulls.get({ ...repo, pull_number: number })).data;
}

/** GitHub always gives `head.repo`. An event that lacks it was written by hand, as for a local run. */
export function isFromFork({ repo }: GitHub, { head }: PullRequest): boolean {
  if (head.repo?.full_name === undefined) return head.repo === null || head.repo?.fork === true;
  return head.repo.full_name.toLowerCase() !== `${repo.owner}/${repo.repo}`.toLowerCase();
}

/** False once it is known to have been pushed to, retargeted or closed. A re-run replays its first attempt's payload. */
export async function isCurrent(github: GitHub, pull: PullRequest): Promise<boolean> {
  const now: Partial<PullRequest> = (await unlessRefused(getPull(github, pull.number))) ?? {};
  const differs = (a: string | undefined, b: string | undefined): boolean => Boolean(a && b && a !== b);
  return now.state !== 'closed' && !differs(now.head?.sha, pull.head.sha) && !differs(now.base?.ref, pull.base.ref);
}

export async function openPullsFrom(
  { octokit, repo }: GitHub,
  head: { repository: string; branch: string; commit: string },
): Promise<PullRequest[]> {
  const label = `${head.repository.split('/')[0]}:${head.branch}`;
  const pulls: PullRequest[] = await octokit.paginate(octokit.pulls.list, { ...repo, head: label, per_page: 100 });
  return pulls.filter((pull) => pull.head.sha === head.commit && pull.head.repo?.full_name === head.repository);
}

export async function pullMergedAs({ octokit, repo }: GitHub, commit: string): Promise<PullRequest | undefined> {
  const { data } = await octokit.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha: commit });
  return data.find((pull) => pull.merged_at);
}

export function listComments({ octokit, repo }: GitHub, pull: PullRequest): Promise<IssueComment[]> {
  return octokit.paginate(octokit.issues.listComments, { ...repo, issue_number: pull.number, per_page: 100 });
}
