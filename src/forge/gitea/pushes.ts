import type { Client } from '../github/client.ts';
import type { RecordedPush } from '../types.ts';

interface Activity {
  id: number;
  op_type: string;
  ref_name: string;
  created: string;
  /** For a push, JSON, which is `{}` if the commits' messages are too long to store. Empty where a branch is made. */
  content: string;
}

// The feed has every branch's pushes, and comments too.
const maxPages = 6;

/** Reads the repository's activity feed. It leaves out the pushes of users who hide their activity. */
export async function* pushesTo({ octokit, repo }: Client, branch: string): AsyncGenerator<RecordedPush> {
  const isOfBranch = ({ op_type: type, ref_name: ref }: Activity): boolean =>
    ['commit_repo', 'mirror_sync_push'].includes(type) && [branch, `refs/heads/${branch}`].includes(ref);
  // An entry that is added meanwhile moves another onto the next page.
  const byId = new Map<number, Activity>();
  let given = 0;
  for (let page = 1; page <= maxPages; page++) {
    const answer = await octokit.request('GET /repos/{owner}/{repo}/activities/feeds', { ...repo, page, limit: 50 });
    const entries = answer.data as Activity[];
    for (const entry of entries.filter(isOfBranch)) byId.set(entry.id, entry);
    const all = [...byId.values()].sort((a, b) => b.id - a.id);
    const isLast = entries.length === 0 || page === maxPages;
    // The feed is ordered by whole seconds, so the last one may go on overleaf. A push needs the entry before it too.
    const settled = isLast ? all : all.filter(({ created }) => created !== entries.at(-1)?.created).slice(0, -1);
    for (const { content } of settled.slice(given)) {
      const isNewBranch = all[++given]?.content === '';
      if (content) yield toPush(content, isNewBranch);
    }
    if (isLast) return;
  }
}

function toPush(content: string, isNewBranch: boolean): RecordedPush {
  const [, before, after] = /"CompareURL":"[^"]*\/compare\/([\da-f]{40,64})\.{3}([\da-f]{40,64})"/.exec(content) ?? [];
  // A new branch's link starts up to ten commits back, where the branch never was, or there is none.
  if (isNewBranch || !before) return { after: after ?? /"HeadCommit":\{"Sha1":"([\da-f]+)"/.exec(content)?.[1] };
  return { before, after };
}
