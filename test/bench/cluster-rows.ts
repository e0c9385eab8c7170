// The rows that dry-run against a control plane.
import { groupOf, versionOf } from '../../src/manifest/object.ts';
import { startControlPlane, type ControlPlane } from '../support/control-plane.ts';
import { startDelayProxy } from '../support/fault-proxy.ts';
import {
  applyAs,
  argoApplication,
  fluxBootstrap,
  fluxKustomization,
  installGitOpsApis,
  openCrd,
  pathOf,
} from '../support/gitops.ts';
import { kustomization, namespace } from '../support/manifests.ts';
import { scratchDirectory } from '../support/programs.ts';
import { createRepository, yamlStream, type Files, type Repository } from '../support/repository.ts';
import { kubeplanIn, matchesOf, type Contender, type Row } from './measure.ts';
import { app, built, times } from './workloads.ts';

async function freshPlane() {
  const plane = await startControlPlane();
  await installGitOpsApis(plane);
  return plane;
}

/** One Kustomization for each directory, deployed with its inventory. */
async function deployWithFlux(plane: ControlPlane, directories: string[], files: Files) {
  const kustomizations = directories.map((directory) => fluxKustomization(directory, directory));
  const repository = createRepository({
    ...fluxBootstrap('clusters/prod'),
    'clusters/prod/apps.yaml': kustomizations,
    ...files,
  });
  const objects = await built(repository);
  await applyAs(
    plane,
    'set-up',
    directories.map((name) => namespace(name)),
  );
  await applyAs(plane, 'kustomize-controller', objects);
  for (const owner of kustomizations) {
    const owned = objects.filter(
      ({ metadata }) => metadata.labels['kustomize.toolkit.fluxcd.io/name'] === owner.metadata.name,
    );
    const entries = owned.map(({ apiVersion, kind, metadata }) => ({
      id: [metadata.namespace, metadata.name, groupOf(apiVersion), kind].join('_'),
      v: versionOf(apiVersion),
    }));
    await plane.request(
      'PATCH',
      `${pathOf(owner)}/status`,
      { status: { inventory: { entries } } },
      'application/merge-patch+json',
    );
  }
  return repository;
}

/** 275 apps of four objects each, of which the first `changed` have a new image. */
function largeUnit(name: string, changed = 0) {
  const apps = times(
    275,
    (index) => [`app-${index}.yaml`, app(`app-${index}`, index < changed ? '1.1.0' : '1.0.0')] as const,
  );
  const files = [
    ...apps,
    ['kustomization.yaml', kustomization({ namespace: name, resources: apps.map(([file]) => file) })],
  ];
  return Object.fromEntries(files.map(([file, content]) => [`${name}/${file}`, content]));
}

function loop(
  name: string,
  { directory }: Repository,
  kubeconfig: string,
  command: string,
  over: string[],
  found: RegExp,
): Contender {
  const env = { KUBECONFIG: kubeconfig, HOME: scratchDirectory() };
  return {
    name,
    cwd: directory,
    env,
    command: ['sh', '-c', `for d; do ${command}; done`, 'sh', ...over],
    count: matchesOf(found),
  };
}

const fluxDiff = (repository: Repository, kubeconfig: string, directories: string[]) =>
  loop(
    'flux diff',
    repository,
    kubeconfig,
    'flux diff kustomization $d --path $d --progress-bar=false',
    directories,
    / drifted$/gm,
  );

const kubectlDiff = (repository: Repository, kubeconfig: string, directories: string[], flag = '-k') =>
  loop(
    'kubectl diff',
    repository,
    kubeconfig,
    `kubectl diff --server-side --force-conflicts --field-manager=bench ${flag} $d`,
    directories,
    /^diff -u/gm,
  );

const against = (repository: Repository, kubeconfig: string, more = {}) =>
  kubeplanIn(repository, [`--kubeconfig=${kubeconfig}`], more);

export async function* oneKustomization(): AsyncGenerator<Row> {
  const plane = await freshPlane();
  const repository = await deployWithFlux(plane, ['apps'], largeUnit('apps'));
  repository.write(largeUnit('apps', 100));
  const proxy = await startDelayProxy(plane, 20);
  for (const [link, { kubeconfig }] of Object.entries({ loopback: plane, '20 ms round trip': proxy })) {
    const contenders = [
      against(repository, kubeconfig),
      fluxDiff(repository, kubeconfig, ['apps']),
      kubectlDiff(repository, kubeconfig, ['apps']),
    ];
    yield { work: `One Flux Kustomization, 1,100 objects, 100 changed, ${link}`, expected: 100, contenders };
  }
  proxy.stop();
  plane.stop();
}

const teams = times(100, (index) => `team-${index}`);
const sharedBase = (tag?: string) => ({
  'base/kustomization.yaml': kustomization({ resources: ['app.yaml'] }),
  'base/app.yaml': app('web', tag),
  ...Object.fromEntries(
    teams.map((team) => [`${team}/kustomization.yaml`, kustomization({ namespace: team, resources: ['../base'] })]),
  ),
});

export async function* manyKustomizations(): AsyncGenerator<Row> {
  const plane = await freshPlane();
  const repository = await deployWithFlux(plane, teams, sharedBase());
  repository.write(sharedBase('1.1.0'));
  const contenders = [against(repository, plane.kubeconfig), fluxDiff(repository, plane.kubeconfig, teams)];
  yield { work: '100 Kustomizations sharing a changed base', expected: 100, contenders };
  plane.stop();
}

export async function* manyApplications(): AsyncGenerator<Row> {
  const plane = await freshPlane();
  const repository = createRepository({
    ...sharedBase(),
    'bootstrap/root.yaml': argoApplication('root', { path: 'apps' }, 'argocd'),
    ...Object.fromEntries(teams.map((team) => [`apps/${team}.yaml`, argoApplication(team, { path: team }, team)])),
  });
  await applyAs(
    plane,
    'set-up',
    teams.map((team) => namespace(team)),
  );
  await plane.kubectl(['apply', '--field-manager=argocd-controller', '-f', '-'], yamlStream(await built(repository)));
  repository.write(sharedBase('1.1.0'));
  const contenders = [against(repository, plane.kubeconfig), kubectlDiff(repository, plane.kubeconfig, teams)];
  yield { work: 'An app of 100 Applications sharing a changed base', expected: 100, contenders };
  plane.stop();
}

export async function* largeCrds(): AsyncGenerator<Row> {
  const crdFile = (index: number, remark = '') => {
    const field = (name: string) => [
      name,
      { type: 'string', description: `The ${name} of kind ${index}. ${'It is described at length. '.repeat(6)}` },
    ];
    const section = (number: number) => [
      `section${number}`,
      { type: 'object', properties: Object.fromEntries(times(50, (n) => field(`field${number}x${n}`))) },
    ];
    const schema = { description: `A sample.${remark}`, properties: Object.fromEntries(times(35, section)) };
    return [`crds/sample-${index}.yaml`, openCrd('bench.example.org', 'v1', `Sample${index}`, schema)] as const;
  };
  const files = times(10, (index) => crdFile(index));
  const plane = await startControlPlane();
  await applyAs(
    plane,
    'kubectl',
    files.map(([, crd]) => crd),
  );
  const repository = createRepository(Object.fromEntries(files));
  repository.write(Object.fromEntries([crdFile(3, ' Edited.')]));
  const megabytes = (yamlStream(files.map(([, crd]) => crd)).length / 1e6).toFixed(1);
  const contenders = [against(repository, plane.kubeconfig), kubectlDiff(repository, plane.kubeconfig, ['crds'], '-f')];
  yield { work: `${megabytes} MB of CRDs, one field changed`, expected: 1, contenders };
  plane.stop();
}

export async function* tenTimesTheObjects(): AsyncGenerator<Row> {
  const plane = await freshPlane();
  const units = times(10, (index) => `apps-${index}`);
  const filesOf = (names: string[], changed = 0) => Object.assign({}, ...names.map((name) => largeUnit(name, changed)));
  const large = await deployWithFlux(plane, units, filesOf(units));
  const small = await deployWithFlux(plane, units.slice(0, 1), filesOf(units.slice(0, 1)));
  large.write(filesOf(units, 100));
  small.write(filesOf(units.slice(0, 1), 100));
  // The cluster holds the other nine Kustomizations too, which the small repository has to leave out.
  const contenders = [
    kubeplanIn(small, [`--kubeconfig=${plane.kubeconfig}`, units[0]!], { name: '1,100 objects' }),
    against(large, plane.kubeconfig, { name: '11,000 objects', expected: 1000 }),
  ];
  yield { work: 'Ten units of 1,100 objects against one', expected: 100, contenders };
  plane.stop();
}

export async function* drift(): AsyncGenerator<Row> {
  const plane = await freshPlane();
  const units = {
    few: {
      'few/kustomization.yaml': kustomization({ namespace: 'few', resources: ['app.yaml'] }),
      'few/app.yaml': app('app-0'),
    },
    many: largeUnit('many'),
  };
  const contenders = [];
  for (const [name, files] of Object.entries(units)) {
    const repository = await deployWithFlux(plane, [name], files);
    await plane.kubectl(['set', 'env', `--namespace=${name}`, 'deployment/app-0', 'SETTING_0=edited']);
    const size = name === 'few' ? '4 objects' : '1,100 objects';
    contenders.push(kubeplanIn(repository, ['drift', name, `--kubeconfig=${plane.kubeconfig}`], { name: size }));
  }
  yield { work: '`drift`, one object edited by hand', expected: 1, contenders };
  plane.stop();
}
