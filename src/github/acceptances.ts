import { groupBy } from '../runtime/memo.ts';
import type { GitHub } from './client.ts';
import { unlessRefused } from './failures.ts';
import type { IssueComment } from './pulls.ts';

const command = /^\/kubeplan\s+accept((?:[\s,`]+[a-z0-9]{12}\b)+)/;

// Anyone can comment on a public repository, and each commenter costs a request.
const maxCommenters = 30;
const insiders = ['OWNER', 'MEMBER', 'COLLABORATOR'];

/** The IDs on a comment's opening lines. A command that is quoted, fenced or mentioned further down is only talk. */
export function acceptedIds(body = ''): string[] {
  const lines = body.split(/[\r\n]/).filter((line) => line.trim());
  const lists = lines.map((line) => command.exec(line.trim())?.[1]);
  const end = lists.indexOf(undefined);
  return (end < 0 ? lists : lists.slice(0, end)).join(' ').match(/\w+/g) ?? [];
}

export async function hasWriteAccess({ octokit, repo }: GitHub, username: string): Promise<boolean> {
  const answer = await unlessRefused(octokit.repos.getCollaboratorPermissionLevel({ ...repo, username }));
  // Maintainers read as `write`; `owner` is Gitea's.
  return ['admin', 'write', 'owner'].includes(answer?.data.permission ?? '');
}

export interface Acceptances {
  /** Who has accepted each finding. */
  accepted: Map<string, string>;
  /** Why a command from someone with write access does not count, with names `quoted`. */
  ignored: string[];
}

/** They are worked out afresh by every run, so a deleted comment or a lost right counts. */
export async function readAcceptances(
  github: GitHub,
  comments: readonly IssueComment[],
  barredLogin: string | undefined,
): Promise<Acceptances> {
  const isInsider = (comment: IssueComment): number => Number(insiders.includes(comment.author_association ?? ''));
  const commands = comments.filter(({ body }) => acceptedIds(body).length > 0);
  const byLogin = groupBy(
    commands.toSorted((a, b) => isInsider(b) - isInsider(a)),
    ({ user }) => user?.login,
  );
  const accepted = new Map<string, string>();
  const ignored: string[] = [];
  for (const [login, own] of [...byLogin].slice(0, maxCommenters)) {
    if (!login) continue;
    const because = (reason: string): string => `An acceptance by \`${login}\` does not count: ${reason}.`;
    // Anyone with write access can edit anyone's comment, and the API names only its first author.
    const unedited = own.filter((comment) => comment.updated_at === comment.created_at);
    if (own[0]?.user?.type === 'Bot') github.log.progress(because('it is not a person'));
    else if (!(await hasWriteAccess(github, login))) github.log.progress(because('write access was not confirmed'));
    else if (login === barredLogin) ignored.push(because('`gate.authorMayAccept` is false, so ask someone else'));
    else {
      if (unedited.length < own.length) ignored.push(because('the comment was edited, so post it again'));
      for (const id of unedited.flatMap(({ body }) => acceptedIds(body))) accepted.set(id, accepted.get(id) ?? login);
    }
  }
  return { accepted, ignored };
}
