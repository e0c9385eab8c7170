import { groupBy } from '../runtime/memo.ts';
import { unlessRefused, type GitHub } from './client.ts';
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

/** Who has accepted each finding. It is worked out afresh by every run, so a deleted comment or a lost right counts. */
export async function readAcceptances(
  github: GitHub,
  comments: readonly IssueComment[],
  barredLogin: string | undefined,
): Promise<Map<string, string>> {
  const isInsider = (comment: IssueComment): number => Number(insiders.includes(comment.author_association ?? ''));
  const commands = comments.filter(({ body }) => acceptedIds(body).length > 0);
  const byLogin = groupBy(
    commands.toSorted((a, b) => isInsider(b) - isInsider(a)),
    ({ user }) => user?.login,
  );
  const accepted = new Map<string, string>();
  for (const [login, own] of [...byLogin].slice(0, maxCommenters)) {
    if (!login) continue;
    const ignore = (reason: string): void => github.log.progress(`An acceptance by ${login} is ignored: ${reason}.`);
    if (login === barredLogin) ignore('gate.authorMayAccept is false');
    else if (own[0]?.user?.type === 'Bot') ignore('it is not a person');
    else if (!(await hasWriteAccess(github, login))) ignore('write access could not be confirmed');
    else {
      for (const comment of own) {
        // Anyone with write access can edit anyone's comment, and the API names only its first author.
        if (comment.updated_at !== comment.created_at) ignore('the comment was edited, so post it again');
        else for (const id of acceptedIds(comment.body)) accepted.set(id, accepted.get(id) ?? login);
      }
    }
  }
  return accepted;
}
