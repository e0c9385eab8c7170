import { planOf } from '../../support/kubeplan.ts';
import { namespace } from '../../support/manifests.ts';
import { waitFor } from '../../support/programs.ts';
import type { Recording } from '../../support/recordings.ts';
import { createRepository, yamlStream, type Repository } from '../../support/repository.ts';
import type { Scenario } from '../scenarios/scenario.ts';
import { REFRESH_SET } from './argo.ts';
import { objectsOf, offline } from './cluster.ts';
import type { RunningController } from './controller.ts';
import { kubeconfigOf } from './identity.ts';

/** Lets a controller sync the base, plans the change against that cluster, merges it, and notes what happens. */
export async function runScenario(
  scenario: Scenario,
  { id, url, publish }: { id: string; url: string; publish(repository: Repository): void },
  controller: RunningController,
) {
  const { plane } = controller;
  const [first, ...later] = scenario.commits;
  const repository = createRepository(first!, { url });
  publish(repository);
  await plane.kubectl(
    ['create', '--filename=-', '--field-manager=flux'],
    yamlStream([namespace(id), ...scenario.root]),
  );
  await controller.sync(id);
  const hasFailed = async () => Object.values(await controller.outcomes(id)).some((one) => one !== 'succeeded');
  // An Application may be quicker than its project, and Argo CD tries again only with another commit.
  if (await hasFailed()) {
    repository.commit({ 'README.md': 'Once more.' });
    await controller.sync(id);
  }
  if (await hasFailed()) throw new Error(`The first commit fails: ${JSON.stringify(await controller.outcomes(id))}`);
  for (const files of later) {
    repository.commit(files);
    await controller.sync(id);
  }
  for (const command of scenario.byHand) await plane.kubectl([`--namespace=${id}`, ...command]);
  if (scenario.byHand.length > 0) await controller.notice(id);

  const kubeconfig = await kubeconfigOf(scenario.user, id, plane, repository);
  const uids = new Map<string, string>();
  const snapshot = async () => (await objectsOf(plane, id, controller.kinds)).map((object) => tidied(object, uids));
  const [before, syncsBefore] = [await snapshot(), await controller.outcomes(id)];
  repository.write(scenario.change);
  const plan = await planOf(repository, [`--kubeconfig=${kubeconfig}`, '--show-live-values'], offline);
  repository.commit();
  await controller.sync(id, scenario.order, (scenario.change['root/app.yaml'] as any)?.spec?.suspend);
  const isEmptying = ({ kind, metadata }: any) => kind === 'Namespace' && metadata.deletionTimestamp;
  await waitFor(`the namespaces of ${id}`, async () => !(await objectsOf(plane, id, {})).some(isEmptying));
  const recording: Recording = {
    syncs: await controller.outcomes(id),
    syncsBefore,
    hasFault: scenario.hasFault,
    safeClaims: scenario.safeClaims,
    before,
    after: await snapshot(),
  };
  return { plan, recording };
}

/** Without what differs from run to run, and what would clash with another scenario's objects in a replay. */
export function tidied(
  { metadata: { uid, resourceVersion, creationTimestamp, generation, ...metadata }, ...object }: any,
  uids: Map<string, string>,
) {
  if (!uids.has(uid)) uids.set(uid, String(uids.size));
  const managedFields = metadata.managedFields
    ?.filter(({ subresource }: any) => subresource !== 'status')
    .map(({ time, ...entry }: any) => entry);
  // The recorder's own request, which a failing set leaves on itself.
  const { [REFRESH_SET]: refresh, ...others } = metadata.annotations ?? {};
  if (refresh) metadata.annotations = others;
  const { clusterIP, clusterIPs, ...spec } = object.spec ?? {};
  const { history, summary, ...status } = object.status ?? {};
  return {
    apiVersion: object.apiVersion,
    kind: object.kind,
    metadata: { ...metadata, uid: uids.get(uid), ...(managedFields && { managedFields }) },
    ...object,
    ...(object.kind === 'Service' && clusterIP !== 'None' && { spec }),
    ...(object.status && { status: object.kind === 'HelmRelease' ? object.status : status }),
  };
}
