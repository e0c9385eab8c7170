import type { Cluster } from '../../cluster/types.ts';
import type { Side } from '../../units/types.ts';
import { generatePathsOf } from './generate-paths.ts';
import { locateSources } from './sources/located-sources.ts';
import { ARGO_GROUP, automates, isAutomated, mapsAt } from './spec.ts';
import { applicationReader } from './status.ts';

/**
 * Without `selfHeal`, an Application keeps its drift until its branch moves, whatever the commit touches.
 * One whose sync has failed tries again then, which matters if it has something to prune.
 */
export async function syncedByAnyCommit(side: Side, cluster: Cluster): Promise<string[]> {
  const applications = await cluster.list({ group: ARGO_GROUP, kind: 'Application' });
  const synced = applications.filter((live) => {
    const work = mapsAt(live, 'status', 'resources').filter(
      ({ status, requiresPruning }) => status === 'OutOfSync' && (!requiresPruning || automates(live, 'prune')),
    );
    const { state, reason = '' } = applicationReader.statusOf(live) ?? {};
    const isDue =
      state === 'failing'
        ? reason.startsWith('Sync') && work.some(({ requiresPruning }) => requiresPruning)
        : state === 'out-of-sync' && !automates(live, 'selfHeal') && work.length > 0;
    return (
      isAutomated(live) &&
      isDue &&
      !generatePathsOf(live) &&
      locateSources(side, live).some(({ location }) => location.local)
    );
  });
  return synced.map(({ metadata }) => metadata.name);
}
