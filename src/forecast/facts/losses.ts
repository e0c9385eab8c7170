import type { ListQuery } from '../../cluster/types.ts';
import { listAt, stringAt } from '../../manifest/json.ts';
import { isKind, refOf, type KubeObject } from '../../manifest/object.ts';
import { isCrd } from '../../manifest/scope.ts';
import { withFacts, withMessage, type Outcome } from '../outcome.ts';
import type { Run } from '../run.ts';
import type { Stage } from '../stage.ts';
import { inOrder } from './in-order.ts';

/** Names what the deletion of an object takes with it. */
export async function withLosses(outcome: Outcome, { baseCluster }: Stage, run: Run): Promise<Outcome> {
  const { live, action } = outcome;
  const dependents = live && (action === 'delete' || action === 'replace') ? dependentsOf(live) : undefined;
  if (!baseCluster || !dependents) return outcome;
  const listed = await run.list(baseCluster, { ...dependents.query, metadataOnly: true });
  if (!listed) return withMessage(outcome, `The ${dependents.query.kind} objects that go with it could not be listed.`);
  const lost = inOrder(listed.filter(({ metadata }) => dependents.includes?.(metadata.name) ?? true));
  return withFacts(outcome, { takesWithIt: lost.map(refOf) });
}

/** The live objects that hold data and are deleted along with this one. */
function dependentsOf(live: KubeObject): { query: ListQuery; includes?: (name: string) => boolean } | undefined {
  const claims = { group: '', kind: 'PersistentVolumeClaim' };
  const { name, namespace } = live.metadata;
  if (isKind(live, '', 'Namespace')) return { query: { ...claims, namespace: name } };
  if (isCrd(live)) {
    return {
      query: { group: stringAt(live, 'spec', 'group') ?? '', kind: stringAt(live, 'spec', 'names', 'kind') ?? '' },
    };
  }
  const retention = stringAt(live, 'spec', 'persistentVolumeClaimRetentionPolicy', 'whenDeleted');
  if (!isKind(live, 'apps', 'StatefulSet') || retention !== 'Delete') return undefined;
  const stems = listAt(live, 'spec', 'volumeClaimTemplates').map(
    (claim) => `${stringAt(claim, 'metadata', 'name')}-${name}`,
  );
  return { query: { ...claims, namespace }, includes: (claim) => stems.includes(/^(.*)-\d+$/.exec(claim)?.[1] ?? '') };
}
