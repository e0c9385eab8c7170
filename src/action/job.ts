import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import type { IssueComment, PullRequest } from '../github/pulls.ts';
import { KubeplanError } from '../runtime/errors.ts';

/** The fields that kubeplan reads, of all the events that it handles. */
interface EventPayload {
  repository?: { default_branch?: string; clone_url?: string; ssh_url?: string };
  pull_request?: PullRequest;
  merge_group?: { base_sha: string; head_sha: string; base_ref: string; head_ref: string };
  before?: string;
  after?: string;
  issue?: { number: number; pull_request?: object | null };
  comment?: IssueComment;
  changes?: { body?: { from: string } };
  workflow_run?: { head_sha: string; head_branch: string; head_repository: { full_name: string } | null };
}

/** What the runner says about this job. */
export interface Job {
  event: string;
  payload: EventPayload;
  commit: string;
  ref: string;
  /** `owner/name`. */
  repository: string;
  repositoryUrl: string;
  apiUrl: string;
  graphqlUrl: string | undefined;
  runUrl: string;
  /** Where a checkout step, if there was one, put the repository. */
  checkoutDirectory: string | undefined;
  /** Kept until the job ends. */
  temporaryDirectory: string;
  started: number;
}

export function readJob(): Job {
  const { env } = process;
  const repository = required('GITHUB_REPOSITORY');
  const repositoryUrl = `${(env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '')}/${repository}`;
  const apiUrl = (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, '');
  return {
    event: required('GITHUB_EVENT_NAME'),
    payload: JSON.parse(readFileSync(required('GITHUB_EVENT_PATH'), 'utf8')) as EventPayload,
    commit: env.GITHUB_SHA ?? '',
    ref: env.GITHUB_REF ?? '',
    repository,
    repositoryUrl,
    apiUrl,
    // Runners of other forges leave GitHub's own address here, and the token must not go there.
    graphqlUrl: env.GITHUB_GRAPHQL_URL?.startsWith(`${new URL(apiUrl).origin}/`) ? env.GITHUB_GRAPHQL_URL : undefined,
    runUrl: `${repositoryUrl}/actions${env.GITHUB_RUN_ID ? `/runs/${env.GITHUB_RUN_ID}` : ''}`,
    checkoutDirectory: env.GITHUB_WORKSPACE,
    temporaryDirectory: env.RUNNER_TEMP || tmpdir(),
    started: Date.now(),
  };
}

function required(name: string): string {
  const value = process.env[name];
  if (value) return value;
  throw new KubeplanError(`${name} is not set`, { remedy: 'Outside a workflow, use the kubeplan command.' });
}
