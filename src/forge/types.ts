import type { Finding } from '../plan/schema.ts';
import type { Log } from '../runtime/log.ts';

/** For a server that asks who is connecting. */
export interface ClientCertificate {
  certFile: string;
  keyFile: string;
}

export interface Connection {
  token: string;
  apiUrl: string;
  /** `owner/name`, with any subgroups between. */
  repository: string;
  log: Log;
}

/** A pull request, or GitLab's merge request. */
export interface ChangeRequest {
  number: number;
  isOpen: boolean;
  isMerged: boolean;
  /** True unless the forge says that its head is a branch of the repository itself. */
  isFromFork: boolean;
  author: string | undefined;
  /** A commit. */
  head: string;
  headBranch?: string;
  baseBranch: string;
  /** A commit of the base branch, which may be older than its tip. */
  baseCommit: string | undefined;
  /** For a layer of a stack, the branch that the whole stack lands on. */
  trunk?: string;
}

export interface Account {
  login: string;
  id?: number;
  isBot?: boolean;
}

export interface Comment {
  id: number;
  body: string;
  url: string;
  author: Account | undefined;
  /** The forge marks its author as one of the repository's people. A hint, and no permission. */
  isFromMember: boolean;
  wasEdited(): Promise<boolean>;
}

export interface Comments {
  list(request: ChangeRequest): Promise<Comment[]>;
  /** Never repeated after a server error, as it may have succeeded. */
  create(request: ChangeRequest, body: string): Promise<Comment>;
  edit(request: ChangeRequest, id: number, body: string): Promise<unknown>;
  remove(request: ChangeRequest, id: number): Promise<unknown>;
}

export interface ChangedFile {
  path: string;
  /** Differs from `path` if the file was renamed. */
  oldPath: string;
  /** Its hunks. Left out where the forge takes a comment on any line. */
  patch?: string;
}

export type Source = NonNullable<Finding['source']>;

/** A line of the request's diff. An unchanged line has both numbers, where the patch is known. */
export interface Anchor extends Pick<ChangedFile, 'path' | 'oldPath'> {
  oldLine?: number;
  newLine?: number;
}

/** What there is to say on one line. It has no anchor if the line is outside the diff. */
export interface Remark {
  source: Source;
  anchor: Anchor | undefined;
  ids: string[];
  body: string;
}

export interface PostedReview {
  author: string | undefined;
  body: string;
  /** Present on an open thread that can hold up the merge. */
  resolve?: () => Promise<unknown>;
}

export interface Reviews {
  list(request: ChangeRequest): Promise<PostedReview[]>;
  changedFiles(request: ChangeRequest): Promise<ChangedFile[]>;
  submit(request: ChangeRequest, remarks: readonly Remark[], key: string): Promise<void>;
  /** Whether reviews are threads that stay open until they are resolved. */
  areThreads: boolean;
}

export interface Status {
  commit: string;
  name: string;
  state: 'success' | 'failure' | 'error';
  description: string;
  url: string | undefined;
}

/** A request's commit in GitHub's merge queue or GitLab's merge train. */
export interface QueuedCommit {
  head: string;
  /** The commit ahead of it, where the forge shows which that is. */
  findBase(): Promise<string | undefined>;
  setStatus(status: Status): Promise<unknown>;
}

export interface RepositoryDetails {
  /** Its `owner/name` now, where the forge says. A forge also answers to the names that it had. */
  name?: string;
  defaultBranch: string | undefined;
  /** The addresses by which manifests may name it. */
  urls: string[];
}

/**
 * The calls that a job makes to GitHub, Gitea or GitLab. What to post, and when, is decided by the files beside this
 * one. A failed call throws an error whose `status` is the HTTP status.
 */
export interface Forge {
  repository(): Promise<RepositoryDetails>;
  changeRequest(number: number): Promise<ChangeRequest>;
  /** The commit that a branch is at. */
  tipOf(branch: string): Promise<string>;
  isProtected(branch: string): Promise<boolean>;
  /** The branch's latest pushes, newest first. The record may lack any of them. */
  pushesTo(branch: string): AsyncIterable<RecordedPush>;
  /** Left out where the forge has no merge queue. */
  queued?(request: ChangeRequest): Promise<QueuedCommit[]>;
  /** The open requests for a branch. `repository` names a fork. */
  requestsFrom(branch: string, repository?: string): Promise<ChangeRequest[]>;
  /** Includes every open request whose head is the commit, from forks too. `branch` is one that it was pushed to. */
  requestsWith(commit: string, branch: string | undefined): Promise<ChangeRequest[]>;
  /** The requests that were merged as the commit. Promotions by fast-forward give it several. */
  requestsMergedAs(commit: string): Promise<ChangeRequest[]>;
  /** The login that the token writes as. */
  self(): Promise<string>;
  isBot(account: Account): Promise<boolean>;
  canWrite(account: Account): Promise<boolean>;
  /** The logins of the repository's people, where comments do not mark them. A hint, and no permission. */
  members?(): Promise<string[]>;
  comments: Comments;
  reviews: Reviews;
  setStatus(status: Status, request: ChangeRequest | undefined): Promise<unknown>;
  maxCommentBytes: number;
  /** A request can merge a branch that has no commit in common with its base. */
  mergesUnrelatedHistories?: boolean;
  /** What a token needs for each task, in the forge's own words. */
  permissions: Record<'fetch' | 'comment' | 'status', string>;
  log: Log;
}

/** Both ends are undefined if the forge has kept only that there was a push. */
export interface RecordedPush {
  /** Undefined where the push made the branch. */
  before?: string;
  after?: string;
}
