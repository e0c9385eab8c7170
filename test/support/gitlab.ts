import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { answerGit } from './git-http.ts';
import { Answer } from './github.ts';
import { route } from './gitlab-routes.ts';
import { diffOf } from './patches.ts';
import { createRepository, type Files } from './repository.ts';

export const accessToken = 'glpat-theAccessToken';
export const ciJobToken = 'glcbt-theJobToken';
export const botName = 'project_7_bot_5f2a';
export const projectPath = 'acme/platform/gitops';
export const roles = { guest: 10, reporter: 20, developer: 30, maintainer: 40 };

const [projectId, forkId] = [7, 8];
const notFound = new Answer(404, { message: '404 Not found' });
const badRequest = (message: string) => new Answer(400, { message: `400 Bad request - ${message}` });

export type LoopbackGitLab = Awaited<ReturnType<typeof startGitLab>>;

/** A GitLab on loopback, below `/gitlab`, with one private project in a subgroup and at most one merge request. */
export async function startGitLab(files: Files) {
  const repository = createRepository(files);
  const { git } = repository;
  const users: any[] = [];
  let lastId = 100;
  const state = {
    notes: [] as any[],
    statuses: [] as any[],
    pipelines: [] as any[],
    /** The operation of each API request. */
    requests: [] as string[],
    violations: [] as string[],
    /** The lines of notes that GitLab would have run as commands. */
    quickActions: [] as string[],
    members: { maintainer: roles.maintainer, author: roles.developer } as Record<string, number>,
    mergeRequest: undefined as any,
    /** More merge requests, which can be listed and no more. */
    otherRequests: [] as any[],
    mergedResult: '',
    protectedBranches: [] as string[],
    /** The pushes on record, oldest first. A new branch has no `before`. */
    pushes: [] as { branch: string; before?: string; after: string }[],
    /** So many API requests find their connection closed, as an idle one is during a long plan. */
    connectionsToDrop: 0,
    /** Runs before an operation; an Answer takes its place. `proceed` carries it out all the same. */
    intercept: {} as Record<string, (proceed: () => unknown) => unknown>,
  };

  function user(username: string) {
    if (!users.some((each) => each.username === username)) users.push({ id: users.length + 1, username });
    return users.find((each) => each.username === username);
  }
  const now = () => new Date(++lastId * 1000).toISOString();

  function note(username: string, body: string, more: object = {}) {
    if (username === botName) state.quickActions.push(...(body.match(/^\/\w.*/gm) ?? []));
    const time = now();
    const times = { created_at: time, updated_at: time };
    state.notes.push({ id: lastId, body: body.trimEnd(), author: user(username), system: false, ...times, ...more });
    return state.notes.at(-1);
  }

  function edit(found: any, body: string, username: string) {
    if (username === botName) state.quickActions.push(...(body.match(/^\/\w.*/gm) ?? []));
    return Object.assign(found, { body: body.trimEnd(), updated_at: now(), editor: user(username) });
  }

  /** Pushes to the merge request, opening it first if need be. */
  function push(changes: Files, { fork = false } = {}) {
    git('checkout', '--quiet', '--detach', state.mergeRequest?.sha ?? 'main');
    const sha = repository.commit(changes);
    if (!fork) state.pushes.push({ branch: 'change', before: state.mergeRequest?.sha, after: sha });
    git('update-ref', 'refs/merge-requests/1/head', sha);
    git('checkout', '--quiet', 'main');
    state.mergedResult = git(
      'commit-tree',
      git('merge-tree', '--write-tree', 'main', sha),
      '-p',
      'main',
      '-p',
      sha,
      '-mMerge',
    );
    git('update-ref', 'refs/merge-requests/1/merge', state.mergedResult);
    state.mergeRequest = {
      ...{ id: 900, iid: 1, project_id: projectId, state: 'opened', author: user('author'), sha },
      ...{ source_branch: 'change', source_project_id: fork ? forkId : projectId },
      ...{ target_branch: 'main', target_project_id: projectId, head_pipeline: null },
      diff_refs: { base_sha: git('merge-base', 'main', sha), start_sha: git('rev-parse', 'main'), head_sha: sha },
    };
    return sha;
  }

  function pipeline(sha: string, ref: string, source: string, project_id = projectId) {
    state.pipelines.push({ id: ++lastId, project_id, sha, ref, source });
    return state.pipelines.at(-1);
  }

  const diffs = () =>
    diffOf(repository, `main...${state.mergeRequest.sha}`).map(({ oldPath, path, patch = '' }) => ({
      old_path: oldPath,
      new_path: path,
      diff: patch && `${patch}\n`,
    }));

  /** An added line has only a new number, a removed one only an old number, and an unchanged one needs both. */
  function isInDiff({ old_path, new_path, old_line, new_line, position_type, ...refs }: any) {
    const file = diffs().find((each) => each.old_path === old_path && each.new_path === new_path);
    const isOfThisDiff = Object.entries(state.mergeRequest.diff_refs).every(([name, sha]) => refs[name] === sha);
    let [old, current] = [0, 0];
    const positions = (file?.diff.trimEnd().split('\n') ?? []).map((text) => {
      if (!text.startsWith('@@')) return [text[0] === '+' ? undefined : old++, text[0] === '-' ? undefined : current++];
      [old, current] = ['-', '+'].map((sign) => parseInt(text.slice(text.indexOf(sign) + 1)));
      return [];
    });
    return position_type === 'text' && isOfThisDiff && positions.some(([a, b]) => a === old_line && b === new_line);
  }

  function createStatus({ id, sha, pipeline_id, ref, ...status }: any) {
    if (!['pending', 'running', 'success', 'failed', 'canceled'].includes(status.state)) return badRequest('state');
    if (status.description?.length > 255 || status.target_url?.length > 255) return badRequest('is too long');
    const owner = Number(id) || projectId;
    const fits = (each: any) => each.project_id === owner && each.sha === sha && each.source !== 'parent_pipeline';
    const found = state.pipelines.findLast(
      (each) => fits(each) && each.ref === (ref ?? each.ref) && each.id === (pipeline_id ?? each.id),
    );
    if (!found && pipeline_id)
      return new Answer(404, { message: '404 Pipeline for pipeline_id, sha and ref Not Found' });
    if (!found && !ref) return notFound;
    const { id: joined } = found ?? pipeline(sha, ref, 'external', owner);
    state.statuses.push({ id: ++lastId, sha, pipeline_id: joined, status: status.state, ...status });
    return state.statuses.at(-1);
  }

  const requests = () => [state.mergeRequest, ...state.otherRequests].filter(Boolean);
  const noteWith = (id: string) => state.notes.find((each) => each.id === Number(id));
  const tooLong = (body: string) => body.length > 1_000_000 && badRequest('Note is too long');
  const threadOf = (each: any) => ({ id: `d${each.id}`, individual_note: !each.position, notes: [each] });
  const trainCars = () =>
    state.pipelines
      .filter(({ ref }) => ref.endsWith('/train'))
      .map((pipeline) => ({ status: 'fresh', pipeline }))
      .reverse();
  const operations: Record<string, (parameters: any) => unknown> = {
    user: () => user(botName),
    otherUser: ({ user: id }) => ({ ...users[id - 1], bot: users[id - 1].username.includes('_bot_') }),
    project: () => ({
      ...{ id: projectId, path_with_namespace: projectPath, default_branch: 'main' },
      ...{ http_url_to_repo: `${url}/${projectPath}.git`, ssh_url_to_repo: `git@git.example.test:${projectPath}.git` },
    }),
    members: () => Object.keys(state.members).map(user),
    member: ({ user: id }) => {
      const access_level = state.members[users[id - 1].username];
      return access_level ? { ...users[id - 1], state: 'active', access_level } : notFound;
    },
    mergeRequests: ({ source_branch }) =>
      requests().filter((each) => each.source_branch === source_branch && each.state === 'opened'),
    mergeRequest: ({ iid }) => (iid === '1' && state.mergeRequest) || notFound,
    diffs,
    notes: ({ sort }) => (sort === 'asc' ? state.notes : state.notes.toReversed()),
    createNote: ({ body }) => tooLong(body) || note(botName, body),
    editNote: ({ note: id, body }) => tooLong(body) || (noteWith(id) ? edit(noteWith(id), body, botName) : notFound),
    deleteNote: ({ note: id }) =>
      noteWith(id) ? state.notes.splice(state.notes.indexOf(noteWith(id)), 1) && new Answer(204, '') : notFound,
    discussions: () => state.notes.map(threadOf),
    createDiscussion: ({ body, position }) =>
      isInDiff(position)
        ? threadOf(note(botName, body, { type: 'DiffNote', position, resolvable: true, resolved: false }))
        : badRequest(`Note {:line_code=>["can't be blank", "must be a valid line code"]}`),
    resolve: ({ discussion, resolved }) =>
      threadOf(
        Object.assign(noteWith(discussion.slice(1)), { resolved: resolved === 'true', resolved_by: user(botName) }),
      ),
    events: () =>
      state.pushes
        .map(({ branch, before = null, after }) => ({
          push_data: { ref_type: 'branch', ref: branch, commit_from: before, commit_to: after },
        }))
        .reverse(),
    trainCars,
    trainCar: ({ iid }) => trainCars().find(({ pipeline }) => pipeline.ref.includes(`/${iid}/`)) ?? notFound,
    commits: ({ ref_name }) =>
      git('rev-list', ref_name)
        .split('\n')
        .map((id) => ({ id })),
    branch: ({ branch }) => {
      const id = git('for-each-ref', '--format=%(objectname)', `refs/heads/${branch}`);
      return id
        ? { name: branch, commit: { id }, protected: state.protectedBranches.includes(branch) }
        : new Answer(404, { message: '404 Branch Not Found' });
    },
    commit: ({ sha }) => ({ id: sha, parent_ids: git('rev-parse', `${sha}^@`).split('\n') }),
    requestsOfCommit: requests,
    statuses: ({ sha }) => state.statuses.filter((each) => each.sha === sha),
    createStatus,
    graphql: ({ variables }) => ({
      data: { note: { lastEditedBy: noteWith(variables.id.replace('gid://gitlab/Note/', '')).editor ?? null } },
    }),
  };

  async function answer(request: IncomingMessage, address: URL): Promise<Answer> {
    const text = Buffer.concat(await request.toArray()).toString();
    const given = { ...Object.fromEntries(address.searchParams), ...(text && JSON.parse(text)) };
    const path = address.pathname.replace('/gitlab', '');
    const { operation, parameters } =
      path === '/api/graphql' ? { operation: 'graphql', parameters: given } : route(request.method!, path, given);
    state.requests.push(operation);
    const token = request.headers['private-token'] ?? request.headers.authorization?.replace('Bearer ', '');
    if (token !== accessToken) return new Answer(401, { message: '401 Unauthorized' });
    if (![undefined, projectPath, `${projectId}`, `${forkId}`].includes(parameters.id)) return notFound;

    const proceed = () => operations[operation](parameters);
    const intercepted = await state.intercept[operation]?.(proceed);
    const result = intercepted instanceof Answer ? intercepted : proceed();
    if (result instanceof Answer) return result;
    if (!Array.isArray(result)) return new Answer(request.method === 'POST' ? 201 : 200, result);
    const [size, page] = [Math.min(Number(given.per_page ?? 20), 100), Number(given.page ?? 1)];
    address.searchParams.set('page', String(page + 1));
    const next = { link: `<${address}>; rel="next"`, 'x-next-page': String(page + 1) };
    return new Answer(200, result.slice((page - 1) * size, page * size), result.length > page * size ? next : {});
  }

  function serveGit(request: IncomingMessage, response: ServerResponse) {
    const root = `/gitlab/${projectPath}`;
    if (request.url!.startsWith(`${root}/`)) {
      return response.writeHead(301, { location: request.url!.replace(root, `${root}.git`) }).end();
    }
    const logins = [`oauth2:${accessToken}`, `gitlab-ci-token:${ciJobToken}`].map((login) => `Basic ${btoa(login)}`);
    if (logins.includes(request.headers.authorization!)) return answerGit(repository, request, response);
    response.writeHead(401, { 'www-authenticate': 'Basic realm="GitLab"' }).end();
  }

  const server = createServer(async (request, response) => {
    if (!request.url!.startsWith('/gitlab/api/')) return serveGit(request, response);
    if (state.connectionsToDrop-- > 0) return request.socket.destroy();
    const { status, body, headers } = await answer(request, new URL(request.url!, url)).catch((error) => {
      state.violations.push(error.message);
      return new Answer(400);
    });
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  });
  server.on('connection', (socket) => socket.unref());
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve).unref());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/gitlab`;

  /** Starts a pipeline for the merge request, and returns the variables that its jobs get. */
  function startPipeline(
    type: 'detached' | 'merged_result' | 'merge_train' = 'detached',
    train?: { commit: string; base: string },
  ) {
    const { sha, source_project_id, diff_refs } = state.mergeRequest;
    const commit = train?.commit ?? (type === 'detached' ? sha : state.mergedResult);
    const ref = `refs/merge-requests/1/${{ detached: 'head', merged_result: 'merge', merge_train: 'train' }[type]}`;
    state.mergeRequest.head_pipeline = pipeline(commit, ref, 'merge_request_event');
    return {
      ...{ GITLAB_CI: 'true', CI_API_V4_URL: `${url}/api/v4`, CI_DEFAULT_BRANCH: 'main', CI_COMMIT_SHA: commit },
      ...{ CI_PROJECT_ID: `${projectId}`, CI_PROJECT_PATH: projectPath, CI_JOB_TOKEN: ciJobToken },
      ...{ CI_PIPELINE_ID: `${lastId}`, CI_PIPELINE_SOURCE: 'merge_request_event' },
      CI_JOB_URL: `${url}/${projectPath}/-/jobs/55`,
      CI_MERGE_REQUEST_IID: '1',
      CI_MERGE_REQUEST_EVENT_TYPE: type,
      CI_MERGE_REQUEST_PROJECT_ID: `${projectId}`,
      CI_MERGE_REQUEST_PROJECT_PATH: projectPath,
      CI_MERGE_REQUEST_SOURCE_PROJECT_ID: `${source_project_id}`,
      CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main',
      CI_MERGE_REQUEST_DIFF_BASE_SHA: diff_refs.base_sha,
      CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: type === 'detached' ? '' : sha,
      CI_MERGE_REQUEST_TARGET_BRANCH_SHA: type === 'detached' ? '' : (train?.base ?? diff_refs.start_sha),
    };
  }

  const ownNotes = () => state.notes.filter(({ author, position }) => author.username === botName && !position);
  const threads = () => state.notes.filter(({ position }) => position);
  const helpers = { push, note, edit, now, pipeline, startPipeline, ownNotes, threads };
  return Object.assign(state, { url, apiUrl: `${url}/api/v4`, repository, ...helpers });
}
