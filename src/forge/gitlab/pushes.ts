import type { Client } from './client.ts';

interface PushData {
  ref_type: string;
  ref: string | null;
  /** Null for a new branch. */
  commit_from: string | null;
  commit_to: string | null;
}

// The events are of every branch, newest first.
const maxPages = 3;
const perPage = 100;

/** Reads the project's push events. A push of many branches at once leaves one event, which names none of them. */
export async function tipBefore(
  { events, project }: Client,
  branch: string,
  commit: string,
): Promise<string | undefined> {
  for (let page = 1; page <= maxPages; page++) {
    const listed = await events.all({ projectId: project, action: 'pushed', page, perPage });
    const push = listed
      .map((event) => event.push_data as PushData | undefined)
      .find((data) => data?.ref_type === 'branch' && data.ref === branch && data.commit_to === commit);
    if (push || listed.length < perPage) return push?.commit_from ?? undefined;
  }
  return undefined;
}
