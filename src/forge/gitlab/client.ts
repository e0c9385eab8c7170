import {
  Branches,
  Commits,
  Events,
  MergeRequestDiscussions,
  MergeRequestNotes,
  MergeRequests,
  MergeTrains,
  ProjectMembers,
  Projects,
  Users,
} from '@gitbeaker/core';
import { createRequesterFn, type FormattedResponse, type RequestOptions } from '@gitbeaker/requester-utils';
import { clip } from '../../report/log-text.ts';
import { messageOf } from '../../runtime/errors.ts';
import { withRetries } from '../retries.ts';
import { createFetch } from '../transport.ts';
import type { ClientCertificate, Connection } from '../types.ts';

export interface Client {
  /** The project's path, which the API takes in place of its ID. */
  project: string;
  /** The server's address, with no slash at its end. */
  host: string;
  branches: Branches;
  commits: Commits;
  discussions: MergeRequestDiscussions;
  events: Events;
  members: ProjectMembers;
  mergeRequests: MergeRequests;
  mergeTrains: MergeTrains;
  notes: MergeRequestNotes;
  projects: Projects;
  users: Users;
  graphql(query: string, variables: object): Promise<unknown>;
}

type Send = (url: string, request: RequestOptions) => Promise<FormattedResponse>;

/** Gitbeaker over our own transport, since the one that it comes with knows no proxy and repeats any request. */
export function createClient(connection: Connection, certificate?: ClientCertificate): Client {
  const { token, apiUrl, repository: project } = connection;
  const host = apiUrl.replace(/\/api\/v4$/, '');
  const send = createSender(connection, certificate);
  const requesterFn = createRequesterFn(
    async (_resource, request) => request,
    (endpoint, request: RequestOptions = {}) => {
      const url = `${request.prefixUrl?.replace(/\/$/, '')}/${endpoint}`;
      return send(request.searchParams ? `${url}?${request.searchParams}` : url, request);
    },
  );
  // GitLab takes every kind of access token as a bearer token. Unlike `PRIVATE-TOKEN`, no redirect carries it off.
  const login: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const options = { host, requesterFn, rateLimits: {}, queryTimeout: null, ...(token && { oauthToken: token }) };
  return {
    project,
    host,
    branches: new Branches(options),
    commits: new Commits(options),
    discussions: new MergeRequestDiscussions(options),
    events: new Events(options),
    members: new ProjectMembers(options),
    mergeRequests: new MergeRequests(options),
    mergeTrains: new MergeTrains(options),
    notes: new MergeRequestNotes(options),
    projects: new Projects(options),
    users: new Users(options),
    async graphql(query, variables) {
      const headers = { ...login, 'content-type': 'application/json' };
      const request = { method: 'POST', headers, body: JSON.stringify({ query, variables }) };
      return (await send(`${host}/api/graphql`, request)).body;
    },
  };
}

function createSender({ apiUrl, log }: Connection, certificate: ClientCertificate | undefined): Send {
  const fetch = createFetch(apiUrl, certificate);
  const sendOnce: Send = async (url, { method = 'GET', headers = {}, body }) => {
    const answer = await fetch(url, { method, headers, body: body as string | undefined }).catch((cause: unknown) => {
      throw failure(`GitLab could not be reached: ${messageOf(cause)}`, 500);
    });
    const { status = 0 } = answer;
    const text = await answer.text();
    const answerHeaders = Object.fromEntries(answer.headers) as Record<string, string>;
    if (status < 300) return { status, headers: answerHeaders, body: text ? JSON.parse(text) : null };
    // A proxy answers with a whole page.
    const detail = text.startsWith('<') ? '' : `: ${clip(text, 300)}`;
    throw failure(`GitLab answered ${status}${detail}`, status, answerHeaders);
  };
  return (url, request) => withRetries(() => sendOnce(url, request), request.method !== 'POST', log);
}

function failure(message: string, status: number, headers?: Record<string, string>): Error {
  return Object.assign(new Error(message), { status, response: { headers } });
}
