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
    for (const entry of entries) byId.set(entry.id, entry);
    const feed = [...byId.values()].sort((a, b) => b.id - a.id);
    const all = feed.filter(isOfBranch);
    const isLast = entries.length === 0 || page === maxPages;
    // The feed is ordered by whole seconds, so the last one may go on overleaf. A push needs the entry before it too.
    const settled = isLast ? all : all.filter(({ created }) => created !== entries.at(-1)?.created).slice(0, -1);
    for (const { content } of settled.slice(given)) {
      const earlier = all[++given];
      if (!content) continue;
      const push = toPush(content);
      // A new branch's link starts up to ten commits back, where the branch never was.
      const isNewBranch = earlier?.content === '' && push.before !== tipAtRename(earlier, feed);
      yield isNewBranch ? { after: push.after } : push;
    }
    if (isLast) return;
  }
}

/** A rename is entered as the old name's deletion, and then as a new branch with no push of its own. */
function tipAtRename(creation: Activity, feed: Activity[]): string | undefined {
  const [deletion, ...older] = feed.filter(({ id }) => id < creation.id);
  if (deletion?.op_type !== 'delete_branch') return undefined;
  const last = older.find(({ op_type: type, ref_name: ref }) => type === 'commit_repo' && ref === deletion.ref_name);
  return last && toPush(last.content).after;
}

function toPush(content: string): RecordedPush {
  const [, before, after] = /"CompareURL":"[^"]*\/compare\/([\da-f]{40,64})\.{3}([\da-f]{40,64})"/.exec(content) ?? [];
  // A new branch's link may start at a name, or be missing.
  if (!before) return { after: /"HeadCommit":\{"Sha1":"([\da-f]+)"/.exec(content)?.[1] };
  return { before, after };
}
