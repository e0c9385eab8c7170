import { availableParallelism, loadavg } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { once, remember } from '../../../src/runtime/memo.ts';
import { settings, startArgoCluster } from '../../argo/cluster.ts';
import { namespace, secret } from '../../support/manifests.ts';
import { freePort, scratchDirectory, startDaemon, waitFor } from '../../support/programs.ts';
import { project } from '../scenarios/world.ts';
import { admitPlanner, belongsTo, list, offline, patch, pathOf, startNodes } from './cluster.ts';
import { untilSteady, type RunningController } from './controller.ts';

const REFRESH = 'argocd.argoproj.io/refresh';
export const REFRESH_SET = 'argocd.argoproj.io/application-set-refresh';
const DELETION_APPROVED = 'argocd.argoproj.io/deletion-approved';
const emptyTemplate = { metadata: {}, spec: { destination: {}, project: '' } };
const stockSettings = {
  'resource.customizations.ignoreResourceUpdates.all': 'jsonPointers: [/status]',
  'resource.customizations.ignoreResourceUpdates.argoproj.io_Application': `jqPathExpressions: ['.metadata.annotations."${REFRESH}"', .operation]`,
};

/** A control plane with what Argo CD's installation holds, and no Argo CD. It has the user `planner` too. */
export async function startArgoPlane(argo = 'argocd', data: object = {}) {
  const plane = await startArgoCluster({ users: ['planner'] });
  await admitPlanner(plane);
  const open = { ...project('default', { sourceNamespaces: ['*'] }), metadata: { name: 'default', namespace: argo } };
  await plane.restore([namespace(argo), settings({ ...stockSettings, ...data }, argo), open]);
  return plane;
}

/** Needs `redis-server`, `argocd-repo-server` and `argocd-application-controller`, by these names, and its `git-verify-wrapper.sh`. An ApplicationSet needs `argocd-applicationset-controller`. */
export async function startArgo(argo = 'argocd', data: object = {}): Promise<RunningController> {
  const plane = await startArgoPlane(argo, data);
  const keys = secret('argocd-secret', { 'server.secretkey': 'test' }, argo);
  await plane.restore([{ ...keys, metadata: { ...keys.metadata, labels: { 'app.kubernetes.io/part-of': 'argocd' } } }]);
  await plane.kubectl(['config', 'set-context', '--current', `--namespace=${argo}`]);
  startNodes(plane);

  const [redis, repo, probe, webhook, ...metrics] = await Promise.all([1, 2, 3, 4, 5, 6].map(freePort));
  const home = scratchDirectory();
  const env = {
    ...offline,
    HOME: home,
    TMPDIR: home,
    KUBECONFIG: plane.kubeconfig,
    // Makes `https://kubernetes.default.svc` mean the cluster of the kubeconfig.
    ARGOCD_FAKE_IN_CLUSTER: 'true',
    ARGOCD_GPG_ENABLED: 'false',
    ARGOCD_SYNC_WAVE_DELAY: '0',
    ARGOCD_ASK_PASS_SOCK: join(home, 'ask-pass.sock'),
    ARGOCD_PLUGINSOCKFILEPATH: scratchDirectory(),
  };
  startDaemon('redis-server', ['--bind', '127.0.0.1', '--port', String(redis), '--save', ''], { cwd: home });
  const cache = `--redis=127.0.0.1:${redis}`;
  const listening = [
    '--address=127.0.0.1',
    `--port=${repo}`,
    '--metrics-address=127.0.0.1',
    `--metrics-port=${metrics[0]}`,
  ];
  startDaemon('argocd-repo-server', [cache, ...listening, '--disable-tls', '--client-ca-path='], { env });
  await waitFor('argocd-repo-server', () => fetch(`http://127.0.0.1:${metrics[0]}/healthz`));
  const servers = [`--repo-server=127.0.0.1:${repo}`, '--repo-server-plaintext', '--commit-server=127.0.0.1:9'];
  startDaemon(
    'argocd-application-controller',
    [
      cache,
      ...servers,
      `--metrics-port=${metrics[1]}`,
      '--app-resync=3600',
      '--application-namespaces=*',
      '--loglevel=warn',
    ],
    { env },
  );

  // Started when first needed, so that other scenarios do without the program.
  const startSets = once(async () => {
    const subresource = [{ op: 'add', path: '/spec/versions/0/subresources', value: { status: {} } }];
    const crd = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions/applicationsets.argoproj.io';
    await plane.request('PATCH', crd, subresource, 'application/json-patch+json');
    const addresses = ['--metrics-addr=0', `--probe-addr=127.0.0.1:${probe}`, `--webhook-addr=127.0.0.1:${webhook}`];
    const repoServer = [`--argocd-repo-server=127.0.0.1:${repo}`, '--repo-server-plaintext'];
    startDaemon('argocd-applicationset-controller', [...addresses, ...repoServer, '--enable-scm-providers=false'], {
      env,
    });
  });

  async function refreshSets(id: string, wanted: (name: string) => boolean) {
    const chosen = async () =>
      (await list(plane, 'apis/argoproj.io/v1alpha1', 'applicationsets'))
        .filter(belongsTo(id))
        .filter(({ metadata }) => wanted(metadata.name) && !metadata.deletionTimestamp);
    for (const set of await chosen()) {
      await startSets();
      await patch(plane, pathOf(set), { metadata: { annotations: { [REFRESH_SET]: 'true' } } });
    }
    // A set that fails keeps the annotation.
    const isDone = ({ metadata, status }: any) =>
      !metadata.annotations?.[REFRESH_SET] ||
      status?.conditions?.some(({ type, status }: any) => type === 'ErrorOccurred' && status === 'True');
    await waitFor(`the sets of ${id}`, async () => (await chosen()).every(isDone), 600);
    await waitFor(`the generators of ${id}`, async () => {
      if ((await chosen()).length > 0) await sleep(1000);
      return !(await Promise.all((await chosen()).map(dropEmptyTemplates))).includes(true);
    });
  }

  /** In taking the annotation away, the controller also writes out each generator's empty template. */
  async function dropEmptyTemplates(set: any) {
    const generators = JSON.parse(JSON.stringify(set.spec.generators), (key, value) =>
      key === 'template' && isDeepStrictEqual(value, emptyTemplate) ? undefined : value,
    );
    if (isDeepStrictEqual(generators, set.spec.generators)) return false;
    const { resourceVersion } = set.metadata;
    await patch(plane, pathOf(set), { metadata: { resourceVersion }, spec: { generators } });
    return true;
  }

  const applications = async (id: string) =>
    (await list(plane, 'apis/argoproj.io/v1alpha1', 'applications')).filter(belongsTo(id));

  async function refresh(id: string, wanted: (name: string) => boolean) {
    const chosen = async () =>
      (await applications(id)).filter(
        ({ metadata }) => wanted(metadata.name) && !metadata.deletionTimestamp && !isPaused(metadata),
      );
    for (const application of await chosen())
      await patch(plane, pathOf(application), { metadata: { annotations: { [REFRESH]: 'normal' } } });
    await waitFor(
      `a refresh of ${id}`,
      async () => (await sleep(1000), (await chosen()).every(({ metadata }) => !metadata.annotations?.[REFRESH])),
      600,
    );
  }

  const waitingSince = new Map<string, number>();

  /** A sync that has waited this long for one thing is taken to wait for ever. A busy machine gets longer. */
  function isBusy({ operation, metadata, status }: any) {
    const { startedAt, message = '', phase } = status?.operationState ?? {};
    if (!operation || phase !== 'Running' || !/waiting for/i.test(message))
      return Boolean(operation ?? metadata.deletionTimestamp);
    const patience = 45_000 * Math.max(1, loadavg()[0]! / availableParallelism() / 3);
    const wait = [metadata.uid, startedAt, message, metadata.annotations?.[DELETION_APPROVED]].join();
    return Date.now() - remember(waitingSince, wait, Date.now) < patience;
  }

  async function settle(id: string, wanted: (name: string) => boolean) {
    await untilSteady(async () => {
      await refreshSets(id, wanted);
      await refresh(id, wanted);
      await waitFor(`the syncs of ${id}`, async () => (await sleep(1000), !(await applications(id)).some(isBusy)), 600);
      await refreshSets(id, wanted);
      return (await applications(id)).map(({ metadata, status }) => [
        metadata.uid,
        status?.operationState?.phase,
        status?.operationState?.startedAt,
      ]);
    }, 1);
  }

  return {
    plane,
    kinds: { 'apis/argoproj.io/v1alpha1': 'applications applicationsets appprojects' },
    async sync(id, order) {
      if (order) await settle(id, (name) => (name === `${id}-root`) === (order === 'parent-first'));
      await settle(id, () => true);
    },
    notice: (id) => settle(id, () => true),
    async outcomes(id) {
      return Object.fromEntries(
        (await applications(id)).map(({ metadata, status }) => [metadata.name, outcomeOf(status)]),
      );
    },
  };
}

function isPaused(metadata: any) {
  return metadata.annotations?.['argocd.argoproj.io/skip-reconcile'] === 'true';
}

function outcomeOf({ conditions = [], operationState, sync }: any = {}) {
  const error = conditions.find(({ type }: any) => /^(Comparison|InvalidSpec)Error$/.test(type));
  if (error) return `${error.type}: ${error.message}`;
  const { phase = 'Succeeded', message, syncResult } = operationState ?? {};
  if (
    phase === 'Succeeded' ||
    (phase !== 'Running' && sync.status === 'Synced' && syncResult?.revision !== sync.revision)
  )
    return 'succeeded';
  const failed = (syncResult?.resources ?? []).filter(({ status }: any) => status === 'SyncFailed');
  return `${phase}: ${failed.map(({ kind, name }: any) => `${kind}/${name}: `).join('')}${message}`;
}
