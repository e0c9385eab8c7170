const paging = ['page', 'per_page'];
const request = '/projects/{id}/merge_requests/{iid}';

/**
 * The operations of GitLab's API that the loopback server answers, each with the parameters that it takes.
 */
export const routes: Record<string, [method: string, path: string, parameters: string[]]> = {
  user: ['GET', '/user', []],
  otherUser: ['GET', '/users/{user}', []],
  project: ['GET', '/projects/{id}', []],
  events: ['GET', '/projects/{id}/events', ['action', ...paging]],
  members: ['GET', '/projects/{id}/members/all', paging],
  member: ['GET', '/projects/{id}/members/all/{user}', []],
  mergeRequests: ['GET', '/projects/{id}/merge_requests', ['state', 'source_branch', ...paging]],
  mergeRequest: ['GET', request, []],
  diffs: ['GET', `${request}/diffs`, paging],
  notes: ['GET', `${request}/notes`, ['sort', 'order_by', ...paging]],
  createNote: ['POST', `${request}/notes`, ['body']],
  editNote: ['PUT', `${request}/notes/{note}`, ['body']],
  deleteNote: ['DELETE', `${request}/notes/{note}`, []],
  discussions: ['GET', `${request}/discussions`, paging],
  createDiscussion: ['POST', `${request}/discussions`, ['body', 'position']],
  resolve: ['PUT', `${request}/discussions/{discussion}`, ['resolved']],
  trainCars: ['GET', '/projects/{id}/merge_trains', paging],
  trainCar: ['GET', '/projects/{id}/merge_trains/merge_requests/{iid}', []],
  branch: ['GET', '/projects/{id}/repository/branches/{branch}', []],
  commits: ['GET', '/projects/{id}/repository/commits', ['ref_name', ...paging]],
  commit: ['GET', '/projects/{id}/repository/commits/{sha}', []],
  requestsOfCommit: ['GET', '/projects/{id}/repository/commits/{sha}/merge_requests', paging],
  statuses: ['GET', '/projects/{id}/repository/commits/{sha}/statuses', paging],
  createStatus: [
    'POST',
    '/projects/{id}/statuses/{sha}',
    ['state', 'name', 'description', 'target_url', 'ref', 'pipeline_id'],
  ],
};

export const positionFields = [
  ...['base_sha', 'start_sha', 'head_sha', 'position_type'],
  ...['old_path', 'new_path', 'old_line', 'new_line'],
];

/** Throws for an unknown operation or parameter. GitLab ignores a misspelt parameter, which a test should not. */
export function route(method: string, pathname: string, given: Record<string, any>) {
  for (const [operation, [wanted, template, known]] of Object.entries(routes)) {
    const match = new RegExp(`^/api/v4${template.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`).exec(pathname);
    if (method !== wanted || !match) continue;
    const unknown = [
      ...Object.keys(given).filter((name) => !known.includes(name)),
      ...Object.keys(given.position ?? {}).filter((name) => !positionFields.includes(name)),
    ];
    if (unknown.length > 0) throw new Error(`${method} ${pathname} takes no ${unknown}`);
    const inPath = Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
    return { operation, parameters: { ...given, ...Object.fromEntries(inPath) } };
  }
  throw new Error(`${method} ${pathname} is not in GitLab's API`);
}
