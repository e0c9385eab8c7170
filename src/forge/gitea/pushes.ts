import type { Client } from '../github/client.ts';

interface Activity {
  id: number;
  op_type: string;
  ref_name: string;
  /** For a push, JSON. Empty where a branch is made. */
  content: string;
}

// The feed has every branch's pushes, and comments too.
const maxPages = 6;

/** Reads the repository's activity feed, where a push names its two ends in a link. */
export async function tipBefore(
  { octokit, repo }: Client,
  branch: string,
  commit: string,
): Promise<string | undefined> {
  const isOfBranch = ({ op_type: type, ref_name: ref }: Activity): boolean =>
    ['commit_repo', 'mirror_sync_push'].includes(type) && [branch, `refs/heads/${branch}`].includes(ref);
  const link = new RegExp(`"CompareURL":"[^"]*/compare/([\\da-f]{${commit.length}})\\.{3}${commit}"`);
  const pushes: Activity[] = [];
  for (let page = 1; page <= maxPages; page++) {
    const answer = await octokit.request('GET /repos/{owner}/{repo}/activities/feeds', { ...repo, page, limit: 50 });
    const entries = answer.data as Activity[];
    if (entries.length === 0) break;
    pushes.push(...entries.filter(isOfBranch));
    // The feed is ordered by whole seconds.
    pushes.sort((a, b) => b.id - a.id);
    const index = pushes.findIndex(({ content }) => link.test(content));
    if (index < 0) continue;
    // A new branch's link starts up to ten commits back, where the branch never was.
    return pushes[index + 1]?.content === '' ? undefined : link.exec(pushes[index]?.content ?? '')?.[1];
  }
  return undefined;
}
