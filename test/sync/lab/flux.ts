import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { installFluxApis } from '../../flux/fixtures.ts';
import { startControlPlane } from '../../support/control-plane.ts';
import { freePort, scratchDirectory, startDaemon, waitFor } from '../../support/programs.ts';
import { admitPlanner, list, offline, patch, pathOf, startNodes } from './cluster.ts';
import { untilSteady, type RunningController } from './controller.ts';

const kinds = {
  'apis/source.toolkit.fluxcd.io/v1': 'gitrepositories',
  'apis/kustomize.toolkit.fluxcd.io/v1': 'kustomizations',
  'apis/helm.toolkit.fluxcd.io/v2': 'helmreleases',
};

/** A control plane that serves Flux's kinds, with no Flux running. It has the user `planner` too. */
export async function startFluxPlane() {
  const plane = await startControlPlane({ users: ['planner'] });
  await installFluxApis(plane);
  await admitPlanner(plane);
  return plane;
}

/** Needs `source-controller`, `kustomize-controller` and `helm-controller`. */
export async function startFlux(proxies: object = {}): Promise<RunningController> {
  const plane = await startFluxPlane();
  startNodes(plane);
  const home = scratchDirectory();
  const env = {
    ...offline,
    ...proxies,
    HOME: home,
    TMPDIR: home,
    KUBECONFIG: plane.kubeconfig,
    RUNTIME_NAMESPACE: 'default',
  };
  const storage = `127.0.0.1:${await freePort()}`;
  const flags = {
    source: [`--storage-addr=${storage}`, `--storage-adv-addr=${storage}`, `--storage-path=${scratchDirectory()}`],
    kustomize: ['--requeue-dependency=3s'],
    helm: ['--requeue-dependency=3s'],
  };
  for (const [name, own] of Object.entries(flags)) {
    const common = ['--metrics-addr=0', `--health-addr=127.0.0.1:${await freePort()}`, '--min-retry-delay=1m'];
    startDaemon(`${name}-controller`, [...common, ...own], { env });
  }

  const all = async (id: string, root: string, plural: string) => list(plane, `${root}/namespaces/${id}`, plural);
  const units = async (id: string) =>
    (
      await Promise.all(
        Object.entries(kinds)
          .slice(1)
          .map((kind) => all(id, ...kind)),
      )
    ).flat();

  /** As `flux reconcile` does. */
  async function reconcile(object: any) {
    const token = randomUUID();
    await patch(plane, pathOf(object), { metadata: { annotations: { 'reconcile.fluxcd.io/requestedAt': token } } });
    await waitFor(`${object.kind} ${object.metadata.namespace}/${object.metadata.name}`, async () => {
      await sleep(700);
      const { status, body } = await plane.request('GET', pathOf(object));
      const isOther = status === 404 || body.metadata.uid !== object.metadata.uid;
      return (
        isOther ||
        body.spec.suspend ||
        (body.status?.lastHandledReconcileAt === token && readyOf(body)?.status !== 'Unknown')
      );
    });
  }

  async function settle(id: string) {
    await untilSteady(async () => {
      for (const plural of ['gitrepositories', 'ocirepositories', 'helmcharts']) {
        const sources = await all(id, 'apis/source.toolkit.fluxcd.io/v1', plural);
        for (const source of sources) if (source.metadata.name !== 'flux-system') await reconcile(source);
      }
      for (const unit of await units(id)) await reconcile(unit);
      await sleep(1000);
      return (await units(id)).map((unit) => [
        unit.metadata.uid,
        unit.metadata.generation,
        reasonOf(unit),
        unit.status?.history?.[0]?.version,
      ]);
    });
  }

  return {
    plane,
    kinds,
    async sync(id, order, suspendsApp) {
      // Both get the commit at once, so the one that is to be second is held meanwhile.
      const second =
        order &&
        (await units(id)).find(({ metadata }) => metadata.name === (order === 'child-first' ? 'flux-system' : 'app'));
      if (second) await patch(plane, pathOf(second), { spec: { suspend: true } });
      for (const source of await all(id, 'apis/source.toolkit.fluxcd.io/v1', 'gitrepositories')) {
        await waitFor(`the source of ${id}`, async () => {
          await reconcile(source);
          const { status, body } = await plane.request('GET', pathOf(source));
          // Another source than the root's may be failing on purpose.
          return status === 404 || readyOf(body).status === 'True' || source.metadata.name !== 'flux-system';
        });
      }
      await settle(id);
      // The parent finds the hold to be what git asks for, and writes nothing.
      if (!second || (suspendsApp && order === 'parent-first')) return;
      await patch(plane, pathOf(second), { spec: { suspend: null } });
      await settle(id);
    },
    async notice(id) {
      const isSeen = (unit: any) =>
        unit.spec.suspend ||
        (readyOf(unit)?.observedGeneration === unit.metadata.generation && readyOf(unit).status !== 'Unknown');
      await waitFor(`the edits to ${id}`, async () => (await sleep(700), (await units(id)).every(isSeen)));
    },
    async outcomes(id) {
      const outcomeOf = (ready: any) => (ready?.status === 'False' ? `${ready.reason}: ${ready.message}` : 'succeeded');
      return Object.fromEntries((await units(id)).map((unit) => [unit.metadata.name, outcomeOf(failureOf(unit))]));
    },
  };
}

/** A reason that passes by itself never reads the same twice. */
function reasonOf(unit: any) {
  const { reason = 'Progressing' } = readyOf(unit) ?? {};
  return !unit.spec.suspend && /^(Progressing|SourceNotReady)/.test(reason) ? randomUUID() : reason;
}

/** After a rollback, only the Released condition still tells what failed. */
function failureOf(unit: any) {
  const ready = readyOf(unit);
  return ready?.reason === 'RollbackSucceeded'
    ? unit.status.conditions.find(({ type }: any) => type === 'Released')
    : ready;
}

function readyOf(object: any) {
  return object.status?.conditions?.find(({ type }: any) => type === 'Ready');
}
