import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { startGitea } from '../support/gitea.ts';
import { actionsOf, planOf } from '../support/kubeplan.ts';
import { configMap } from '../support/manifests.ts';
import { scratchDirectory } from '../support/programs.ts';
import { createRepository, yamlStream } from '../support/repository.ts';
import { declarations, echoChart } from './applications.ts';

const gitea = await startGitea();
after(gitea.stop);
const user = await gitea.createUser('vendor', { isPrivate: true });
const chart = { name: 'echo', version: '1.0.0', files: echoChart() };
const chartsURL = await gitea.publishChart(user, chart);
const registry = await gitea.pushChart(user, chart);
const { url: gitURL } = await gitea.pushRepository(
  user,
  'manifests',
  createRepository({ 'web/a.yaml': configMap('a') }),
  { isPrivate: true },
);

const { application } = declarations();
const repository = createRepository({ 'README.md': 'Hello' });
repository.write({
  'apps/all.yaml': [
    application('git', { repoURL: gitURL, path: 'web' }),
    application('http', { repoURL: chartsURL, chart: 'echo', targetRevision: '1.x' }),
    application('oci', { repoURL: registry.replace('oci://', ''), chart: 'echo', targetRevision: '^1' }),
    application('umbrella', { path: 'umbrella' }),
  ],
  'umbrella/Chart.yaml': {
    apiVersion: 'v2',
    name: 'umbrella',
    version: '1.0.0',
    dependencies: [{ name: 'echo', version: '1.0.0', repository: registry }],
  },
});

test('private git, chart and OCI sources each fail without a login, naming the host', async () => {
  const { units, exitCode } = await planOf(repository);
  const applications = units.filter(({ type }) => type === 'argo-application');
  assert.deepEqual([exitCode, applications.map(({ status }) => status)], [2, Array(4).fill('failed')]);
  for (const { message } of applications) assert.ok(message!.includes(gitea.host), message);
});

test('the logins of git, helm and docker open them, for a subchart too', async () => {
  const home = scratchDirectory();
  const file = (name: string, content: string) => (writeFileSync(join(home, name), content), join(home, name));
  file('config.json', JSON.stringify({ auths: { [gitea.host]: { auth: btoa(`${user.name}:${user.token}`) } } }));
  const repositories = [{ name: 'vendor', url: chartsURL, username: user.name, password: user.token }];
  const credentials = file('credentials', `http://${user.name}:${user.token}@${gitea.host.replace(':', '%3a')}\n`);
  const plan = await planOf(repository, [], {
    DOCKER_CONFIG: home,
    HELM_REPOSITORY_CONFIG: file('repositories.yaml', yamlStream({ repositories })),
    GIT_CONFIG_GLOBAL: file('gitconfig', `[credential]\nhelper = store --file=${credentials}\n`),
  });
  assert.deepEqual(
    actionsOf(plan).filter((line) => line.includes('ConfigMap')),
    ['a', 'http-echo', 'oci-echo', 'umbrella-echo'].map((name) => `create ConfigMap shop/${name}`),
  );
});
