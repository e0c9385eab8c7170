import { readFileSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { packageChart, type TestChart } from './chart-server.ts';
import { exec, freePort, scratchDirectory, startDaemon, waitFor } from './programs.ts';
import type { Repository } from './repository.ts';
import { useTools } from './toolchain.ts';

export interface GiteaUser {
  name: string;
  password: string;
  token: string;
}

/** A real Gitea on loopback: git over HTTP, a REST API, and a Helm repository and an OCI registry for each user. */
export async function startGitea() {
  useTools();
  const home = scratchDirectory();
  const host = `127.0.0.1:${await freePort()}`;
  const url = `http://${host}`;
  const settings = join(home, 'app.ini');
  writeFileSync(settings, configuration(home, host));
  const options = {
    cwd: home,
    env: { HOME: home, GITEA_WORK_DIR: home, GITEA_I_AM_BEING_UNSAFE_RUNNING_AS_ROOT: 'true' },
  };
  const gitea = (...args: string[]) => exec('gitea', ['--config', settings, ...args], options);
  const admin = { name: 'site-admin', password: 'site-admin-password' };
  await gitea('migrate');
  await gitea(
    ...['admin', 'user', 'create', '--admin', '--must-change-password=false', '--email=admin@example.test'],
    ...[`--username=${admin.name}`, `--password=${admin.password}`],
  );
  const daemon = startDaemon('gitea', ['--config', settings, 'web'], options);
  await waitFor('Gitea', async () => daemon.hasExited() || (await fetch(`${url}/api/healthz`)).ok);
  if (daemon.hasExited()) throw new Error(`Gitea did not start:\n${readFileSync(daemon.logFile, 'utf8')}`);

  async function send(user: { name: string; password: string }, method: string, path: string, body?: object) {
    const isFile = Buffer.isBuffer(body);
    const response = await fetch(url + path, {
      method,
      headers: {
        authorization: `Basic ${btoa(`${user.name}:${user.password}`)}`,
        'content-type': isFile ? 'application/octet-stream' : 'application/json',
      },
      body: isFile ? new Uint8Array(body) : JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return text && JSON.parse(text);
  }

  /** Calls `/api/v1<path>` as this user. */
  const api = (user: { name: string; password: string }, method: string, path: string, body?: object) =>
    send(user, method, `/api/v1${path}`, body);

  /** The charts and artifacts of a private user need that user's login. */
  async function createUser(name: string, { isPrivate = false } = {}): Promise<GiteaUser> {
    const user = { name, password: `${name}-password` };
    await api(admin, 'POST', '/admin/users', {
      username: name,
      password: user.password,
      email: `${name}@example.test`,
      must_change_password: false,
      visibility: isPrivate ? 'private' : 'public',
    });
    const { sha1 } = await api(user, 'POST', `/users/${name}/tokens`, { name: 'test', scopes: ['all'] });
    return { ...user, token: sha1 };
  }

  /** Creates the repository, pushes every branch and tag, and returns its URL and a way to push again. */
  async function pushRepository(user: GiteaUser, name: string, repository: Repository, { isPrivate = false } = {}) {
    await api(user, 'POST', '/user/repos', { name, private: isPrivate, default_branch: 'main' });
    const path = `/${user.name}/${name}.git`;
    const push = () =>
      exec(
        'git',
        [
          'push',
          '--quiet',
          '--force',
          `http://${user.name}:${user.token}@${host}${path}`,
          'refs/heads/*',
          'refs/tags/*',
        ],
        {
          cwd: repository.directory,
        },
      );
    await push();
    return { url: url + path, push };
  }

  /** Returns the URL of the user's Helm repository. */
  async function publishChart(user: GiteaUser, chart: TestChart) {
    await send(user, 'POST', `/api/packages/${user.name}/helm/api/charts`, packageChart(chart));
    return `${url}/api/packages/${user.name}/helm`;
  }

  /** Pushes with helm itself. Returns `oci://host/user`, which speaks plain HTTP. */
  async function pushChart(user: GiteaUser, chart: TestChart) {
    const directory = scratchDirectory();
    writeFileSync(join(directory, 'chart.tgz'), packageChart(chart));
    const registry = `oci://${host}/${user.name}`;
    await exec(
      'helm',
      ['push', 'chart.tgz', registry, '--plain-http', '--username', user.name, '--password', user.token],
      {
        cwd: directory,
        env: { HOME: directory },
      },
    );
    return registry;
  }

  return { url, host, api, createUser, pushRepository, publishChart, pushChart, stop: daemon.stop };
}

export type Gitea = Awaited<ReturnType<typeof startGitea>>;

function configuration(home: string, host: string) {
  return `RUN_USER = ${userInfo().username}
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
WORK_PATH = ${home}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${host.split(':')[1]}
ROOT_URL = http://${host}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = ${home}/gitea.db
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 30000
[security]
INSTALL_LOCK = true
[oauth2]
JWT_SIGNING_ALGORITHM = HS256
[indexer]
ISSUE_INDEXER_TYPE = db
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[log]
LEVEL = Warn
`;
}
