import type { Plan } from '../plan/schema.ts';
import { planDigest } from '../report/digest.ts';
import { renderMarkdown } from '../report/markdown.ts';
import type { GitHub } from './client.ts';
import { againAfterServerError, noRetry, statusOf, unlessRefused } from './failures.ts';
import { isCurrent, listComments, type IssueComment, type PullRequest } from './pulls.ts';

/** What the hidden first line records. Maintainers can edit it, so nothing in it bears on the gate. */
interface Marker {
  key: string;
  head: string;
  /** When the run began, in milliseconds. The later run saw the later cluster, comments and base. */
  started: number;
  /** Digests of this plan and of the previous head's. */
  plan: string;
  previous: string;
}

interface OwnComment extends IssueComment {
  marker: Marker;
  text: string;
}

/** `superseded`: the pull request has moved on, or a later run has the say. */
type Published = { url: string } | 'superseded';

// GitHub's limit is given as 65,536 characters; this is within it however they are counted.
const maxBytes = 65_000;
const fallbackBytes = 16_000;
const outdated = '> [!WARNING]\n> **Out of date.** This plan is for an earlier commit. The new one is not ready.\n\n';

/** The one comment of a pull request that holds the plan of one `comment-key`. */
export class StickyComment {
  constructor(
    private readonly github: GitHub,
    private readonly pull: PullRequest,
    private readonly run: { key: string; started: number },
  ) {}

  /**
   * Flags the plan of an earlier push, which would otherwise look current if this run were cancelled or timed out.
   * Returns whether there is a comment at all.
   */
  async markOutdated(): Promise<boolean> {
    const [comment] = await this.list();
    if (!comment) return false;
    const needsFlag = comment.marker.head !== this.pull.head.sha && !comment.text.startsWith(outdated);
    if (needsFlag && (await isCurrent(this.github, this.pull))) {
      await this.edit(comment, writeMarker(comment.marker) + outdated + comment.text);
    }
    return true;
  }

  async publish(plan: Plan, reportUrl: string | undefined): Promise<Published> {
    try {
      return await againAfterServerError(() => this.write(plan, reportUrl, maxBytes));
    } catch (error) {
      if (statusOf(error) !== 422) throw error;
      return this.write(plan, reportUrl, fallbackBytes);
    }
  }

  private async write(plan: Plan, reportUrl: string | undefined, limit: number): Promise<Published> {
    const { octokit, repo } = this.github;
    const [own, current] = await Promise.all([this.list(), isCurrent(this.github, this.pull)]);
    const [existing] = own;
    if (!current || (existing && this.isNewer(existing.marker))) return 'superseded';

    const body = this.compose(plan, reportUrl, limit, existing?.marker);
    if (existing && (await this.edit(existing, body))) {
      await this.remove(own.slice(1));
      return { url: existing.html_url };
    }
    const { data } = await octokit.issues.createComment({
      ...repo,
      issue_number: this.pull.number,
      body,
      ...noRetry(),
    });
    // Comments have no compare-and-swap. Runs that created one each agree afterwards on which to keep.
    // The answer names our account for certain, so this also clears a comment that we failed to know as ours.
    const [newest, ...older] = await this.list(data.user?.login);
    await this.remove(older);
    return !newest || newest.id === data.id ? { url: data.html_url } : 'superseded';
  }

  /** A time in the future comes from a wrong clock, and must not freeze the comment. */
  private isNewer({ head, started }: Marker): boolean {
    return head === this.pull.head.sha && started > this.run.started && started <= Date.now();
  }

  private compose(plan: Plan, reportUrl: string | undefined, limit: number, last: Marker | undefined): string {
    const head = this.pull.head.sha;
    // A run that computed nothing has no plan to compare, and hands on the last one that there was.
    const isBlank = Boolean(plan.errors?.length) && plan.units.length === 0;
    const previous = (last?.head !== head && last?.plan) || last?.previous || '';
    const marker = writeMarker({ ...this.run, head, plan: isBlank ? '' : planDigest(plan), previous });
    const room = limit - Buffer.byteLength(marker + outdated);
    return marker + renderMarkdown(plan, { maxBytes: room, reportUrl, previous: (!isBlank && previous) || undefined });
  }

  /** Our comments, newest first. Anyone can paste the marker, so the author has to match too. */
  private async list(knownLogin?: string): Promise<OwnComment[]> {
    const comments = await listComments(this.github, this.pull);
    const marked = comments.flatMap(readMarker).filter(({ marker }) => marker.key === this.run.key);
    if (marked.length === 0) return [];
    const login = knownLogin ?? (await this.github.login());
    const own = marked.filter(({ user }) => user?.login === login);
    return own.sort((a, b) => b.marker.started - a.marker.started || a.id - b.id);
  }

  /** False if the comment has been deleted. */
  private async edit(comment: OwnComment, body: string): Promise<boolean> {
    const { octokit, repo } = this.github;
    try {
      await octokit.issues.updateComment({ ...repo, comment_id: comment.id, body });
      return true;
    } catch (error) {
      if (statusOf(error) === 404) return false;
      throw error;
    }
  }

  private async remove(comments: readonly OwnComment[]): Promise<void> {
    const { octokit, repo } = this.github;
    for (const { id } of comments) await unlessRefused(octokit.issues.deleteComment({ ...repo, comment_id: id }));
  }
}

function writeMarker(marker: Marker): string {
  return `<!-- kubeplan ${new URLSearchParams({ ...marker, started: String(marker.started) })} -->\n`;
}

function readMarker(comment: IssueComment): OwnComment[] {
  const [, query, text] = /^<!-- kubeplan (\S+) -->\r?\n(.*)$/s.exec(comment.body ?? '') ?? [];
  if (text === undefined) return [];
  const { key = '', head = '', started, plan = '', previous = '' } = Object.fromEntries(new URLSearchParams(query));
  return [{ ...comment, text, marker: { key, head, started: Number(started) || 0, plan, previous } }];
}
