import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, relative } from 'node:path';
import { answerGit } from './git-http.ts';
import { checkRequest } from './github-spec.ts';
import { diffOf } from './patches.ts';
import { createRepository, type Files } from './repository.ts';

export const jobToken = 'ghs_theTokenOfTheJob';
export const botLogin = 'github-actions[bot]';
export const fullName = 'acme/gitops';

export class Answer {
  constructor(
    readonly status: number,
    readonly body: unknown = { message: 'Refused' },
    readonly headers: Record<string, string> = {},
  ) {}
}

const notAccessible = new Answer(403, { message: 'Resource not accessible by integration' });
const notFound = new Answer(404, { message: 'Not Found' });

export type LoopbackGitHub = Awaited<ReturnType<typeof startGitHub>>;

/** A GitHub on loopback with one private repository, whose `main` holds `files`, and at most one pull request. */
export async function startGitHub(files: Files) {
  const repository = createRepository(files);
  const { git } = repository;
  git('config', 'uploadpack.allowFilter', 'true');
  let lastId = 100;
  const state = {
    comments: [] as any[],
    reviews: [] as any[],
    statuses: [] as any[],
    /** The operation of each API request, and `git` for each fetch. */
    requests: [] as string[],
    /** Requests that GitHub's description of its API does not allow. */
    violations: [] as string[],
    permissions: { maintainer: 'write', author: 'write' } as Record<string, string>,
    readOnly: false,
    pull: undefined as any,
    /** More pull requests, which can be listed and no more. */
    otherPulls: [] as any[],
    testMerge: '',
    protectedBranches: [] as string[],
    /** The pushes on record, oldest first. A new branch has no `before`. */
    pushes: [] as { branch: string; before?: string; after: string }[],
    /** Runs before an operation; an Answer takes its place. `proceed` carries it out all the same. */
    intercept: {} as Record<string, (proceed: () => unknown) => unknown>,
  };

  function comment(login: string, body: string) {
    const id = ++lastId;
    const time = new Date(id * 1000).toISOString();
    const user = { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
    const html_url = `${url}/${fullName}/pull/1#issuecomment-${id}`;
    state.comments.push({ id, body, user, html_url, created_at: time, updated_at: time });
    return state.comments.at(-1);
  }

  /** Pushes to the pull request, opening it first if need be. As on GitHub, a conflict leaves the old test merge. */
  function push(changes: Files, { fork = false } = {}) {
    git('checkout', '--quiet', '--detach', state.pull?.head.sha ?? 'main');
    const sha = repository.commit(changes);
    if (!fork) state.pushes.push({ branch: 'change', before: state.pull?.head.sha, after: sha });
    git('update-ref', 'refs/pull/1/head', sha);
    git('checkout', '--quiet', 'main');
    state.pull = {
      number: 1,
      state: 'open',
      user: { login: 'author' },
      head: { sha, ref: 'change', repo: { full_name: fork ? 'outsider/gitops' : fullName } },
      base: { sha: git('merge-base', 'main', sha), ref: 'main', repo: { full_name: fullName } },
    };
    try {
      const tree = git('merge-tree', '--write-tree', 'main', sha);
      state.testMerge = git('commit-tree', tree, '-p', 'main', '-p', sha, '-m', 'Merge');
      git('update-ref', 'refs/pull/1/merge', state.testMerge);
    } catch {
      state.pull.mergeable = false;
    }
    return sha;
  }

  function changedFiles() {
    const range = `main...${state.pull.head.sha}`;
    return diffOf(repository, range).map(({ oldPath, path, patch }) => ({
      filename: path,
      previous_filename: oldPath === path ? undefined : oldPath,
      patch,
    }));
  }

  /** Counts the patch's own lines, and so does not share the Action's reading of hunk headers. */
  function isInDiff({ path, line, side }: any) {
    const [own, other] = side === 'LEFT' ? ['-', '+'] : ['+', '-'];
    const patch = changedFiles().find(({ filename }) => filename === path)?.patch ?? '';
    let current = 0;
    return patch.split('\n').some((text) => {
      if (text.startsWith('@@')) current = parseInt(text.slice(text.indexOf(own) + 1));
      else if (!text.startsWith(other)) return current++ === line;
    });
  }

  /** Read from the files, since starting git would cost the benchmark's client more than GitHub's answer does. */
  function refs() {
    const root = join(repository.directory, '.git');
    const files = readdirSync(join(root, 'refs/heads'), { recursive: true, withFileTypes: true });
    const paths = files.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
    return paths.map((path) => ({ ref: relative(root, path), object: { sha: readFileSync(path, 'utf8').trim() } }));
  }

  const tooLong = (body: string) => Buffer.byteLength(body) > 65_536 && new Answer(422, { message: 'Too long' });
  const commentWith = (id: string) => state.comments.find((each) => each.id === Number(id));
  const operations: Record<string, (parameters: any, body: any) => unknown> = {
    graphql: () => ({ data: { viewer: { login: botLogin } } }),
    'users/get-authenticated': () => notAccessible,
    'repos/get': () => ({
      default_branch: 'main',
      clone_url: `${url}/${fullName}.git`,
      ssh_url: `git@git.example.test:${fullName}.git`,
    }),
    'repos/get-branch': ({ branch }) => ({ protected: state.protectedBranches.includes(decodeURIComponent(branch)) }),
    'git/get-ref': ({ ref }) => refs().find((each) => each.ref === `refs/${decodeURIComponent(ref)}`) ?? notFound,
    'git/list-matching-refs': ({ ref }) =>
      refs().filter((each) => each.ref.startsWith(`refs/${decodeURIComponent(ref)}`)),
    'repos/list-activities': ({ ref }) =>
      state.pushes
        .filter(({ branch }) => [branch, `refs/heads/${branch}`].includes(ref))
        .map(({ before, after }) => ({
          ...{ ref, before: before ?? '0'.repeat(40), after },
          activity_type: before ? 'push' : 'branch_creation',
        }))
        .reverse(),
    'pulls/get': () => state.pull,
    'pulls/list': () => [state.pull, ...state.otherPulls],
    'pulls/list-files': changedFiles,
    'pulls/list-reviews': () => state.reviews,
    'pulls/create-review': (_parameters, review) => {
      if (!review.comments.every(isInDiff)) return new Answer(422, { message: 'Line must be part of the diff' });
      state.reviews.push({ id: ++lastId, user: { login: botLogin }, ...review });
      return state.reviews.at(-1);
    },
    'issues/list-comments': () => state.comments,
    'issues/create-comment': (_parameters, { body }) => tooLong(body) || comment(botLogin, body),
    'issues/update-comment': ({ comment_id }, { body }) => {
      const found = commentWith(comment_id);
      return tooLong(body) || (found ? Object.assign(found, { body }) : notFound);
    },
    'issues/delete-comment': ({ comment_id }) => {
      if (!commentWith(comment_id)) return notFound;
      state.comments.splice(state.comments.indexOf(commentWith(comment_id)), 1);
      return new Answer(204, '');
    },
    'repos/create-commit-status': ({ sha }, status) => ({ id: state.statuses.push({ sha, ...status }) }),
    'repos/get-collaborator-permission-level': ({ username }) => ({
      permission: state.permissions[username] ?? 'read',
    }),
    'repos/list-pull-requests-associated-with-commit': () =>
      [state.pull, ...state.otherPulls].filter((pull) => pull?.head.repo?.full_name === fullName),
  };

  async function answer(request: IncomingMessage): Promise<Answer> {
    const address = new URL(request.url!.replace(/^\/api(\/v3)?/, ''), url);
    const text = Buffer.concat(await request.toArray()).toString();
    const body = text ? JSON.parse(text) : undefined;
    const isGraphql = request.url === '/api/graphql';
    const { operation, parameters } = isGraphql
      ? { operation: 'graphql', parameters: {} }
      : checkRequest(request.method!, address, body);
    state.requests.push(operation);
    if (!request.headers['x-github-api-version']) throw new Error(`${operation} names no API version`);
    if (request.headers.authorization !== `token ${jobToken}`) return new Answer(401);
    if (state.readOnly && request.method !== 'GET' && !isGraphql) return notAccessible;

    const proceed = () => operations[operation]({ ...Object.fromEntries(address.searchParams), ...parameters }, body);
    const intercepted = await state.intercept[operation]?.(proceed);
    const result = intercepted instanceof Answer ? intercepted : proceed();
    if (result instanceof Answer) return result;
    if (!Array.isArray(result)) return new Answer(200, result);
    const size = Number(address.searchParams.get('per_page') ?? 30);
    const page = Number(address.searchParams.get('page') ?? 1);
    address.searchParams.set('page', String(page + 1));
    const link = `<${url}/api/v3${address.pathname}${address.search}>; rel="next"`;
    return new Answer(200, result.slice((page - 1) * size, page * size), result.length > page * size ? { link } : {});
  }

  async function serveGit(request: IncomingMessage, response: ServerResponse) {
    const { pathname, search } = new URL(request.url!, url);
    const isOurs = pathname.startsWith(`/${fullName}`);
    if (!isOurs && request.headers.authorization) state.violations.push(`a login was sent to ${pathname}`);
    if (!isOurs) return response.writeHead(404).end();
    if (request.headers.authorization !== `Basic ${btoa(`x-access-token:${jobToken}`)}`) {
      return response.writeHead(401, { 'www-authenticate': 'Basic realm="GitHub"' }).end();
    }
    if (search) state.requests.push('git');
    const refusal = await state.intercept.git?.(() => {});
    if (refusal instanceof Answer) return response.writeHead(refusal.status, refusal.headers).end(String(refusal.body));
    await answerGit(repository, request, response);
  }

  const server = createServer(async (request, response) => {
    if (!request.url!.startsWith('/api/')) return serveGit(request, response);
    const { status, body, headers } = await answer(request).catch((error) => {
      state.violations.push(error.message);
      return new Answer(400);
    });
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  });
  server.on('connection', (socket) => socket.unref());
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve).unref());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return Object.assign(state, {
    url,
    apiUrl: `${url}/api/v3`,
    graphqlUrl: `${url}/api/graphql`,
    repository,
    push,
    comment,
    ownComments: () => state.comments.filter(({ user }) => user.login === botLogin),
  });
}
