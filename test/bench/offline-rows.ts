// The rows that need no cluster.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { packageChart, serveCharts } from '../support/chart-server.ts';
import { argoApplication, fluxBootstrap, fluxKustomization } from '../support/gitops.ts';
import { kustomization } from '../support/manifests.ts';
import { attempt, scratchDirectory } from '../support/programs.ts';
import { createRepository, yamlStream, type Repository } from '../support/repository.ts';
import { kubeplanIn, matchesOf, type Contender, type Row } from './measure.ts';
import { app, times } from './workloads.ts';

function overlays(count: number, changed: number) {
  const overlay = (index: number, newTag: string) => [
    `overlays/team-${index}/kustomization.yaml`,
    kustomization({
      namespace: `team-${index}`,
      resources: ['../../base'],
      images: [{ name: 'registry.example.org/web', newTag }],
    }),
  ];
  const repository = createRepository({
    'base/kustomization.yaml': kustomization({ resources: ['app.yaml'] }),
    'base/app.yaml': app('web'),
    ...Object.fromEntries(times(count, (index) => overlay(index, '1.0.0'))),
  });
  // Packed, as a clone is.
  repository.git('gc', '--quiet');
  repository.write(Object.fromEntries(times(changed, (index) => overlay(index, '1.1.0'))));
  return repository;
}

export async function* oneOverlay(): AsyncGenerator<Row> {
  const contenders = [10, 1000].map((count) =>
    kubeplanIn(overlays(count, 1), ['--no-cluster'], { name: `among ${count}` }),
  );
  yield { work: 'One overlay changed', expected: 1, contenders };
}

export async function* otherCommands(): AsyncGenerator<Row> {
  for (const count of [10, 1000]) {
    const repository = overlays(count, count);
    const diff = kubeplanIn(repository, ['--no-cluster'], { name: 'diff' });
    const saved = join(scratchDirectory(), 'plan.json');
    writeFileSync(saved, (await attempt(diff.command[0]!, diff.command.slice(1), diff)).stdout);
    const other = (name: string, ...args: string[]) =>
      kubeplanIn(repository, ['--no-cluster', ...args], { name, count: undefined });
    const reports = ['text', 'markdown', 'json', 'html'].map((format) =>
      other(`report as ${format}`, 'report', saved, `--format=${format}`),
    );
    yield {
      work: `${count} overlays, all changed`,
      expected: count,
      contenders: [diff, other('build', 'build'), other('tree', 'tree'), ...reports],
    };
  }
}

const releaseNames = times(50, (index) => `release-${index}`);
const chartOf = (name: string) => ({
  name,
  version: '1.0.0',
  files: {
    'values.yaml': { tag: '1.0.0' },
    'templates/app.yaml': yamlStream(app(name, 'TAG')).replace('TAG', '{{ .Values.tag }}'),
  },
});

function releases(url: string, changed: number) {
  const source = {
    apiVersion: 'source.toolkit.fluxcd.io/v1',
    kind: 'HelmRepository',
    metadata: { name: 'charts', namespace: 'flux-system' },
    spec: { interval: '1h', url },
  };
  const release = (name: string, tag: string) => ({
    apiVersion: 'helm.toolkit.fluxcd.io/v2',
    kind: 'HelmRelease',
    metadata: { name, namespace: 'apps' },
    spec: {
      interval: '1h',
      values: { tag },
      chart: { spec: { chart: name, version: '1.0.0', sourceRef: { kind: 'HelmRepository', ...source.metadata } } },
    },
  });
  return {
    ...fluxBootstrap('clusters/prod'),
    'clusters/prod/apps.yaml': [source, fluxKustomization('apps', 'apps')],
    'apps/kustomization.yaml': kustomization({ resources: releaseNames.map((name) => `${name}.yaml`) }),
    ...Object.fromEntries(
      releaseNames.map((name, index) => [`apps/${name}.yaml`, release(name, index < changed ? '1.1.0' : '1.0.0')]),
    ),
  };
}

function fluxLocal({ directory }: Repository, changed: number): Contender[] {
  if (spawnSync('flux-local', ['--help']).error) return [];
  const command = [
    'flux-local',
    'diff',
    'helmrelease',
    '--all-namespaces',
    '--path=clusters/prod',
    '--branch-orig=main',
  ];
  return [
    { name: 'flux-local', cwd: directory, command, count: matchesOf(/^\+.*image: .*:1\.1\.0/gm), expected: changed },
  ];
}

/** Both sides of every release, from charts already on disk, one process per core. */
function bareHelm(): Contender {
  const cwd = scratchDirectory();
  for (const name of releaseNames) writeFileSync(join(cwd, `${name}.tgz`), packageChart(chartOf(name)));
  const input = releaseNames
    .flatMap((name) => ['1.0.0', '1.1.0'].map((tag) => `${name} ${name}.tgz --set=tag=${tag}\n`))
    .join('');
  const command = ['xargs', '-L', '1', '-P', `${availableParallelism()}`, 'helm', 'template'];
  return { name: 'bare helm', cwd, input, command, count: matchesOf(/image: .*:1\.1\.0/g), expected: 50 };
}

export async function* helmReleases(): AsyncGenerator<Row> {
  const charts = await serveCharts(releaseNames.map(chartOf));
  for (const changed of [1, 50]) {
    const repository = createRepository(releases(charts.url, 0));
    repository.git('switch', '--create', 'change');
    repository.commit(releases(charts.url, changed));
    const cold = kubeplanIn(repository, ['--no-cluster']);
    const warm = kubeplanIn(repository, ['--no-cluster', `--cache-dir=${scratchDirectory()}`], {
      name: 'kubeplan, warm',
    });
    const contenders = [cold, warm, ...fluxLocal(repository, changed), ...(changed > 1 ? [bareHelm()] : [])];
    // kubeplan shows each HelmRelease as well as its Deployment.
    yield { work: `50 HelmReleases, ${changed} changed, no cluster`, expected: changed * 2, contenders };
  }
  charts.stop();
}

export async function* helmApplications(): AsyncGenerator<Row> {
  const charts = await serveCharts(releaseNames.map(chartOf));
  const applications = (tag: string) =>
    Object.fromEntries(
      releaseNames.map((chart) => {
        const source = { repoURL: charts.url, chart, targetRevision: '1.0.0', helm: { valuesObject: { tag } } };
        return [`apps/${chart}.yaml`, argoApplication(chart, source, 'apps')];
      }),
    );
  const repository = createRepository(applications('1.0.0'));
  repository.git('switch', '--create', 'change');
  repository.commit(applications('1.1.0'));
  const contenders = [kubeplanIn(repository, ['--no-cluster']), bareHelm()];
  yield { work: '50 Helm Applications, 50 changed, no cluster', expected: 100, contenders };
  charts.stop();
}
