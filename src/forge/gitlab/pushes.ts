import type { RecordedPush } from '../types.ts';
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
export async function* pushesTo({ events, project }: Client, branch: string): AsyncGenerator<RecordedPush> {
  for (let page = 1; page <= maxPages; page++) {
    const listed = await events.all({ projectId: project, action: 'pushed', page, perPage });
    for (const data of listed.map((event) => event.push_data as PushData | undefined)) {
      if (data?.ref_type !== 'branch' || data.ref !== branch) continue;
      yield { before: data.commit_from ?? undefined, after: data.commit_to ?? undefined };
    }
    if (listed.length < perPage) return;
  }
}
