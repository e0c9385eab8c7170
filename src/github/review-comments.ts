import type { Finding } from '../plan/schema.ts';
import { findingsByLine } from '../report/folding.ts';
import { renderFindings } from '../report/markdown-findings.ts';
import { code } from '../report/markdown-text.ts';
import { describeSource } from '../report/wording.ts';
import { plural } from '../runtime/text.ts';
import type { GitHub } from './client.ts';
import { againAfterServerError, noRetry, statusOf, unlessRefused } from './failures.ts';
import { isCurrent, type PullRequest } from './pulls.ts';

type Source = NonNullable<Finding['source']>;

/** What there is to say on one line. */
interface Remark {
  source: Source;
  ids: string[];
  body: string;
}

// Submitted reviews cannot be deleted, so a sweeping change must not bury the conversation. The comment has the rest.
const maxLines = 20;
const maxFindings = 1000;
const maxBodyBytes = 60_000;

/** Posts the findings that no earlier review has raised, as one review with a comment a line. They come worst first. */
export async function postReview(github: GitHub, pull: PullRequest, findings: readonly Finding[]): Promise<void> {
  const lines = findingsByLine(findings.filter(({ source }) => source).slice(0, maxFindings)).slice(0, maxLines);
  const located = lines.flatMap(({ folds }) => folds.flatMap(({ all }) => all));
  if (located.length === 0) return;
  await againAfterServerError(async () => {
    const raised = await raisedIds(github, pull);
    const fresh = remarksOn(located.filter(({ id }) => !raised.has(id)));
    if (fresh.length === 0 || !(await isCurrent(github, pull))) return;
    const isInDiff = await readDiff(github, pull);
    const inline = fresh.filter(({ source }) => isInDiff(source));
    try {
      await submit(github, pull, fresh, inline);
    } catch (error) {
      // One line that GitHub does not count as part of the diff makes it refuse the whole review.
      if (statusOf(error) !== 422 || inline.length === 0) throw error;
      await submit(github, pull, fresh, []);
    }
  });
}

function remarksOn(findings: readonly Finding[]): Remark[] {
  return findingsByLine(findings).flatMap(({ source, folds }) => {
    const ids = folds.flatMap(({ all }) => all.map(({ id }) => id));
    return source ? { source, ids, body: renderFindings(folds) } : [];
  });
}

async function raisedIds(github: GitHub, pull: PullRequest): Promise<Set<string>> {
  const { octokit, repo } = github;
  const page = { ...repo, pull_number: pull.number, per_page: 100 };
  const [reviews, login] = await Promise.all([octokit.paginate(octokit.pulls.listReviews, page), github.login()]);
  const own = reviews.filter(({ user }) => user?.login === login);
  return new Set(own.flatMap(({ body }) => /^<!-- kubeplan-findings (\S+) -->/.exec(body)?.[1]?.split(',') ?? []));
}

async function readDiff(github: GitHub, pull: PullRequest): Promise<(source: Source) => boolean> {
  const { octokit, repo } = github;
  const page = { ...repo, pull_number: pull.number, per_page: 100 };
  const files = await unlessRefused(octokit.paginate(octokit.pulls.listFiles, page));
  if (!files) return () => true;
  const patches = new Map(files.map(({ filename, patch }) => [filename, patch ?? '']));
  // Gitea gives no patches, and takes any line of a changed file.
  return (source) => (github.isGitea ? patches.has(source.file) : isInPatch(patches.get(source.file) ?? '', source));
}

function isInPatch(patch: string, { line, removed }: Source): boolean {
  return [...patch.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)].some((hunk) => {
    const [start, count = '1'] = removed ? hunk.slice(1, 3) : hunk.slice(3, 5);
    return line >= Number(start) && line < Number(start) + Number(count);
  });
}

async function submit(github: GitHub, pull: PullRequest, remarks: Remark[], inline: Remark[]): Promise<void> {
  const anchor = ({ line, removed }: Source): object =>
    github.isGitea ? { [removed ? 'old_position' : 'new_position']: line } : { line, side: removed ? 'LEFT' : 'RIGHT' };
  const ids = remarks.flatMap((remark) => remark.ids);
  const paragraphs = [
    `<!-- kubeplan-findings ${ids.join(',')} -->`,
    `kubeplan has ${plural(ids.length, 'new finding')} on this change.`,
    ...remarks
      .filter((remark) => !inline.includes(remark))
      .map(({ source, body }) => `---\n\n${code(describeSource(source))}\n\n${body}`),
  ];
  while (Buffer.byteLength(paragraphs.join('\n\n')) > maxBodyBytes) paragraphs.pop();
  await github.octokit.pulls.createReview({
    ...github.repo,
    pull_number: pull.number,
    commit_id: pull.head.sha,
    event: 'COMMENT',
    body: paragraphs.join('\n\n'),
    comments: inline.map(({ source, body }) => ({ path: source.file, body, ...anchor(source) })),
    ...noRetry(),
  });
}
