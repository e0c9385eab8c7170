import type { MergeRequestSchema } from '@gitbeaker/core';
import { once } from '../../runtime/memo.ts';
import { unlessRefused } from '../failures.ts';
import type { ChangeRequest, ClientCertificate, Connection, Forge } from '../types.ts';
import { createClient } from './client.ts';
import { mergeRequestDiscussions } from './discussions.ts';
import { maxNoteBytes } from './markdown.ts';
import { mergeRequestNotes } from './notes.ts';
import { pushesTo } from './pushes.ts';
import { setStatus, type Pipeline } from './status.ts';
import { trainCommits } from './train.ts';

export interface GitLabConnection extends Connection {
  /** The pipeline that this job runs in, if the CI is GitLab's. */
  pipeline?: Pipeline;
  clientCertificate?: ClientCertificate;
}

/** The lowest role that may push. */
const developer = 30;

export function connectGitLab(connection: GitLabConnection): Forge {
  const client = createClient(connection, connection.clientCertificate);
  const { project, projects, mergeRequests, commits, members, users } = client;
  const ofBranch = async (sourceBranch: string): Promise<ChangeRequest[]> =>
    (await mergeRequests.all({ projectId: project, state: 'opened', sourceBranch, perPage: 100 })).map(toChangeRequest);
  const ofCommit = async (commit: string): Promise<ChangeRequest[]> =>
    ((await unlessRefused(commits.allMergeRequests(project, commit))) ?? []).map(toChangeRequest);
  return {
    log: connection.log,
    maxCommentBytes: maxNoteBytes,
    mergesUnrelatedHistories: true,
    permissions: {
      fetch: 'the scope `api` and the role Reporter or higher',
      comment: 'the scope `api` and the role Reporter or higher',
      status: 'the scope `api` and the role Developer, or on a protected branch a role that may merge',
    },
    comments: mergeRequestNotes(client),
    reviews: mergeRequestDiscussions(client, connection.log),
    self: once(async () => (await users.showCurrentUser()).username),

    async repository() {
      const details = await projects.show(project);
      return {
        name: details.path_with_namespace,
        defaultBranch: details.default_branch,
        urls: [details.http_url_to_repo, details.ssh_url_to_repo],
      };
    },
    changeRequest: async (number) => toChangeRequest(await mergeRequests.show(project, number)),
    tipOf: async (branch) => (await client.branches.show(project, branch)).commit.id,
    isProtected: async (branch) => (await client.branches.show(project, branch)).protected,
    pushesTo: (branch) => pushesTo(client, branch),
    queued: (request) => trainCommits(client, request),
    // A fork may have a branch of the same name.
    requestsFrom: async (branch) => (await ofBranch(branch)).filter(({ isFromFork }) => !isFromFork),
    // The list of a commit's requests can lag behind a push.
    requestsWith: async (commit, branch) =>
      (await Promise.all([ofCommit(commit), branch ? ofBranch(branch) : []])).flat(),
    requestsMergedAs: async (commit) => (await ofCommit(commit)).filter(({ isMerged }) => isMerged),
    isBot: async ({ id }) => id !== undefined && (await users.show(id)).bot === true,
    async canWrite({ id }) {
      if (id === undefined) return false;
      // Most people have their role from a group above the project.
      const member = await unlessRefused(members.show(project, id, { includeInherited: true }));
      return member?.state === 'active' && member.membership_state !== 'awaiting' && member.access_level >= developer;
    },
    async members() {
      return (await members.all(project, { includeInherited: true, perPage: 100 })).map(({ username }) => username);
    },
    setStatus: (status, request) => setStatus(client, status, request, connection.pipeline),
  };
}

function toChangeRequest(request: MergeRequestSchema): ChangeRequest {
  return {
    number: request.iid,
    // It is locked while it is being merged.
    isOpen: request.state === 'opened' || request.state === 'locked',
    isMerged: request.state === 'merged',
    // The source is null once a fork has been deleted.
    isFromFork: !request.source_project_id || request.source_project_id !== request.target_project_id,
    author: request.author?.username,
    head: request.sha,
    headBranch: request.source_branch,
    baseBranch: request.target_branch,
    baseCommit: (request.diff_refs as { start_sha?: string } | null | undefined)?.start_sha,
  };
}
