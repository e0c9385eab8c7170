import { messageOf } from '../../runtime/errors.ts';
import { againAfterServerError, statusOf } from '../failures.ts';
import type { ChangeRequest, Status } from '../types.ts';
import type { Client } from './client.ts';

/** A status on GitLab is a job in a pipeline. This says which. */
export interface Pipeline {
  /** A fork's pipeline may belong to either project. */
  project: string | number;
  /** For merged results and trains, this is not the request's head. */
  commit: string;
  /** Left out: the commit's newest pipeline, or a new one. */
  id?: number;
  /** The branch of a new pipeline. */
  ref?: string;
}

const maxUrlLength = 255;

/**
 * Joins a pipeline that exists wherever there is one. Otherwise GitLab makes a new one that holds only the status,
 * and its success could take the place of the real pipeline's failure.
 */
export async function setStatus(
  client: Client,
  { commit, name, state, description, url }: Status,
  request: ChangeRequest | undefined,
  running: Pipeline | undefined,
): Promise<unknown> {
  const pipeline = request
    ? await pipelineFor(client, request, running)
    : (running ?? { project: client.project, commit });
  const details = {
    name,
    description,
    pipelineId: pipeline.id,
    ref: pipeline.ref,
    targetUrl: url && url.length <= maxUrlLength ? url : undefined,
  };
  // A second status of the same name takes the place of the first.
  return againAfterServerError(() =>
    client.commits.editStatus(pipeline.project, pipeline.commit, state === 'success' ? 'success' : 'failed', details),
  ).catch((cause: unknown) => {
    // Any other 404 is taken to mean that the token lacks a right.
    if (statusOf(cause) !== 404 || !messageOf(cause).includes('Pipeline for pipeline_id')) throw cause;
    throw new Error(`pipeline ${pipeline.id} takes no status; if it is archived or deleted, start a new one`, {
      cause,
    });
  });
}

async function pipelineFor(client: Client, request: ChangeRequest, running: Pipeline | undefined): Promise<Pipeline> {
  if (!running) return pipelineOf(client, request);
  if (running.id) return running;
  // A child's commit may have a newer pipeline than its parent, and a status there would make that one the request's.
  const latest = await pipelineOf(client, request).catch(() => undefined);
  return latest?.id && latest.commit === running.commit ? latest : running;
}

/** The request's latest pipeline may be of an older or a newer head than the one that was planned. */
async function pipelineOf(client: Client, { number, head }: ChangeRequest): Promise<Pipeline> {
  const { mergeRequests, commits, project } = client;
  const { head_pipeline: latest, ...request } = await mergeRequests.show(project, number);
  const isMergeOfHead = async (commit: string): Promise<boolean> =>
    (await commits.show(project, commit)).parent_ids?.[1] === head;
  const isMergedResult = latest?.ref === `refs/merge-requests/${number}/merge`;
  if (latest && (latest.sha === head || (isMergedResult && (await isMergeOfHead(latest.sha))))) {
    return { project: latest.project_id, commit: latest.sha, id: latest.id };
  }
  return { project: request.source_project_id, commit: head, ref: request.source_branch };
}
